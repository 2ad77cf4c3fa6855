"""The playground. The page holds the conversation, and sends all of it with each message."""

from typing import Any

from aiohttp import web
from pydantic import ValidationError

from service.web.api.chat import chat
from service.web.api.problems import Problem
from service.web.dashboard.visit import Form, Pages, Visit, problem_in
from statemachine.inputs.chat import ChatReply, best_first

pages = Pages()


def conversation_in(form: Form) -> dict[str, Any]:
    turns = [*zip(form.all("sender"), form.all("said"), strict=False), ("user", form["message"])]
    given = {name: form[name] for name in ("bot_name", "user_name", "memory", "prompt", "seed")}
    names = {"user": form["user_name"] or "User", "bot": "bot"}
    history = [{"sender": names.get(sender, sender), "message": said} for sender, said in turns]
    return {name: value for name, value in given.items() if value} | {"chat_history": history}


@pages.add("POST", "/submissions/{id}/chat")
async def take_turn(visit: Visit) -> web.Response:
    answer = await chat(visit.as_call(conversation_in(visit.form)))
    assert isinstance(answer.body, bytes)
    try:
        if answer.status == 200:
            reply = ChatReply.model_validate_json(answer.body)
            ranked = best_first(reply.candidates)
            return visit.render("turn.html", form=visit.form, reply=reply, ranked=ranked)
        problem = problem_in(answer)
    except ValidationError:
        detail = f"The model's service answered {answer.status}, and not with a reply. Try again."
        problem = Problem(title="Bad Gateway", status=502, code="bad_reply", detail=detail)
    return visit.render("notice.html", problem.status, problem=problem)
