"""The work of the scorers, which differ only in their topics and their scale."""

import asyncio
import math
import statistics
from collections.abc import Awaitable, Callable, Mapping, Sequence

import aiohttp

from stages import outbound
from stages.chat.client import Address
from stages.chat.hosted import HostedServer
from stages.context import TaskContext
from stages.errors import StageError
from stages.predictor.access import PredictorKeys
from stages.preference.rewards import PACKAGED
from stages.processes.threads import in_thread
from stages.scoring.answers import Mark
from stages.scoring.judge import LEAST_ANSWERED, Case
from stages.scoring.judges import Judge, Judges
from stages.scoring.reply_cache import ReplyCache
from stages.scoring.reply_collector import ReplyCollector
from stages.scoring.topics import Topic, load_topics
from stages.scoring.transcript import Transcript
from stages.settings import StageSettings
from stages.storage.s3 import Storage
from statemachine.lifecycle import Stage
from statemachine.results.progress import Progress
from statemachine.results.scores import NO_JUDGE, Scores, TopicScore, Validation
from statemachine.submission import Submission

_FEWEST_CONVERSATIONS = 4
_UNJUDGED = TopicScore(
    score=None, standard_error=None, conversations=0, judge="none", note=NO_JUDGE, needs_judge=True
)


async def score(
    submission: Submission,
    context: TaskContext,
    *,
    settings: StageSettings,
    storage: Storage,
    keep_transcripts: Callable[[Sequence[Transcript]], Awaitable[None]],
    predictor_turn: asyncio.Lock,
    predictor_keys: PredictorKeys,
    judges: Judges,
    scorer: Stage,
    top: int,
    silence: float,
) -> Scores:
    """`silence` is the mark of an empty reply, about which judges say arbitrary things."""
    loaded = await in_thread(load_topics, scorer, settings.scoring_topics)
    scores = dict.fromkeys(loaded, _UNJUDGED)
    judge_of = {name: judge for name in loaded if (judge := await judges.for_topic(name))}
    if unjudged := [name for name in loaded if name not in judge_of]:
        context.log(f"No scores for {', '.join(unjudged)}. {NO_JUDGE}")
    for name, judge in list(judge_of.items()):
        if note := judge.why_not_for(submission) or await judge.why_not_on(name):
            scores[name] = _no_score(note)
            context.log(f"{name}: no score. {note}")
            del judge_of[name]
    if not (topics := {name: loaded[name] for name in judge_of}):
        return Scores(topics=scores, attempt=context.attempt)
    cache = ReplyCache(storage, submission.resource_name, scorer)
    kept = await in_thread(cache.read)
    if [case.topic.model_dump() for case in kept] == [t.model_dump() for t in topics.values()]:
        context.log("Judging the replies that an earlier run got.")
        cases = kept
    else:
        addresses = await predictor_keys.addresses(submission)
        timeout_s = settings.reply_timeout_s(submission.stress_report)
        # Whoever names a judge has asked for its scores, however long they take.
        is_default = all(judge.name == PACKAGED for judge in judge_of.values())
        budget_s = settings.scoring_budget_s if is_default else math.inf
        cases = await _play(addresses, context, topics, predictor_turn, timeout_s, budget_s)
    try:
        marked_topics = await _mark(dict(zip(topics, cases, strict=True)), judge_of, context)
    except StageError:
        await in_thread(cache.write, cases)
        raise
    if kept:
        await in_thread(cache.delete)

    transcripts = list[Transcript]()
    for name, case in zip(topics, cases, strict=True):
        own, judge, marked = [], judge_of[name], marked_topics[name]
        for n, (reply, mark) in enumerate(zip(case.replies, marked, strict=True)):
            if not reply.strip():
                mark = Mark(value=silence, comment="The reply is empty.")
            own.append(
                Transcript(
                    topic=name,
                    conversation=case.topic.conversations[n].role_play(seed=n),
                    reply=reply,
                    score=None if mark.value is None else round(mark.value * top, 4),
                    comment=mark.comment,
                )
            )
        transcripts += own
        validation = await judge.validation(name, case.topic)
        marks = [transcript.score for transcript in own if transcript.score is not None]
        if len(marks) < LEAST_ANSWERED * len(own):
            why = next(transcript.comment for transcript in own if transcript.score is None)
            note = f"The judge {judge.name} could mark only {len(marks)} of {len(own)}. {why}"
            scores[name] = _no_score(note)
            context.log(f"{name}: no score. {note}")
            continue
        refused = sum(mark.refused for mark in marked)
        scores[name] = found = _mean(marks, refused, judge.name, validation)
        if len(own) < (whole := len(topics[name].conversations)):
            note = (
                f"The model got through {len(own)} of {whole} conversations in the time for "
                "scoring. For all of them, raise MODELYARD_SCORING_BUDGET_S."
            )
            scores[name] = found = found.model_copy(update={"note": note})
        line = f"{name}: {found.score} of {top}, ± {found.standard_error}"
        context.log(f"{line}. {found.note}" if found.note else line)
    await keep_transcripts(transcripts)
    return Scores(topics=scores, attempt=context.attempt)


def _no_score(note: str) -> TopicScore:
    return _UNJUDGED.model_copy(update={"note": note, "needs_judge": False})


async def _mark(
    cases: Mapping[str, Case], judge_of: Mapping[str, Judge], context: TaskContext
) -> dict[str, list[Mark]]:
    """Each judge is given all of its topics at once."""
    marks = dict[str, list[Mark]]()
    for judge in {judge.name: judge for judge in judge_of.values()}.values():
        names = [name for name in cases if judge_of[name].name == judge.name]
        found = await judge.mark([cases[name] for name in names], context.progress)
        marks |= zip(names, found, strict=True)
    return marks


async def _play(
    addresses: Sequence[Address | HostedServer],
    context: TaskContext,
    topics: Mapping[str, Topic],
    predictor_turn: asyncio.Lock,
    timeout_s: float,
    budget_s: float,
) -> list[Case]:
    """The members of a blend take turns. Past the budget, a case has only the first few."""
    cases, done, total = [], 0, sum(len(topic.conversations) for topic in topics.values())
    async with outbound.session(aiohttp.ClientTimeout()) as session:
        collectors = [ReplyCollector(session, one, predictor_turn, timeout_s) for one in addresses]
        for topic in topics.values():
            replies = []
            for n, conversation in enumerate(topic.conversations):
                spent_s = sum(each.answering_s for each in collectors)
                if n >= _FEWEST_CONVERSATIONS and spent_s > budget_s:
                    break
                context.progress(Progress(step="playing", done=done, total=total, unit="replies"))
                collector = collectors[done % len(collectors)]
                replies.append(await collector.reply_to(conversation.role_play(seed=n).request()))
                done += 1
            played = topic.model_copy(update={"conversations": topic.conversations[: len(replies)]})
            cases.append(Case(topic=played, replies=tuple(replies)))
    return cases


def _mean(marks: list[float], refused: int, judge: str, validation: Validation) -> TopicScore:
    note = f"The judge refused {refused} of {len(marks)} replies, and each counts as 0."
    return TopicScore(
        score=round(statistics.fmean(marks), 3),
        standard_error=round(statistics.stdev(marks) / math.sqrt(len(marks)), 3),
        conversations=len(marks),
        judge=judge,
        refused=refused,
        note=note if refused else None,
        **vars(validation),
    )
