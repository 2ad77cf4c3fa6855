"""Stores each model of a job: as a copy of a sibling's if there is one, else from its repo."""

import itertools
from pathlib import Path

from stages.errors import StageError
from stages.models.checkpoint import read_checkpoint
from stages.models.hub.access import Access
from stages.models.hub.folder import folder_changed
from stages.models.tokenizer import check_token_ids, dump_json, read_small_files
from stages.processes.child_job import Reporter
from stages.quantize.destinations import BucketDestination, Destination, FolderDestination
from stages.quantize.job import Order, Outcome, QuantizeJob, Stored
from stages.quantize.meter import ProgressMeter
from stages.quantize.scheme import choose_scheme
from stages.quantize.shards import INDEX_NAME, index_of, lay_out
from stages.quantize.stream import WeightStream
from stages.storage.artifacts import MANIFEST_NAME, Manifest
from stages.storage.s3 import Storage
from statemachine.failure import Dependency

RECIPE = 1
"""Raise it when the same commit and profile would give other bytes."""
_WORST_TENSORS = 5


def run_job(job: QuantizeJob, storage: Storage, reporter: Reporter) -> Outcome:
    """If any order fails, nothing of the job is left, unless S3 is away."""
    destinations: list[Destination] = []
    stored = []
    try:
        for order in job.orders:
            if isinstance(order.destination, Path):
                destinations.append(FolderDestination(order.destination))
            else:
                destinations.append(BucketDestination(storage, order.destination))
            stored.append(_store(order, job.access, destinations[-1], reporter))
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
    with access.open(order.repo, order.commit or order.revision) as repo:
        if order.commit not in (None, repo.commit):
            raise folder_changed(order.repo)
        checkpoint = read_checkpoint(repo, order.role, access.max_model_gb)
        fingerprint = repo.fingerprint(checkpoint.weight_files)
        if order.fingerprint not in (None, fingerprint):
            raise folder_changed(order.repo)
        small = read_small_files(repo, checkpoint.config)
        if order.commit is None:
            check_token_ids(repo.name, checkpoint, small)
            for warning in checkpoint.warnings:
                reporter.log(f"Warning: {warning}")

        scheme = choose_scheme(checkpoint, order.profile)
        shards = lay_out(checkpoint.tensors, scheme)
        if stated := scheme.config() if scheme.tensors else checkpoint.config.quantization:
            values = checkpoint.config.values | {"quantization_config": stated}
            small["config.json"] = dump_json(values)
        if len(shards) > 1:
            small[INDEX_NAME] = dump_json(index_of(shards))

        step = f"{'Quantizing' if scheme.tensors else 'Storing'} the {order.role}"
        size = sum(tensor.size for tensor in checkpoint.tensors)
        meter = ProgressMeter(reporter.progress, step, size, len(checkpoint.tensors))
        stream = WeightStream(repo, scheme, meter)
        files = {name: destination.write(name, [small.pop(name)]) for name in sorted(small)}
        for shard in shards:
            chunks = itertools.chain([shard.header()], stream.data(shard.sources))
            files[shard.name] = destination.write(shard.name, chunks)

    errors = sorted(stream.errors, key=lambda error: error.relative_error, reverse=True)
    if errors:
        reporter.log(
            f"Quantized {len(errors):,} tensors to {order.profile}. The one that changed most is "
            f"{errors[0].tensor}, by {errors[0].relative_error:.1%}."
        )
    return Manifest(
        repo=order.repo,
        commit=repo.commit,
        fingerprint=fingerprint,
        profile=order.profile,
        files=files,
        recipe=RECIPE,
        quantized_tensors=len(errors),
        worst_tensors=tuple(errors[:_WORST_TENSORS]),
        notes=scheme.notes,
    )
