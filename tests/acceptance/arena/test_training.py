"""TRL's trainers take the exports. It installs TRL, so it runs only with MODELYARD_TEST_TRL=1."""

import asyncio
import json
import os
from pathlib import Path

import pytest
from huggingface_hub import snapshot_download

from benchmarks.peers import peer_python
from tests.integration.gateway.fleet import HELLO, ask, deployed
from tests.yard import run_program

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.mark.skipif(not os.environ.get("MODELYARD_TEST_TRL"), reason="set MODELYARD_TEST_TRL=1")
@pytest.mark.timeout(1200)
async def test_dpo_and_kto_each_take_a_step(fleet, start_yard, tmp_path):
    yard = await start_yard(**fleet.options)
    model, _ = await deployed(yard, 2)
    for chat, rating in ((HELLO, "up"), ({"memory": "Mara.", "chat_history": []}, "down")):
        battle = (await yard.http("POST", "/api/v1/battles", chat | {"store": True})).json
        await yard.cli("vote", battle["id"], "a")
        reply = (await ask(yard, model, **chat, store=True)).json
        await yard.cli("feedback", reply["inference_id"], rating)
    for name in ("preferences", "feedback"):
        await yard.cli("export", name, "-o", tmp_path / f"{name}.jsonl")
    await yard.stop()
    python = await asyncio.to_thread(peer_python, "trl", "trl", "torch")
    folder = snapshot_download(MODEL, allow_patterns=["*.json", "model.safetensors"])

    script = Path(__file__).with_name("train_one_step.py")
    ran = await run_program(python, script, folder, tmp_path, environment={"HF_HUB_OFFLINE": "1"})

    assert ran.status == 0, ran.err[-3000:]
    # Before the first step the model is its own reference, which gives ln 2 and a half.
    assert json.loads(ran.out.splitlines()[-1]) == {
        "preferences": [1, pytest.approx(0.693, abs=0.01)],
        "feedback": [1, pytest.approx(0.5, abs=0.01)],
    }
