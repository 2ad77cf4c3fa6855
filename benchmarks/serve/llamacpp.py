"""Builds llama.cpp for this processor, and runs it beside the benchmark."""

import contextlib
import json
import os
import shutil
import subprocess
from functools import partial
from itertools import islice, product
from pathlib import Path

import numpy as np
import torch

from benchmarks.peers import peer_python
from benchmarks.runs import say
from benchmarks.serve.contenders import TOP_K, seconds
from benchmarks.servers import scratch

# Its release is only source, which holds llama.cpp's own. Building it takes a C++ compiler.
PACKAGES = ("llama-cpp-python==0.3.38", "gguf==0.19.0")
_SET_UPS = list(product((False, True), repeat=2))
"""With or without flash attention, and with a cache for each sequence or one for all."""


def install():
    leaner = f"-DCMAKE_PROJECT_llama.cpp_INCLUDE={Path(__file__).with_suffix('.cmake')}"
    os.environ["CMAKE_ARGS"] = f"-DGGML_NATIVE=ON -DLLAVA_BUILD=OFF {leaner}"
    return peer_python("llamacpp", *PACKAGES)


@contextlib.contextmanager
def llamacpp(original, model):
    """Gives a function that has it answer some prompts at once."""
    python = install()
    inherited = {key: value for key, value in os.environ.items() if key != "GOMP_SPINCOUNT"}
    with scratch() as folder, (folder / "log").open("w") as log:
        shutil.copy(Path(original) / "config.json", folder)
        weights = {name: each.detach().float().numpy() for name, each in model.named_parameters()}
        np.savez(folder / "w.npz", **weights)
        command = [python, "-P", Path(__file__).with_name("llamacpp_peer.py"), folder]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
        with subprocess.Popen(command, env=inherited, text=True, **pipes) as process:

            def ask(set_up, best_of, tokens, prompts, top_k=TOP_K):
                work = {"prompts": prompts, "best_of": best_of, "tokens": tokens, "top_k": top_k}
                print(json.dumps(work | {"set_up": set_up}), file=process.stdin, flush=True)
                if not (line := process.stdout.readline()):
                    raise RuntimeError(f"llama.cpp died:\n{(folder / 'log').read_text()[-3000:]}")
                return json.loads(line)

            counting = [*range(1000, 1008)] * 6
            expected = int(model(torch.tensor([counting])).logits[0, -1].argmax())
            for set_up in _SET_UPS:
                assert ask(set_up, 1, 1, [counting], top_k=1) == [expected], "not the same model"
            yield ask


def with_llamacpp(ask, best_of, tokens, clients, prompts):
    """It tries each set-up once, and keeps the fastest for this work."""
    trial = list(islice(prompts, clients))
    set_up = min(_SET_UPS, key=lambda each: seconds(partial(ask, each, best_of, tokens), trial))
    say(f"llama.cpp, {clients} x best of {best_of}: (flash attention, one cache) = {set_up}")
    return lambda _: ask(set_up, best_of, tokens, list(islice(prompts, clients)))
