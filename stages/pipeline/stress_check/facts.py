"""Counts the flaws in the replies that the check has got anyway."""

import asyncio
from collections.abc import Sequence
from itertools import cycle

from stages.chat.flaws import flaws_of
from stages.chat.reply import ChatReply
from stages.pipeline.stress_check.client import Call, Client
from stages.pipeline.stress_check.conversations import bounded, short_questions
from stages.processes.tasks import cancelling
from statemachine.inputs.generation import GenerationParams
from statemachine.results.reply_facts import Flaw, ReplyFacts


async def reply_facts(
    calls: Sequence[Call], client: Client, params: GenerationParams, lowered: GenerationParams
) -> ReplyFacts:
    """`params` are the submission's, and `lowered` those that the calls had."""
    replies = [_flaws(call, call.reply) for call in calls if call.reply]
    # The check's own low limit cuts sound replies too. Such a reply counts as cut only if the model
    # does not end its answer to a short question either.
    cut = [flaws for flaws in replies if "at_limit" in flaws and not {"loops", "noise"} & {*flaws}]
    if cut and lowered.max_output_tokens != params.max_output_tokens:
        room = {"max_output_tokens": bounded(params).max_output_tokens}
        questions = short_questions(lowered.model_copy(update=room))
        short = [Call(request) for request in questions[: len(cut)]]
        sending = [asyncio.create_task(client.send(call)) for call in short]
        async with cancelling(sending):
            await asyncio.gather(*sending)
        for flaws, call in zip(cut, cycle(short)):
            if call.reply and "at_limit" not in _flaws(call, call.reply):
                flaws.remove("at_limit")
    return ReplyFacts.of(replies)


def _flaws(call: Call, reply: ChatReply) -> list[Flaw]:
    return flaws_of(reply.candidates[0], call.request.user_name, reply.ranked_by)
