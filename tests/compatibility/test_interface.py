"""No release's interface has lost anything. Additions pass."""

import yaml

from tests.compatibility.interface import read_interface
from tests.compatibility.releases import each_release
from tests.compatibility.snapshot import losses


@each_release
async def test_nothing_that_a_release_offered_is_lost(release, start_kafka_yard):
    now = await read_interface(await start_kafka_yard())

    assert losses(yaml.safe_load(release.interface.read_text()), now) == []
