"""The leaderboard, and voting on blind battles."""

from aiohttp import web

from service.arena.downloads import leaderboard_csv
from service.arena.operations.leaderboard import (
    LeaderboardFilter,
    LeaderboardQuery,
)
from service.arena.requests import BattleRequest, Vote
from service.arena.store.battles import AlreadyVoted
from service.arena.uses import Uses
from service.gateway.pages.chat import conversation_in, history_in
from service.web.dashboard.visit import PAGE_ROWS, Pages, Visit
from statemachine.inputs.validation import validate

pages = Pages[Uses]()


@pages.add("GET", "/leaderboard")
async def leaderboard_page(visit: Visit, use: Uses) -> web.Response:
    query = visit.query(LeaderboardQuery).model_copy(update={"limit": PAGE_ROWS})
    position = await use.events.head(visit.key)
    found = await use.leaderboard.page(visit.key, query, may_lag=True)
    verdicts = await use.leaderboard.recent_verdicts(visit.key)
    gone = [record.submission_id for record in found.items if record.status != "deployed"]
    return visit.render(
        "leaderboard.html",
        position=position,
        query=query,
        found=found,
        verdicts=verdicts,
        kinship=await use.kinship.of(visit.key, [each.submission_id for each in found.items]),
        retirements=await use.leaderboard.retired(visit.key, gone),
    )


@pages.add("GET", "/leaderboard.csv")
async def leaderboard_file(visit: Visit, use: Uses) -> web.Response:
    return await leaderboard_csv(
        await use.leaderboard.whole(visit.key, visit.query(LeaderboardFilter))
    )


@pages.add("GET", "/vote")
async def vote_page(visit: Visit, use: Uses) -> web.Response:
    position, serving = await use.events.head(visit.key), await use.battles.serving(visit.key)
    names = [e.name for e in await use.endpoints.all(visit.key) if visit.may.use(e.name, e.owner)]
    return visit.render("vote.html", position=position, serving=len(serving), endpoints=names)


@pages.add("POST", "/vote")
async def open_battle(visit: Visit, use: Uses) -> web.Response:
    form = visit.form
    options = {"endpoint": form["endpoint"] or None, "store": bool(form["store"]) or None}
    request = validate(BattleRequest, conversation_in(form).model_dump() | options)
    battle = await use.battles.start(visit.key, request)
    return visit.render(
        "battle.html",
        battle_id=battle.id,
        history=list(history_in(form)),
        message=form["message"],
        replies={"a": battle.reply_a, "b": battle.reply_b},
        result=None,
        truncated_tokens=battle.truncated_tokens,
    )


@pages.add("POST", "/vote/{id}")
async def vote(visit: Visit, use: Uses) -> web.Response:
    form, choice = visit.form, validate(Vote, {"winner": visit.form["winner"]})
    try:
        result = await use.battles.vote(visit.key, visit.path("id"), choice)
    except AlreadyVoted as refusal:  # The answer to this voter's first click was lost.
        if not refusal.own:
            raise
        result = refusal.own
    names = {"a": result.model_a, "b": result.model_b}
    return visit.render(
        "battle.html",
        battle_id=result.id,
        history=list(history_in(form)),
        message=form["message"],
        replies={side: form[f"reply_{side}"] for side in names},
        result=result,
        models={
            side: await use.submissions.record(visit.key, name) for side, name in names.items()
        },
    )
