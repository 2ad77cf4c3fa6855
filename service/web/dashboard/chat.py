"""The playground. The page holds the conversation, and sends all of it with each message."""

from collections.abc import Iterable, Iterator

from aiohttp import web

from service.operations.chat import ChatOperations, Target
from service.web.dashboard.visit import Form, Pages, Visit
from statemachine.inputs.chat import AttributedReply, UserChat, best_first
from statemachine.inputs.validation import validate

pages = Pages()

_SETTINGS = ("bot_name", "user_name", "memory", "prompt", "seed", "chat_template_kwargs")


def history_in(form: Form) -> Iterator[tuple[str, str]]:
    return zip(form.all("sender"), form.all("said"), strict=False)


def conversation_in(form: Form) -> UserChat:
    return conversation_after(history_in(form), form)


def conversation_after(earlier: Iterable[tuple[str, str]], form: Form) -> UserChat:
    """Each earlier turn is a sender, `user` or `bot`, and what it said."""
    turns = [*earlier, ("user", form["message"])]
    given = {name: form[name] for name in _SETTINGS}
    # A sender only tells the bot from the user. A long name would be copied into every turn.
    names = {"user": "not user" if form["bot_name"] == "user" else "user"}
    history = [{"sender": names.get(sender, sender), "message": said} for sender, said in turns]
    fields = {name: value for name, value in given.items() if value}
    return validate(UserChat, fields | {"chat_history": history})


@pages.add("POST", "/submissions/{id}/chat")
async def take_turn(visit: Visit, *, chat: ChatOperations) -> web.Response:
    target = Target(visit.path("id"), is_endpoint=False)
    return shown_turn(
        visit, await chat.reply(visit.key, target, conversation_in(visit.form)), target
    )


def shown_turn(visit: Visit, reply: AttributedReply, target: Target) -> web.Response:
    ranked = best_first(reply.candidates)
    sources = [
        name for name in (reply.submission_id, reply.member_id) if name and name != target.name
    ]
    return visit.render("turn.html", form=visit.form, reply=reply, ranked=ranked, sources=sources)
