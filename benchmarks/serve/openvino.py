"""SmolLM2-1.7B in int8 against OpenVINO GenAI: `python -m benchmarks.serve.openvino`.

Both are called through HTTP with the same token ids, and both decode greedily. Each side tries its
set-ups on each kind of work, and the fastest of each then take turns. A ratio is OpenVINO's median
time over Modelyard's.
"""

import argparse
import contextlib
import itertools
import json
from functools import cache, partial

from transformers import AutoTokenizer

from benchmarks.checkpoints import SMOL_1_7B, SMOL_135M, published
from benchmarks.runs import say
from benchmarks.serve.contenders import prose, race, rounded, seconds, with_clients
from benchmarks.serve.openvino_server import exported, openvino_server
from benchmarks.serve.over_http import modelyard_server, with_modelyard, with_rival

WORKS = ("prompt", "clients", "decode")
CHATS = (
    "I am new to running. Make me a plan for eight weeks, and explain how to avoid injuries.",
    "Write a Python class for a bank account with deposits, withdrawals and a history. Explain it.",
    "Tell me a long story about a lighthouse keeper who finds a letter in a bottle.",
)
CLIENTS, REPLY_TOKENS, TRIAL_TOKENS = 8, 256, 64


class Work:
    """Each kind takes a side's way to reply with so many tokens, and gives what is timed."""

    def __init__(self):
        tokenizer = AutoTokenizer.from_pretrained(published(SMOL_1_7B))
        self._text = prose(tokenizer)
        self._chats = tokenizer.apply_chat_template(
            [[{"role": "user", "content": chat}] for chat in CHATS], add_generation_prompt=True
        ).input_ids

    def prompt(self, reply, trial=False):
        prompts = self._prompts(1024)
        return lambda _: reply(1)(next(prompts))

    def clients(self, reply, trial=False):
        return with_clients(reply(32), CLIENTS, self._prompts(128))

    def decode(self, reply, trial=False):
        """One chat after another."""
        return lambda _: list(map(reply(TRIAL_TOKENS if trial else REPLY_TOKENS), self._chats))

    def _prompts(self, length):
        return (self._text[start : start + length] for start in itertools.count(0, 701))


def modelyard_set_ups(work):
    """What its submission gives beside the repo."""
    return [{}, {"draft_repo": SMOL_135M}] if work == "decode" else [{}]


def openvino_set_ups(work):
    """The groups are those in which it rounds activations to int8."""

    def grouped(size, precision=None, **more):
        hint = {"INFERENCE_PRECISION_HINT": precision} if precision else {}
        return {"properties": {"DYNAMIC_QUANTIZATION_GROUP_SIZE": size} | hint} | more

    plain = [grouped(128), grouped(128, "f32")]
    if work == "clients":
        return [*plain, grouped(256, batch_tokens=1024)]
    if work == "prompt":
        return [*plain, grouped(256, batch_tokens=1024), grouped(128, stateful=True)]
    return [
        *plain,
        grouped(128, speculation={"num_assistant_tokens": 3, "max_ngram_size": 3}),
        grouped(128, speculation={"num_assistant_tokens": 3}, draft=SMOL_135M),
        grouped(128, "f32", speculation={"num_assistant_tokens": 5}, draft=SMOL_135M),
    ]


def modelyard_servers(stack):
    """Each stays up for the whole run, since it takes a quantization to start one."""
    url_of = cache(lambda **set_up: stack.enter_context(modelyard_server(SMOL_1_7B, **set_up)))

    @contextlib.contextmanager
    def modelyard(set_up):
        yield partial(with_modelyard, url_of(**set_up), temperature=0)

    return modelyard


@contextlib.contextmanager
def openvino(set_up):
    draft = {"draft": str(exported(set_up["draft"]))} if "draft" in set_up else {}
    with openvino_server(exported(SMOL_1_7B), set_up | draft) as url:
        yield partial(with_rival, url)


@contextlib.contextmanager
def fastest(side, set_ups, work):
    """Gives its way to reply, its set-up, and each trial's time. At most two run at once."""
    trials = []
    with contextlib.ExitStack() as best:
        for set_up in set_ups:
            with contextlib.ExitStack() as stack:
                reply = stack.enter_context(side(set_up))
                reply(4)(list(range(100, 356)))
                took = seconds(work(reply, trial=True), None)
                say(f"{side.__name__}, {set_up}: {took:.2f} s")
                if all(took < each["seconds"] for each in trials):
                    best.close()
                    best.push(stack.pop_all())
                    kept = reply, set_up
                trials.append({"set_up": set_up, "seconds": round(took, 2)})
        yield *kept, trials


def compare(modelyard, name, work, rounds):
    with (
        fastest(modelyard, modelyard_set_ups(name), work) as (ours, our_set_up, our_trials),
        fastest(openvino, openvino_set_ups(name), work) as (theirs, set_up, trials),
    ):
        times = race({"modelyard_s": work(ours), "openvino_s": work(theirs)}, range(rounds))
    return rounded(times) | {
        "modelyard_set_up": our_set_up,
        "openvino_set_up": set_up,
        "trials": {"modelyard": our_trials, "openvino": trials},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", nargs="+", choices=WORKS, default=WORKS)
    parser.add_argument("--rounds", type=int, default=3)
    options, work = parser.parse_args(), Work()
    with contextlib.ExitStack() as stack:
        modelyard = modelyard_servers(stack)
        figures = {
            name: compare(modelyard, name, getattr(work, name), options.rounds)
            for name in options.work
        }
    ratios = {
        f"{name}_vs_openvino": times["openvino_s"] / times["modelyard_s"]
        for name, times in figures.items()
    }
    print(json.dumps(figures | {"ratios": rounded(ratios)}, indent=2))


if __name__ == "__main__":
    main()
