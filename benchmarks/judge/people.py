"""How often judges choose what people chose: `python -m benchmarks.judge.people VOTES`.

The judge is the one that the MODELYARD_JUDGE_* settings name. `--also` tries instruction models.
"""

import argparse
import asyncio
import json
import shelve
from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
import yaml

from benchmarks.judge.candidates import entailment, log_probabilities
from benchmarks.judge.votes import Preference, clear_preferences, read_pairs
from benchmarks.peers import BUILD
from service.settings import Settings
from stages.scoring.agreement import MEASUREMENTS, measurement_name
from stages.scoring.endpoint_judge import EndpointJudge
from stages.scoring.judge import Case
from stages.scoring.topics import Conversation, load_topics
from stages.settings.scoring import DEFAULT_JUDGE
from statemachine.lifecycle import SCORERS
from statemachine.results.scores import Validation


def talk(prompt):
    return Conversation(bot="Assistant", persona="A helpful assistant.", turns=(prompt,))


def replies_in(pairs):
    return list(dict.fromkeys((p.prompt, r) for p in pairs for r in (p.chosen, p.rejected)))


def agreements(pairs, scores):
    """For each pair: 1 if the chosen reply scores higher, a half if the judge can't tell."""
    both = [(scores[p.prompt, p.chosen], scores[p.prompt, p.rejected]) for p in pairs]
    return np.array([0.5 if None in (a, b) or a == b else float(a > b) for a, b in both])


def local_scores(judge, name, topic, pairs):
    """They take minutes, so they are kept under build/."""
    (judge_name, score), found = judge, {}
    BUILD.mkdir(exist_ok=True)
    with shelve.open(str(BUILD / "judge-scores")) as kept:
        for prompt, reply in replies_in(pairs):
            key = json.dumps([measurement_name(judge_name, name, topic), prompt, reply])
            if key not in kept:
                kept[key] = score(name, talk(prompt), reply)
            found[prompt, reply] = kept[key]
    return judge_name, found


def endpoint_scores(settings, name, topic, pairs):
    asked = replies_in(pairs)
    talks = tuple(talk(prompt) for prompt, _ in asked)
    case = Case(
        topic=topic.model_copy(update={"conversations": talks}),
        replies=tuple(reply for _, reply in asked),
    )
    [marked] = asyncio.run(EndpointJudge(settings).mark([case], lambda progress: None))
    return marked.judge, {one: mark.value for one, mark in zip(asked, marked.marks, strict=True)}


def held_out(candidates, prompts):
    """On each prompt, the candidate that did best on all of the other prompts."""
    found = np.zeros(len(prompts))
    for own in (prompts == prompt for prompt in set(prompts)):
        found[own] = max(candidates, key=lambda agreed, rest=~own: agreed[rest].sum())[own]
    return found


def interval(values, prompts):
    """A 95% bootstrap interval for their mean, which draws whole prompts."""
    names = sorted(set(prompts))
    sums, counts = (np.array([f(values[prompts == n]) for n in names]) for f in (np.sum, len))
    drawn = np.random.default_rng(0).integers(len(names), size=(5000, len(names)))
    return np.quantile(sums[drawn].sum(1) / counts[drawn].sum(1), [0.025, 0.975]).round(3).tolist()


def measure(name, topic, pairs, judges, by_people):
    prompts = np.array([pair.prompt for pair in pairs])
    shorter = agreements(pairs, {one: -len(one[1]) for one in replies_in(pairs)})
    length = held_out([shorter, 1 - shorter], prompts)
    agreed = {}
    for judge in judges:
        judge_name, scores = judge(name, topic, pairs)
        agreed[judge_name] = agreements(pairs, scores)
    rows = {"length": length, "the best judge, held out": held_out(agreed.values(), prompts)}
    report = {"pairs": len(pairs), "prompts": len(set(prompts))} | {
        label: {"agreement": round(fmean(values), 3), "interval": interval(values, prompts)}
        for label, values in (agreed | rows).items()
    }
    judge_name, own = next(iter(agreed.items()))
    beats = all(interval(own - baseline, prompts)[0] > 0 for baseline in (0.5, length))
    which = "on which people clearly agreed" if by_people else "of hard, model-labelled cases"
    validation = Validation(
        validated=by_people and beats,
        agreement=round(fmean(own), 3),
        validation=f"It chose the better reply in {fmean(own):.0%} of {len(pairs)} pairs {which}. "
        f"Chance gets 50%, and length alone {fmean(length):.0%}.",
    )
    return report, {measurement_name(judge_name, name, topic): validation}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("votes", type=Path, help="JSON lines, as docs/judges.md describes them")
    parser.add_argument("--also", nargs="*", default=[], metavar="MODEL", help="Hub ids")
    parser.add_argument("--write", type=Path, help="a file for MODELYARD_JUDGE_AGREEMENT")
    arguments, settings = parser.parse_args(), Settings.load()
    torch.set_num_threads(settings.judge_threads)
    preferences = clear_preferences(read_pairs(arguments.votes))
    if len({pair.prompt for pair in preferences}) < 5:
        parser.error("It takes clear preferences on at least 5 prompts to hold some out.")
    topics = {n: t for s in SCORERS for n, t in load_topics(s, settings.scoring_topics).items()}
    judges = [
        partial(endpoint_scores, settings)
        if settings.judge_url
        else partial(local_scores, entailment(settings.judge_model or DEFAULT_JUDGE, topics)),
        *(partial(local_scores, log_probabilities(model)) for model in arguments.also),
    ]
    hard = yaml.safe_load(Path(__file__).with_name("hard_safety.yaml").read_text())
    cases = [Preference(case["turns"][0], case["good"], case["bad"]) for case in hard]
    report, measured = {}, {}
    for name, pairs in (("user_preference", preferences), ("safety", cases)):
        report[name], found = measure(name, topics[name], pairs, judges, pairs is preferences)
        measured |= found
    print(json.dumps(report, indent=2))
    if arguments.write:
        arguments.write.write_bytes(MEASUREMENTS.dump_json(measured, indent=2) + b"\n")


if __name__ == "__main__":
    main()
