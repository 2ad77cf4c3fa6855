"""Weights that were stored before the buckets' names were changed."""

import pytest

from service.errors import SetupError


async def test_teardown_follows_weights_to_their_former_buckets(start_yard):
    earlier = await start_yard(scoring=False)
    names = [await earlier.deploy(repo) for repo in ("acme/own", "shared/chat", "shared/chat")]
    names.append(await earlier.deploy("acme/of-0-1-0"))
    await earlier.wait(unfinished := await earlier.submit(model_name="bad-quantize"), "failed")
    await earlier.stop()
    for table in ("holds", "resources"):  # 0.1.0 kept no such rows.
        await earlier.database.fetch(f"DELETE FROM {table} WHERE name LIKE 'acme-of-0-1-0%'")
    models, rewards = earlier.storage.buckets

    for swapped in (
        {"s3_model_bucket": rewards, "s3_reward_bucket": f"new-{rewards}"},
        {"s3_model_bucket": f"new-{models}", "s3_reward_bucket": models},
    ):
        with pytest.raises(SetupError, match="still holds"):
            await start_yard(**swapped)

    renamed = {"s3_model_bucket": f"new-{models}", "s3_reward_bucket": f"new-{rewards}"}
    yard = await start_yard(scoring=False, **renamed)
    names.append(await yard.deploy("shared/chat"))
    assert yard.stored_keys()
    for name in (*names, unfinished):
        await yard.act(name, "teardown")
    for name in (*names, unfinished):
        await yard.wait(name, "torndown")
    assert (earlier.stored_keys(), yard.stored_keys()) == ([], [])
