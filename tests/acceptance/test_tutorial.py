import json
import os
import re
import sys
from pathlib import Path

from statemachine import ids
from tests.generated_docs import DOCS
from tests.yard import run_program

REPO = "HuggingFaceTB/SmolLM2-135M-Instruct"


async def test_its_commands_lead_from_a_model_to_a_promotion(start_yard, tiny_model, tmp_path):
    yard = await start_yard(quick=False, scoring=False)
    script = "".join(re.findall(r"```sh\n(.*?)```", (DOCS / "tutorial.md").read_text(), re.DOTALL))
    script = script.replace(REPO, str(tiny_model)).replace(ids.slug(REPO), "local-tiny")
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}

    ran = await run_program(
        "bash", "-euo", "pipefail", "-c", script, environment=yard.environment | path, cwd=tmp_path
    )

    assert ran.status == 0, ran.err
    revisions = (await yard.http("GET", "/api/v1/endpoints/support/history")).json["items"]
    [promoted] = [each for each in revisions if each["reason"] == "It won the votes"]
    assert promoted["routes"] == [{"submission_id": "local-tiny_v2", "weight": 1}]
    [line] = (tmp_path / "preferences.jsonl").read_bytes().splitlines()
    assert json.loads(line)["prompt"][-1]["content"] == "What should I cook tonight?"
    for version in (1, 2, 3):
        await yard.wait(f"local-tiny_v{version}", "torndown")
    assert yard.stored_keys() == []
