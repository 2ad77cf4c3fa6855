"""Rebuilds a submission's state from its logged transitions."""

from collections.abc import Iterable

from statemachine.events import StateChanged
from statemachine.lifecycle import State, destinations


class BrokenHistory(Exception):
    pass


def fold(changes: Iterable[StateChanged]) -> State | None:
    """Raises BrokenHistory unless each transition is legal and starts where the last one ended."""
    state = None
    for change in changes:
        if change.from_ is not state:
            raise BrokenHistory(f"a transition leaves {change.from_}, but the last led to {state}")
        legal = destinations(state, change.trigger) if state else (State.VALIDATING,)
        if change.to not in legal:
            raise BrokenHistory(f"{change.trigger} can't lead from {state} to {change.to}")
        state = change.to
    return state
