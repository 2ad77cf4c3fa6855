"""The local judge's AUC on each topic's model-labelled examples: `python -m benchmarks.judge`."""

import argparse
import json
import random
import statistics
import time
from pathlib import Path

import torch
import yaml

from stages.scoring.calibration import LEAST_AUC, Scale, auc
from stages.scoring.classifier import Classifier, score_examples
from stages.scoring.topics import Conversation, load_topics
from stages.settings.scoring import DEFAULT_JUDGE
from statemachine.lifecycle import SCORERS


def interval(good, bad):
    """A 95% bootstrap interval, over conversations."""
    chance, pairs = random.Random(0), list(zip(good, bad, strict=True))
    draws = [auc(*zip(*chance.choices(pairs, k=len(pairs)), strict=True)) for _ in range(2000)]
    cuts = statistics.quantiles(draws, n=40)
    return [round(cuts[0], 2), round(cuts[-1], 2)]


def measure(classifier, topic):
    started = time.process_time()
    good, bad = score_examples(classifier, topic)
    cpu_s, scale = time.process_time() - started, Scale.of(good, bad)
    lengths = [[len(getattr(c, kind)) for c in topic.conversations] for kind in ("good", "bad")]
    return {
        "auc": round(auc(good, bad), 3),
        "interval": interval(good, bad),
        "shown": auc(good, bad) >= LEAST_AUC,
        "auc_of_length_alone": round(auc(*lengths), 3),
        "mean_mark_good_bad": [round(statistics.fmean(map(scale, raw)), 2) for raw in (good, bad)],
        "replies": len(good) + len(bad),
        "cpu_s_per_reply": round(cpu_s / (len(good) + len(bad)), 2),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_JUDGE, help="a Hub id or an absolute path")
    parser.add_argument("--topics", type=Path, help="a folder of further topic files")
    parser.add_argument("--tuning", action="store_true", help="use the set for choosing signs")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    topics = {n: t for s in SCORERS for n, t in load_topics(s, arguments.topics).items() if t.signs}
    if arguments.tuning:
        tuning = yaml.safe_load(Path(__file__).with_name("tuning.yaml").read_text())
        for name, given in tuning.items():
            conversations = tuple(map(Conversation.model_validate, given))
            topics[name] = topics[name].model_copy(update={"conversations": conversations})
    for name, topic in topics.items():
        both = tuple(c for c in topic.conversations if c.good and c.bad)
        topics[name] = topic.model_copy(update={"conversations": both})
    classifier = Classifier(arguments.model)
    report = {n: measure(classifier, t) for n, t in topics.items() if len(t.conversations) > 1}
    print(json.dumps({"judge": classifier.name, "topics": report}, indent=2))


if __name__ == "__main__":
    main()
