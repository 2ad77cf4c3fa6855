"""Whether `w4a16` also rounds the two tables of a vocabulary: the embedding and the output head."""

from dataclasses import replace

from stages.models.checkpoint import Checkpoint
from stages.models.hub.tensors import HEAD
from stages.models.opened import OpenedModel
from stages.models.shape import FAMILIES

EMBEDDING = "model.embed_tokens.weight"
TABLES = frozenset((EMBEDDING, HEAD))

MOST_BITS = 5.3
"""For each parameter. It is 1.1 times what llama.cpp's Q4_K_M needs for a large model."""


def are_worth_rounding(checkpoint: Checkpoint, quantized: frozenset[str], group: int) -> bool:
    """Only where they would take too much room as floats, since it costs some accuracy."""
    family = FAMILIES.get(checkpoint.config.model_type)
    if not (family and family.packed_embedding and "lm_head" in checkpoint.fit.other_linears):
        return False
    rows, columns = next(t.shape for t in checkpoint.tensors if t.name == EMBEDDING)
    if columns % group or rows * columns // group % 4:  # Its scales would misalign the file.
        return False
    bits = sum(
        t.count * (4 + 16 / group if t.name in quantized else 16) for t in checkpoint.tensors
    )
    return bits > MOST_BITS * checkpoint.fit.parameters


def untied(checkpoint: Checkpoint) -> Checkpoint:
    """With a head of its own, since neither transformers nor vLLM can tie a packed one."""
    tensors = {tensor.name: tensor for tensor in checkpoint.tensors}
    tensors.setdefault(HEAD, replace(tensors[EMBEDDING], name=HEAD))
    config = checkpoint.config.edited(tie_word_embeddings=False)
    return replace(checkpoint, config=config, tensors=list(tensors.values()))


def with_own_head(model: OpenedModel) -> OpenedModel:
    """What an adapter changes in a tied embedding, it changes in the head too."""
    changes = dict(model.changes)
    if EMBEDDING in changes and all(tensor.name != HEAD for tensor in model.checkpoint.tensors):
        changes[HEAD] = changes[EMBEDDING]
    return replace(model, checkpoint=untied(model.checkpoint), changes=changes)
