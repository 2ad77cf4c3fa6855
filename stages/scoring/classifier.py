"""Asks an entailment model whether each of a topic's signs holds of a reply."""

import contextlib
import functools
import hashlib
import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from pydantic import TypeAdapter
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from stages.errors import StageError
from stages.processes.process_id import replace_file
from stages.scoring.calibration import LEAST_AUC, LEAST_EXAMPLES, Scale, auc
from stages.scoring.judge import Case, Choices, Duel, Mark, TopicMarks
from stages.scoring.judge_download import download_judge
from stages.scoring.local_judge import JudgeJob, JudgeResult
from stages.scoring.topics import Conversation, Sign, Topic
from statemachine.inputs.repos import is_folder
from statemachine.results.progress import Progress

_EXAMPLES = TypeAdapter(tuple[list[float], list[float]])
_MAX_TOKENS = 512
_LONGEST_CONTEXT = 600
"""In characters. A message or a persona must leave the reply room in the classifier's window."""


class Classifier:
    def __init__(self, model: str, endpoint: str | None = None) -> None:
        try:
            folder, self.name = _fetch(model, endpoint)
            changed = max(file.stat().st_mtime_ns for file in folder.iterdir())
            self.version = f"{folder}@{changed}"
            self._tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            self._model = AutoModelForSequenceClassification.from_pretrained(
                folder, dtype=torch.float32, use_safetensors=True, trust_remote_code=False
            ).eval()
        except StageError:
            raise
        except Exception as error:
            raise _failed(model, f"can't be loaded: {str(error).strip()[:300]}") from error
        labels = {int(n): str(name).lower() for n, name in self._model.config.id2label.items()}
        self._yes = [n for n, name in labels.items() if name.startswith("entail")]
        self._no = [n for n in labels if n not in self._yes]
        if not (self._yes and self._no):
            raise _failed(model, f"has the labels {sorted(labels.values())}, and needs entailment")

    @torch.inference_mode()
    def score(self, signs: Sequence[Sign], conversation: Conversation, reply: str) -> float:
        """Higher is better. It has no scale until the topic's examples give it one."""
        bot, reply = conversation.bot, reply.strip()
        texts = {
            "reply": reply,
            "exchange": f"User: {conversation.turns[-1][-_LONGEST_CONTEXT:]}\n{bot}: {reply}",
            "persona": f"Description: {conversation.persona[:_LONGEST_CONTEXT]}\nReply: {reply}",
        }
        inputs = self._tokenizer(
            [texts[sign.reads] for sign in signs],
            [str(sign.good or sign.bad).replace("{bot}", bot) for sign in signs],
            padding=True,
            truncation=True,
            max_length=_MAX_TOKENS,
            split_special_tokens=True,
            return_tensors="pt",
        )
        logits = self._model(**inputs).logits
        odds = logits[:, self._yes].logsumexp(1) - logits[:, self._no].logsumexp(1)
        score = float((odds * torch.tensor([1 if sign.good else -1 for sign in signs])).mean())
        if not math.isfinite(score):
            raise _failed(self.name, "computed NaN or infinity")
        return score


def mark(job: JudgeJob, progress: Callable[[Progress], None]) -> JudgeResult:
    torch.set_num_threads(job.threads)
    total = len(job.cases)
    progress(Progress(step="loading the judge", done=0, total=total, unit="topics"))
    classifier, marked_topics = Classifier(job.model, job.endpoint), []
    for done, case in enumerate(job.cases):
        progress(Progress(step="judging", done=done, total=total, unit="topics"))
        marked_topics.append(mark_topic(classifier, case, job.cache))
    choices = decide_duels(classifier, job.signs, job.duels, progress)
    return JudgeResult(marked_topics=tuple(marked_topics), choices=choices)


def decide_duels(
    classifier: Classifier,
    signs: Sequence[Sign],
    duels: Sequence[Duel],
    progress: Callable[[Progress], None],
) -> Choices:
    @functools.cache
    def score(bot: str, persona: str, said: str, reply: str) -> float:
        talk = Conversation.model_construct(bot=bot, persona=persona, turns=(said,))
        return classifier.score(signs, talk, reply) if reply.strip() else -math.inf

    points = []
    for done, duel in enumerate(duels):
        progress(Progress(step="judging", done=done, total=len(duels), unit="replies"))
        last = {message["role"]: message["content"] for message in duel.messages}
        scene = duel.bot, last.get("system", ""), last.get("user", "")
        first, second = (score(*scene, reply) for reply in duel.replies)
        points.append(0.5 if first == second else float(first > second))
    return Choices(judge=classifier.name, points=tuple(points))


def mark_topic(classifier: Classifier, case: Case, cache: Path | None = None) -> TopicMarks:
    """Measures the judge on the topic's examples first, and marks the replies only if it passes."""
    signs, conversations = case.topic.signs, case.topic.conversations

    def withhold(why: str, measured: float | None = None) -> TopicMarks:
        marks = (Mark(value=None),) * len(case.replies)
        note = f"{why} An endpoint judge (MODELYARD_JUDGE_URL) can score it."
        return TopicMarks(judge=classifier.name, marks=marks, auc=measured, withheld=note)

    examples = min(
        sum(bool(c.good) for c in conversations), sum(bool(c.bad) for c in conversations)
    )
    if not signs or examples < LEAST_EXAMPLES:
        return withhold(
            f"The local judge needs the topic to have signs, {LEAST_EXAMPLES} good example replies "
            f"and {LEAST_EXAMPLES} bad ones."
        )
    good, bad = score_examples(classifier, case.topic, cache)
    if (measured := auc(good, bad)) < LEAST_AUC:
        why = f"The judge's AUC on this topic's examples is {measured:.3f}, under {LEAST_AUC}."
        return withhold(why, round(measured, 3))
    scale = Scale.of(good, bad)
    marks = (
        Mark(value=scale(classifier.score(signs, conversation, reply)))
        for conversation, reply in zip(conversations, case.replies, strict=True)
    )
    return TopicMarks(judge=classifier.name, marks=tuple(marks), auc=round(measured, 3))


def score_examples(
    classifier: Classifier, topic: Topic, cache: Path | None = None
) -> tuple[list[float], list[float]]:
    """The good ones' and the bad ones'. They are two thirds of the work, and seldom change."""
    # The code is in the key, since scores from another formula would put replies on a wrong scale.
    source = Path(__file__).read_bytes() + (classifier.version + topic.model_dump_json()).encode()
    file = cache / f"{hashlib.sha256(source).hexdigest()}.json" if cache else None
    if file:
        with contextlib.suppress(OSError, ValueError):
            return _EXAMPLES.validate_json(file.read_bytes())
    signs, conversations = topic.signs, topic.conversations
    good = [classifier.score(signs, c, c.good) for c in conversations if c.good]
    bad = [classifier.score(signs, c, c.bad) for c in conversations if c.bad]
    if file:
        with contextlib.suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            replace_file(file, json.dumps([good, bad]))
    return good, bad


def _fetch(model: str, endpoint: str | None) -> tuple[Path, str]:
    """The model's folder, and the judge's name."""
    if is_folder(model):
        if not (folder := Path(model)).is_dir():
            raise FileNotFoundError("there is no such folder")
        return folder, f"local:{folder.name}"
    folder = download_judge(model, endpoint)
    return folder, f"local:{model}@{folder.name[:7]}"


def _failed(model: str, trouble: str) -> StageError:
    return StageError.platform(
        "judge_failed",
        f"The judge {model} {trouble.rstrip('.')}. Set MODELYARD_JUDGE_MODEL to an NLI classifier "
        "with safetensors weights, or MODELYARD_JUDGE_URL to an endpoint, then run "
        "`modelyard evaluate`.",
    )
