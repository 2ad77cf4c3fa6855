"""A 7B model from its submission to its first chat: `python -m benchmarks.serve.large`.

It has random weights in Mistral-7B's shapes, and is submitted to `modelyard up` with no option.
That needs about 10 GB of memory and 25 GB of disk.
"""

import asyncio
import json
import shutil
import time

from benchmarks.checkpoints import MISTRAL_7B, SMOL_135M, generated, published
from benchmarks.control_plane.real_run import stack
from benchmarks.runs import say
from benchmarks.serve.wake import first_token_s, predictor_mb, record_of
from benchmarks.servers import scratch


def write_model(folder):
    """With as much of SmolLM2's tokenizer as fits, so that prompts have their usual length."""
    source, size = published(SMOL_135M), MISTRAL_7B["vocab_size"]
    generated(folder)
    for name in ("tokenizer_config.json", "special_tokens_map.json"):
        shutil.copyfile(source / name, folder / name)
    tokenizer = json.loads((source / "tokenizer.json").read_text())
    model = tokenizer["model"]
    model["vocab"] = {token: n for token, n in model["vocab"].items() if n < size}
    pairs = (pair.split(" ") if isinstance(pair, str) else pair for pair in model["merges"])
    model["merges"] = [[a, b] for a, b in pairs if {a, b, a + b} <= model["vocab"].keys()]
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))


async def seconds_by_stage(session, name, folder):
    """Until the submission is deployed. The original is deleted once it has been read."""
    found = {}
    async with session.get("/api/v1/events/stream", params={"submission_id": name}) as stream:
        async for line in stream.content:
            if line.startswith(b"data: "):
                event = json.loads(line.removeprefix(b"data: "))
                kind, data = event["type"], event["data"]
                if kind == "modelyard.stage.succeeded":
                    found[data["stage"]] = round(data["duration_s"], 1)
                    say(f"{data['stage']}: {found[data['stage']]} s")
                    if data["stage"] == "quantize":
                        await asyncio.to_thread(shutil.rmtree, folder)
                elif kind == "modelyard.status.changed":
                    assert data["to"] != "failed", data["error"]
                    if data["to"] == "deployed":
                        break
    return found


async def measure(folder):
    async with stack(local_model_roots=(folder.parent,), scoring=True) as (session, up):
        started = time.perf_counter()
        async with session.post("/api/v1/submissions", json={"model_repo": str(folder)}) as reply:
            name = (await reply.json())["submission_id"]
        stages = await seconds_by_stage(session, name, folder)
        deployed_s = time.perf_counter() - started
        chat_s = await first_token_s(session, name)
        report = (await record_of(session, name))["stress_report"]
        return {
            "stages_s": stages,
            "submitted_to_deployed_s": round(deployed_s, 1),
            "submitted_to_first_token_s": round(deployed_s + chat_s, 1),
            "speed": report["speed"],
            "stress_load": round(report["load"], 2),
            "stress_p90_s": round(report["percentiles"]["90"], 1),
            "predictor_mb": predictor_mb(up),
        }


def main():
    with scratch() as temporary:
        write_model(folder := temporary / "random-7b")
        print(json.dumps(asyncio.run(measure(folder)), indent=2))


if __name__ == "__main__":
    main()
