"""The work of the scorers, which differ only in their topics and their scale."""

import asyncio
import math
import statistics
from collections.abc import Awaitable, Callable, Mapping, Sequence

import aiohttp

from stages.context import TaskContext
from stages.errors import StageError
from stages.processes.threads import in_thread
from stages.scoring.agreement import validation_of
from stages.scoring.endpoint_judge import EndpointJudge
from stages.scoring.judge import Case, Judge, Mark, TopicMarks
from stages.scoring.local_judge import LocalJudge
from stages.scoring.reply_cache import ReplyCache
from stages.scoring.reply_collector import ReplyCollector, predictor_urls
from stages.scoring.topics import Topic, load_topics
from stages.settings import StageSettings
from stages.storage.s3 import Storage
from statemachine.lifecycle import Stage
from statemachine.results.progress import Progress
from statemachine.results.scores import Scores, TopicScore, Transcript, Validation
from statemachine.submission import Submission


async def score(
    submission: Submission,
    context: TaskContext,
    *,
    settings: StageSettings,
    storage: Storage,
    keep_transcripts: Callable[[Sequence[Transcript]], Awaitable[None]],
    predictor_turn: asyncio.Lock,
    scorer: Stage,
    top: int,
    silence: float,
) -> Scores:
    """`silence` is the mark of an empty reply, about which judges say arbitrary things."""
    topics = await in_thread(load_topics, scorer, settings.scoring_topics)
    cache = ReplyCache(storage, submission.resource_name, scorer)
    kept = await in_thread(cache.read)
    if [case.topic for case in kept] == list(topics.values()):
        context.log("Judging the replies that an earlier run got.")
        cases = kept
    else:
        cases = await _play(submission, context, topics, predictor_turn, settings.scoring_timeout_s)
    try:
        marked_topics = await judge_of(settings).mark(cases, context.progress)
    except StageError:
        await in_thread(cache.write, cases)
        raise
    if kept:
        await in_thread(cache.delete)

    scores, transcripts = {}, list[Transcript]()
    for name, case, marked in zip(topics, cases, marked_topics, strict=True):
        own = []
        for n, (reply, mark) in enumerate(zip(case.replies, marked.marks, strict=True)):
            if not reply.strip():
                mark = Mark(value=silence, comment="The reply is empty.")
            own.append(
                Transcript(
                    topic=name,
                    conversation=case.topic.conversations[n].request(seed=n),
                    reply=reply,
                    score=None
                    if marked.withheld or mark.value is None
                    else round(mark.value * top, 4),
                    comment=mark.comment,
                )
            )
        transcripts += own
        validation = await in_thread(
            validation_of, marked.judge, name, case.topic, settings.judge_agreement
        )
        marks = [transcript.score for transcript in own if transcript.score is not None]
        scores[name] = found = _mean(marks, marked, validation)
        context.log(f"{name}: {found.note or f'{found.score} of {top}, ± {found.standard_error}'}")
    await keep_transcripts(transcripts)
    return Scores(topics=scores, attempt=context.attempt)


def judge_of(settings: StageSettings) -> Judge:
    return EndpointJudge(settings) if settings.judge_url else LocalJudge(settings)


async def _play(
    submission: Submission,
    context: TaskContext,
    topics: Mapping[str, Topic],
    predictor_turn: asyncio.Lock,
    timeout_s: float,
) -> list[Case]:
    assert submission.service
    cases, done, total = [], 0, sum(len(topic.conversations) for topic in topics.values())
    urls = predictor_urls(submission.service)
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout()) as session:
        collectors = [ReplyCollector(session, url, predictor_turn, timeout_s) for url in urls]
        for topic in topics.values():
            replies = []
            for n, conversation in enumerate(topic.conversations):
                context.progress(Progress(step="playing", done=done, total=total, unit="replies"))
                collector = collectors[done % len(collectors)]
                replies.append(await collector.reply_to(conversation.request(seed=n)))
                done += 1
            cases.append(Case(topic=topic, replies=tuple(replies)))
    return cases


def _mean(marks: list[float], marked: TopicMarks, validation: Validation) -> TopicScore:
    mean = error = None
    if not marked.withheld:
        mean = round(statistics.fmean(marks), 3)
        error = round(statistics.stdev(marks) / math.sqrt(len(marks)), 3)
    return TopicScore(
        score=mean,
        standard_error=error,
        conversations=len(marks),
        judge=marked.judge,
        judge_auc=marked.auc,
        note=marked.withheld,
        **vars(validation),
    )
