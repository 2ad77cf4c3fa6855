"""Plays tournaments: asks the models, then the judge, and stores what it decided."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from service.arena.replies import Outcome
from service.arena.store.battles import cluster_of
from service.arena.store.tournaments import JudgeVote, add_votes, replace_standings, undecided_by
from service.arena.tournament import (
    TournamentArgs,
    describe_outcome,
    judge_standings,
    pair_scores,
    pairings,
    placings,
)
from service.evaluations.asking import Asker, Question
from service.jobs.runner import Job
from service.jobs.store import Done
from service.settings import Settings
from service.store.database import Connection
from stages.chat.request import ChatRequest
from stages.chat.role_play import RolePlay, RolePlayInput
from stages.errors import Hopeless, StageError
from stages.predictor.client import ModelAtFault
from stages.preference.features import Answer
from stages.processes.threads import in_thread
from stages.scoring.answers import KeptMarks, Mark
from stages.scoring.judge import Duel, answer_of
from stages.scoring.judges import Judge, Judges
from stages.scoring.reply_collector import LIMITS, TimedReply, message_of
from stages.scoring.topics import Topic, preference_topic
from statemachine.results.scores import NO_REPLY, PREFERENCE_TOPIC
from statemachine.submission import Submission

TOPIC = PREFERENCE_TOPIC
"""Its rubric decides the battles, and its conversations are the default ones."""


@dataclass(frozen=True)
class Referee:
    _asker: Asker
    _settings: Settings
    _judges: Judges

    async def play(self, job: Job[TournamentArgs]) -> Done:
        """Each reply and each battle is a checkpoint, which a later attempt does not repeat."""
        judge = await self._judges.for_preference(job.args.judge, job.args.developer)
        topic = await in_thread(preference_topic, self._settings.scoring_topics)
        given = list[RolePlay](map(RolePlayInput.model_validate_json, job.args.conversations or ()))
        given = given or [each.role_play(0) for each in topic.conversations]
        # Without a seed: with the same one, close variants would give the same reply.
        requests = [each.request().model_copy(update=LIMITS | {"seed": None}) for each in given]
        replies, absent = await self._collect_replies(job, requests)
        if len(replies) < 2:
            why = " ".join(f"{name}: {reason}" for name, reason in list(absent.items())[:3])
            raise Hopeless.platform(NO_REPLY, f"Fewer than two models answered. {why}")
        return await self._judge(job, judge, topic, requests, replies, absent)

    async def _collect_replies(
        self, job: Job[TournamentArgs], requests: Sequence[ChatRequest]
    ) -> tuple[dict[str, list[Answer]], dict[str, str]]:
        """Returns the replies by model, and why each of the other models gave none."""
        kept, models = await job.checkpoints(), job.args.models
        keys = {name: [f"reply {name} {n}" for n in range(len(requests))] for name in models}
        answered = sum(key in kept for own in keys.values() for key in own)
        job.report(answered, len(models) * len(requests), advanced=False)

        async def keep(key: str, outcome: TimedReply | ModelAtFault) -> None:
            kept[key] = answer_of(message_of(outcome))
            await job.save_checkpoint(key, kept[key])

        async def unanswered(model: Submission, after: int) -> list[Question]:
            return [
                Question(number, requests[number], partial(keep, key))
                for number, key in enumerate(keys[model.submission_id])
                if number > after and key not in kept
            ]

        absent = await self._asker.ask_all(job, job.args.payer, models, unanswered)
        present = [name for name in models if name not in absent]
        return {name: [kept[key] for key in keys[name]] for name in present}, absent

    async def _judge(
        self,
        job: Job[TournamentArgs],
        judge: Judge,
        topic: Topic,
        requests: Sequence[ChatRequest],
        replies: dict[str, list[Answer]],
        absent: dict[str, str],
    ) -> Done:
        met = list(pairings(sorted(replies), len(requests)))
        messages = [
            [message.for_template() for message in request.with_scene()] for request in requests
        ]
        duels = [
            Duel(
                messages=messages[n],
                tools=requests[n].tools,
                replies=(replies[a][n], replies[b][n]),
            )
            for n, a, b in met
        ]
        saved = await job.checkpoints()
        keys = [f"battle {judge.name} {n} {a} {b}" for n, a, b in met]
        kept = KeptMarks(
            {n: Mark(**saved[key]) for n, key in enumerate(keys) if key in saved},
            lambda n, mark: job.save_checkpoint(keys[n], mark.model_dump(exclude={"comment"})),
        )
        try:
            marks = await judge.compare(
                topic, duels, lambda at: job.report(at.done, at.total), kept
            )
        except StageError as error:
            # Its client has already retried.
            raise error if error.failure.waiting_on else Hopeless(error.failure) from None
        clusters = [cluster_of(request.opening()) for request in requests]
        votes = [
            JudgeVote(a, b, mark.value, clusters[n])
            for (n, a, b), mark in zip(met, marks, strict=True)
            if mark.value is not None
        ]
        validation = await judge.validation(TOPIC, topic)
        outcome = Outcome(
            judge=judge.name,
            standings=placings(votes),
            pairs=pair_scores(votes),
            unjudged=len(met) - len(votes),
            undecided=Counter(
                name
                for (_, *names), mark in zip(met, marks, strict=True)
                for name in names
                if mark.value is None
            ),
            forfeits=sum(mark.refused for mark in marks if mark.value is not None),
            absent=absent,
            **vars(validation),
        )

        async def refit(connection: Connection) -> None:
            results, names = await add_votes(connection, job.id, judge.name, votes)
            undecided = await undecided_by(connection, judge.name)
            standings = await asyncio.to_thread(
                judge_standings, results, names, undecided, judge.name, validation
            )
            await replace_standings(connection, standings)

        return Done(describe_outcome(outcome, len(votes)), outcome, refit)
