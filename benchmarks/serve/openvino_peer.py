"""OpenVINO GenAI behind the thinnest of servers, in an environment of its own.

It gets its cheapest work: token ids in and out, with no text, no stream and no log-probabilities.
A set-up has `properties` for the CPU plugin, and may have `batch_tokens` for the scheduler,
`stateful` for the pipeline that serves one client, and `speculation` with the fields of a
`GenerationConfig`. Those guess from the prompt, or with the model in the folder `draft`.
"""

import asyncio
import json
import socket
import sys

import numpy as np
import openvino
import openvino_genai as genai
from aiohttp import web

_GATHER_S = 0.005
"""Requests that were sent together start together."""


def load(folder, set_up):
    """Gives a function from prompts and their configs to the replies' tokens."""
    properties = dict(set_up["properties"])
    if "draft" in set_up:
        properties["draft_model"] = genai.draft_model(set_up["draft"], "CPU", **properties)
    elif "speculation" in set_up:
        properties["prompt_lookup"] = True
    if set_up.get("stateful"):
        single = genai.LLMPipeline(folder, "CPU", ATTENTION_BACKEND="SDPA", **properties)
        return lambda *batch: [single.generate(*one).tokens[0] for one in zip(*batch, strict=True)]
    scheduler = genai.SchedulerConfig()
    scheduler.cache_size, scheduler.max_num_batched_tokens = 1, set_up.get("batch_tokens", 256)
    batching = genai.ContinuousBatchingPipeline(folder, scheduler, "CPU", properties)
    return lambda *batch: [each.m_generation_ids[0] for each in batching.generate(*batch)]


def serve(listener, generate, speculation):
    waiting = []

    def answer_all():
        prompts, configs, replies = map(list, zip(*waiting, strict=True))
        waiting.clear()
        try:
            for reply, tokens in zip(replies, generate(prompts, configs), strict=True):
                reply.set_result(tokens)
        except Exception as error:
            for reply in replies:
                reply.set_exception(error)

    async def complete(request):
        asked, loop = await request.json(), asyncio.get_running_loop()
        config = genai.GenerationConfig(
            max_new_tokens=asked["max_tokens"], ignore_eos=True, **speculation
        )
        if not waiting:
            loop.call_later(_GATHER_S, answer_all)
        prompt = openvino.Tensor(np.array([asked["prompt"]], np.int64))
        waiting.append((prompt, config, reply := loop.create_future()))
        tokens = list(await reply)
        usage = {"prompt_tokens": len(asked["prompt"]), "completion_tokens": len(tokens)}
        return web.json_response({"tokens": tokens, "usage": usage})

    app = web.Application()
    app.router.add_post("/v1/completions", complete)
    print("ready", flush=True)
    web.run_app(app, sock=listener, print=None)


if __name__ == "__main__":
    descriptor, folder, set_up = int(sys.argv[1]), sys.argv[2], json.loads(sys.argv[3])
    serve(socket.socket(fileno=descriptor), load(folder, set_up), set_up.get("speculation", {}))
