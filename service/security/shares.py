"""Shares an amount of memory among keys."""


class Shares:
    """A key may hold twice what it leaves free: two thirds of the whole, if it is alone.

    Whatever some keys take, there is room for a key that asks for less.
    """

    def __init__(self, total: int) -> None:
        self._free = total
        self._held: dict[str, int] = {}

    def has_room(self, key_id: str, amount: int) -> bool:
        return self._held.get(key_id, 0) + amount <= 2 * (self._free - amount)

    def add(self, key_id: str, amount: int) -> None:
        """A negative amount is given back."""
        self._free -= amount
        if held := self._held.pop(key_id, 0) + amount:
            self._held[key_id] = held
