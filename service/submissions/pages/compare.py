"""Two submissions side by side, and their replies to one conversation."""

import asyncio
import secrets
from collections.abc import Iterator, Sequence

from aiohttp import web

from service.errors import NotFound, Refusal
from service.formats.suggestions import ids_like
from service.gateway.operations.chat import Target
from service.gateway.pages.chat import conversation_after
from service.gateway.user_chat import RolePlayChat
from service.submissions.operations.submissions import SubmissionSearch
from service.submissions.uses import Uses
from service.web.dashboard.visit import PAGE_ROWS, Form, Pages, Visit
from stages.chat.reply import ChatReply
from statemachine.inputs.validation import InvalidInput, UserInput
from statemachine.record import Record

pages = Pages[Uses]()

_MOST_TURNS = 1000


class Pair(UserInput):
    a: str = ""
    b: str = ""


@pages.add("GET", "/compare")
async def compare_page(visit: Visit, use: Uses) -> web.Response:
    async def search(text: str | None, limit: int) -> Sequence[Record]:
        wanted = SubmissionSearch(q=text)
        return (await use.submissions.browse(visit.key, wanted, before=None, limit=limit)).items

    position, pair = await use.events.head(visit.key), visit.query(Pair)
    names = [pair.a.strip(), pair.b.strip()]
    records, unknown = list[Record](), dict[str, list[str]]()
    for name in filter(None, names):
        try:
            records.append(await use.submissions.record(visit.key, name))
        except NotFound:
            unknown[name] = await ids_like(name, search)
    records = records if len(records) == len(names) else []
    # A live update leaves the choices alone.
    newest = [] if visit.wants_fragment else await search(None, PAGE_ROWS)
    return visit.render(
        "compare.html",
        404 if unknown and not visit.wants_fragment else 200,
        unknown=unknown,
        position=position,
        names=names,
        newest=newest,
        records=records,
        lead=await use.comparisons.compare(visit.key, names[1], names[0]) if records else None,
        differences=await use.submissions.diff(visit.key, names[1], names[0]) if records else [],
    )


def shared_conversation_in(form: Form) -> RolePlayChat:
    """Of each earlier pair of replies, both models hear the one that the visitor has kept."""

    def earlier() -> Iterator[tuple[str, str]]:
        for number, said in enumerate(form.all("said")):
            yield "user", said
            yield "bot", form[f"kept-{number}"]

    if len(form.all("said")) > _MOST_TURNS:
        message = f"A comparison is limited to {_MOST_TURNS:,} turns. Clear it."
        raise InvalidInput.of("", "too_long", message)
    return conversation_after(earlier(), form)


@pages.add("POST", "/compare/chat")
async def take_turn(visit: Visit, use: Uses) -> web.Response:
    form, asked = visit.form, shared_conversation_in(visit.form)
    if asked.seed is None:  # With one seed, two models that are alike say the same.
        asked = asked.model_copy(update={"seed": secrets.randbelow(2**31)})

    async def answer(name: str) -> ChatReply | Refusal:
        try:
            return await use.chat.reply(visit.key, Target(name, is_endpoint=False), asked.chat())
        except Refusal as refusal:
            return refusal

    names = form["a"], form["b"]
    answers = await asyncio.gather(*map(answer, names))
    if isinstance(answers[0], Refusal) and isinstance(answers[1], Refusal):
        raise answers[0]
    return visit.render(
        "compare/turn.html",
        form=form,
        number=len(form.all("said")),
        sides=[
            (name, None, str(got)) if isinstance(got, Refusal) else (name, got, None)
            for name, got in zip(names, answers, strict=True)
        ],
    )
