"""Stores each model of a job: as a copy of a sibling's if there is one, else from its repo."""

import itertools
from pathlib import Path

from stages.errors import StageError
from stages.models.hub.access import Access
from stages.models.opened import Wanted, open_model
from stages.models.tokenizer import check_token_ids, dump_json
from stages.processes.child_job import Reporter
from stages.quantize.destinations import BucketDestination, Destination, FolderDestination
from stages.quantize.job import RECIPE, Order, Outcome, QuantizeJob, Stored
from stages.quantize.meter import ProgressMeter
from stages.quantize.scheme import choose_scheme
from stages.quantize.shards import INDEX_NAME, index_of, lay_out
from stages.quantize.stored_config import stored_config
from stages.quantize.stream import WeightStream, source_of
from stages.quantize.tables import with_own_head
from stages.storage.artifacts import MANIFEST_NAME, Manifest
from stages.storage.s3 import Storage
from statemachine.failure import Dependency
from statemachine.results.preflight import Source

_WORST_TENSORS = 5


def run_job(job: QuantizeJob, storage: Storage, reporter: Reporter) -> Outcome:
    """If any order fails, nothing of the job is left, unless S3 is away."""
    destinations: list[Destination] = []
    stored, access = [], job.access.patient(reporter.log)
    try:
        for order in job.orders:
            if isinstance(order.destination, Path):
                destinations.append(FolderDestination(order.destination))
            else:
                destinations.append(BucketDestination(storage, order.destination))
            stored.append(_store(order, access, destinations[-1], reporter))
    except Exception as error:
        # A frozen S3 would hold the report up again. The next attempt or teardown clears it.
        if not (isinstance(error, StageError) and error.failure.waiting_on is Dependency.S3):
            for destination in destinations:
                destination.discard()
        raise
    return Outcome(stored=tuple(stored))


def _store(order: Order, access: Access, destination: Destination, reporter: Reporter) -> Stored:
    stored = _copy(order, destination, reporter)
    stored = stored or Stored(manifest=_quantize(order, access, destination, reporter))
    destination.write(MANIFEST_NAME, [stored.manifest.model_dump_json(indent=2).encode()])
    for note in stored.manifest.notes:
        reporter.log(note)
    return stored


def _copy(order: Order, destination: Destination, reporter: Reporter) -> Stored | None:
    if not (order.siblings and isinstance(destination, BucketDestination)):
        return None
    from stages.quantize.siblings import copy_sibling  # It imports boto3, which a folder needn't.

    for sibling in order.siblings:
        if manifest := copy_sibling(sibling, order, RECIPE, destination, reporter.progress):
            reporter.log(f"Copied the {order.role} from {sibling.prefix}, which has its commit.")
            return Stored(manifest=manifest, copied_from=sibling.prefix)
        reporter.log(f"The {order.role} in {sibling.prefix} is gone or differs, so it is not used.")
    return None


def _quantize(
    order: Order, access: Access, destination: Destination, reporter: Reporter
) -> Manifest:
    with open_model(access, order.role, *_wanted(order)) as opened:
        scheme = choose_scheme(opened.checkpoint, order.profile)
        model = with_own_head(opened) if scheme.rounds_tables else opened
        checkpoint, small = model.checkpoint, model.files
        if order.commit is None:
            check_token_ids(order.repo, checkpoint, small)
            for warning in checkpoint.warnings:
                reporter.log(f"Warning: {warning}")

        shards = lay_out(checkpoint.tensors, scheme)
        small["config.json"] = dump_json(stored_config(checkpoint.config, scheme))
        if len(shards) > 1:
            small[INDEX_NAME] = dump_json(index_of(shards))

        step = f"{'Quantizing' if scheme.tensors else 'Storing'} the {order.role}"
        if model.base:
            step = f"Merging and {step.lower()}"
        size = sum(source_of(model, tensor).size for tensor in checkpoint.tensors)
        meter = ProgressMeter(reporter.progress, step, size, len(checkpoint.tensors))
        stream = WeightStream(model, scheme, meter)
        files = {name: destination.write(name, [small.pop(name)]) for name in sorted(small)}
        for shard in shards:
            chunks = itertools.chain([shard.header()], stream.data(shard.sources))
            files[shard.name] = destination.write(shard.name, chunks)

    if model.base:
        reporter.log(
            f"Merged the adapter into {model.base.repo} at {model.base.commit[:12]}. "
            f"It changes {len(model.changes):,} of {len(checkpoint.tensors):,} tensors."
        )
    errors = sorted(stream.errors, key=lambda error: error.relative_error, reverse=True)
    if errors:
        reporter.log(
            f"Quantized {len(errors):,} tensors to {order.profile}. The one that changed most is "
            f"{errors[0].tensor}, by {errors[0].relative_error:.1%}."
        )
    if scheme.rounds_tables:
        reporter.log("Those include the embedding and the head, which are much of this model.")
    return Manifest(
        repo=order.repo,
        commit=model.source.commit,
        fingerprint=model.source.fingerprint,
        subfolder=order.subfolder,
        base=model.base,
        profile=order.profile,
        files=files,
        recipe=RECIPE,
        quantized_tensors=len(errors),
        skipped_layers=sum(module != "lm_head" for module in scheme.ignored),
        worst_tensors=tuple(errors[:_WORST_TENSORS]),
        notes=scheme.notes,
    )


def _wanted(order: Order) -> tuple[Wanted, Wanted]:
    """The model and its base."""
    if order.commit is None:
        model = Wanted(order.repo, order.revision, subfolder=order.subfolder)
        return model, Wanted(order.base_repo, order.base_revision)
    checked = Source(
        repo=order.repo,
        commit=order.commit,
        fingerprint=order.fingerprint,
        subfolder=order.subfolder,
    )
    return Wanted.again(checked), Wanted.again(order.base) if order.base else Wanted()
