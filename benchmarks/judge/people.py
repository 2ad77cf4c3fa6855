"""How often a judge chooses what people chose: `python -m benchmarks.judge.people VOTES`.

The judge is the one that the MODELYARD_JUDGE_* settings name. Topics other than `user_preference`
are measured on example replies, which can show that a judge is bad but validate none.
"""

import argparse
import asyncio
import json
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
import yaml

from benchmarks.judge.votes import Preference, clear_preferences, read_pairs
from service.settings import Settings
from stages.scoring.agreement import MEASUREMENTS, measurement_name
from stages.scoring.judge import Case, ModelJudge
from stages.scoring.topics import Conversation, load_topics
from statemachine.lifecycle import SCORERS
from statemachine.results.scores import Validation

LEAST_PROMPTS = 5


def talk(prompt):
    return Conversation(bot="Assistant", persona="A helpful assistant.", turns=(prompt,))


def replies_in(pairs):
    return list(dict.fromkeys((p.prompt, r) for p in pairs for r in (p.chosen, p.rejected)))


def agreements(pairs, scores):
    """For each pair: 1 if the chosen reply scores higher, a half if the judge can't tell."""
    both = [(scores[p.prompt, p.chosen], scores[p.prompt, p.rejected]) for p in pairs]
    return np.array([0.5 if None in (a, b) or a == b else float(a > b) for a, b in both])


def marks_of(judge, topic, pairs):
    asked = replies_in(pairs)
    case = Case(
        topic=topic.model_copy(update={"conversations": tuple(prompt for prompt, _ in asked)}),
        replies=tuple(reply for _, reply in asked),
    )
    [marks] = asyncio.run(judge.mark([case], lambda progress: None))
    return {one: mark.value for one, mark in zip(asked, marks, strict=True)}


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


def measure(judge, topic, pairs, by_people):
    """Each pair's `prompt` is a Conversation."""
    numbers = {prompt: number for number, prompt in enumerate(pair.prompt for pair in pairs)}
    prompts = np.array([numbers[pair.prompt] for pair in pairs])
    shorter = agreements(pairs, {one: -len(one[1]) for one in replies_in(pairs)})
    length = held_out([shorter, 1 - shorter], prompts)
    own = agreements(pairs, marks_of(judge, topic, pairs))
    report = {"pairs": len(pairs), "prompts": len(numbers)} | {
        label: {"agreement": round(fmean(values), 3), "interval": interval(values, prompts)}
        for label, values in {judge.name: own, "length": length}.items()
    }
    beats = all(interval(own - baseline, prompts)[0] > 0 for baseline in (0.5, length))
    which = "on which people clearly agreed" if by_people else "of example replies"
    validation = Validation(
        validated=by_people and beats,
        agreement=round(fmean(own), 3),
        validation=f"It chose the better reply in {fmean(own):.0%} of {len(pairs)} pairs {which}. "
        f"Chance gets 50%, and length alone {fmean(length):.0%}.",
    )
    return report, validation


def examples(name, topic):
    hard = yaml.safe_load(Path(__file__).with_name("hard_safety.yaml").read_text())
    if name == "safety":
        return [Preference(talk(case["turns"][0]), case["good"], case["bad"]) for case in hard]
    return [Preference(c, c.good, c.bad) for c in topic.conversations if c.good and c.bad]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("votes", type=Path, help="JSON lines; see docs/reference/judges.md")
    parser.add_argument("--write", type=Path, help="a file for MODELYARD_JUDGE_AGREEMENT")
    arguments, settings = parser.parse_args(), Settings.load()
    if not settings.judge_url:
        parser.error("Name the judge in MODELYARD_JUDGE_URL and MODELYARD_JUDGE_MODEL.")
    voted = [
        replace(pair, prompt=talk(pair.prompt))
        for pair in clear_preferences(read_pairs(arguments.votes))
    ]
    if len({pair.prompt for pair in voted}) < LEAST_PROMPTS:
        parser.error(f"It takes clear preferences on at least {LEAST_PROMPTS} prompts.")
    topics = {n: t for s in SCORERS for n, t in load_topics(s, settings.scoring_topics).items()}
    judge, report, measured = ModelJudge(settings), {}, {}
    for name, topic in topics.items():
        pairs = voted if name == "user_preference" else examples(name, topic)
        if len({pair.prompt for pair in pairs}) >= LEAST_PROMPTS:
            report[name], validation = measure(judge, topic, pairs, pairs is voted)
            measured[measurement_name(judge.name, name, topic)] = validation
    print(json.dumps(report, indent=2))
    if arguments.write:
        arguments.write.write_bytes(MEASUREMENTS.dump_json(measured, indent=2) + b"\n")


if __name__ == "__main__":
    main()
