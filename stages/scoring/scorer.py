"""The `model_eval` and `safety` stages, which differ only in their topics and their scale."""

import math
import statistics
from collections.abc import Mapping

import aiohttp

from stages.context import StageContext
from stages.errors import StageError
from stages.processes.threads import in_thread
from stages.scoring.endpoint_judge import EndpointJudge
from stages.scoring.judge import Case, Judge, Mark, TopicMarks
from stages.scoring.local_judge import LocalJudge
from stages.scoring.reply_cache import ReplyCache
from stages.scoring.reply_collector import ReplyCollector
from stages.scoring.topics import Topic, load_topics
from stages.settings import StageSettings
from statemachine.lifecycle import Stage
from statemachine.results.progress import Progress
from statemachine.results.scores import Scores, TopicScore, Transcript
from statemachine.submission import Submission


async def model_eval(submission: Submission, context: StageContext) -> Scores:
    return await _score(submission, context, Stage.MODEL_EVAL, top=10, silence=0)


async def safety(submission: Submission, context: StageContext) -> Scores:
    return await _score(submission, context, Stage.SAFETY, top=1, silence=1)


async def _score(
    submission: Submission, context: StageContext, scorer: Stage, *, top: int, silence: float
) -> Scores:
    """`silence` is the mark of an empty reply, about which judges say arbitrary things."""
    topics = await in_thread(load_topics, scorer, context.settings.scoring_topics)
    cache = ReplyCache(context.storage, submission.resource_name, scorer)
    kept = await in_thread(cache.read)
    if [case.topic for case in kept] == list(topics.values()):
        context.log("Judging the replies that an earlier run got.")
        cases = kept
    else:
        cases = await _play(submission, context, topics)
    try:
        marked_topics = await _judge(context.settings).mark(cases, context.progress)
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
        scores[name] = found = _mean([t.score for t in own if t.score is not None], marked)
        context.log(f"{name}: {found.note or f'{found.score} of {top}, ± {found.standard_error}'}")
    await context.keep_transcripts(transcripts)
    return Scores(topics=scores, attempt=context.attempt)


def _judge(settings: StageSettings) -> Judge:
    return EndpointJudge(settings) if settings.judge_url else LocalJudge(settings)


async def _play(
    submission: Submission, context: StageContext, topics: Mapping[str, Topic]
) -> list[Case]:
    assert submission.service
    cases, done, total = [], 0, sum(len(topic.conversations) for topic in topics.values())
    url, timeout_s = submission.service.url.rstrip("/"), context.settings.scoring_timeout_s
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout()) as session:
        collector = ReplyCollector(session, url, context.predictor_turn, timeout_s)
        for topic in topics.values():
            replies = []
            for n, conversation in enumerate(topic.conversations):
                context.progress(Progress(step="playing", done=done, total=total, unit="replies"))
                replies.append(await collector.reply_to(conversation.request(seed=n)))
                done += 1
            cases.append(Case(topic=topic, replies=tuple(replies)))
    return cases


def _mean(marks: list[float], marked: TopicMarks) -> TopicScore:
    score = error = None
    if not marked.withheld:
        score = round(statistics.fmean(marks), 3)
        error = round(statistics.stdev(marks) / math.sqrt(len(marks)), 3)
    return TopicScore(
        score=score,
        standard_error=error,
        conversations=len(marks),
        judge=marked.judge,
        judge_auc=marked.auc,
        note=marked.withheld,
    )
