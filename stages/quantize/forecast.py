"""What a model will be once it is stored, known from its headers before any weight is read."""

from stages.models.checkpoint import Checkpoint
from stages.models.compressed import codings_of
from stages.models.dimensions import dimensions_of
from stages.quantize.scheme import choose_scheme
from stages.quantize.shards import lay_out
from stages.quantize.tables import untied
from statemachine.inputs.spec import Profile
from statemachine.results.layout import Layout


def forecast(checkpoint: Checkpoint, profile: Profile) -> Layout:
    scheme, published = choose_scheme(checkpoint, profile), checkpoint.config.quantization
    tensors = (untied(checkpoint) if scheme.rounds_tables else checkpoint).tensors
    return Layout(
        dimensions=dimensions_of(checkpoint),
        codings=codings_of(scheme.config() if scheme.tensors else published),
        as_published=bool(published),
        stored_bytes=sum(shard.data_bytes for shard in lay_out(tensors, scheme)),
        untied=scheme.rounds_tables and checkpoint.fit.tied_head,
    )
