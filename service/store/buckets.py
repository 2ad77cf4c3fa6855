"""The names of this installation's buckets."""

from service.errors import SetupError
from service.store.database import Database
from service.store.queries import Queries
from stages.storage.s3 import Storage

_sql = Queries(__file__)


async def name_default_buckets(database: Database, storage: Storage) -> None:
    storage.name_default_buckets(await _sql.suffix.value(database))
    await _refuse_swapped(database, storage)


async def _refuse_swapped(database: Database, storage: Storage) -> None:
    """A model and its reward model have the same keys, so deleting one would delete the other."""
    models, rewards = storage.buckets
    for [bucket] in await _sql.swapped(database, models=models, rewards=rewards):
        setting, held = ("MODEL", "reward models") if bucket == models else ("REWARD", "models")
        raise SetupError(
            f"MODELYARD_S3_{setting}_BUCKET can't be {bucket}, which still holds {held}. "
            "Name another bucket."
        )
