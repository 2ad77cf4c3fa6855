"""What decides where a model can run: its attention, and the form of its stored weights."""

from statemachine.value import Stored


class CacheLayers(Stored):
    """Attention layers that keep the same for each token."""

    count: int
    heads: int
    """Key-value heads, which grouped-query attention makes fewer than the query heads."""
    numbers: int
    """Of one head: its key and its value together."""
    window: int | None = None
    """How many of the last tokens they attend to. None is all."""


class Dimensions(Stored):
    layers: int
    hidden: int
    vocabulary: int
    cache: tuple[CacheLayers, ...]
    state_numbers: int = 0
    """What recurrent layers keep for one sequence, however long it is."""
    fixed_rope_tokens: int | None = None
    """The length past which its rope changes, as `dynamic` rope and `longrope` do."""
    tuned: bool = True
    """False if the tuned engine can't compute what its config describes."""
    heads: tuple[int, ...]
    """The counts of heads that GPUs must divide evenly."""
    widths: tuple[int, ...]
    """The widths of the layers whose inputs GPUs share out."""

    @property
    def cache_numbers(self) -> int:
        """The keys and values of one token."""
        return sum(layers.count * layers.heads * layers.numbers for layers in self.cache)


class Coding(Stored):
    """One way in which a model's layers are quantized."""

    weights: str
    """Such as `int4` or `float8`."""
    activations: str | None = None
    packed: bool = False
    symmetric: bool = True
    reordered: bool = False
    """Whether a scale's weights lie apart, as after GPTQ's activation ordering."""
    group: int | None = None
    """How many neighbours in a row share a scale. None is the whole row."""


class Layout(Stored):
    dimensions: Dimensions | None = None
    """None if the config does not state them in any of the usual ways."""
    codings: tuple[Coding, ...] = ()
    """As the model will be stored. There are none if it stays in floats."""
    as_published: bool = False
    """Whether the codings are the repo's own, so that no profile changes them."""
    stored_bytes: int
    untied: bool = False
    """Whether it is stored with a head of its own, which its count of parameters leaves out."""

    @property
    def plain_integers(self) -> bool:
        """Whether every quantized weight is an integer times the scale of its neighbours."""
        return all(
            coding.weights.startswith("int") and coding.symmetric and not coding.reordered
            for coding in self.codings
        )
