"""The leaderboard, and voting on blind battles."""

from aiohttp import web

from service.operations.battles import BattleOperations
from service.operations.events import EventOperations
from service.operations.leaderboard import (
    LeaderboardFilter,
    LeaderboardOperations,
    LeaderboardQuery,
)
from service.operations.submissions import SubmissionOperations
from service.web.dashboard.chat import conversation_in
from service.web.dashboard.visit import PAGE_ROWS, Pages, Visit
from service.web.downloads import leaderboard_csv
from statemachine.inputs.requests import Vote
from statemachine.inputs.validation import validate

pages = Pages()


@pages.add("GET", "/leaderboard")
async def leaderboard_page(
    visit: Visit, *, leaderboard: LeaderboardOperations, events: EventOperations
) -> web.Response:
    query = visit.query(LeaderboardQuery).model_copy(update={"limit": PAGE_ROWS})
    position = await events.head(visit.key)
    found = await leaderboard.page(visit.key, query, may_lag=True)
    return visit.render("leaderboard.html", position=position, query=query, found=found)


@pages.add("GET", "/leaderboard.csv")
async def leaderboard_file(visit: Visit, *, leaderboard: LeaderboardOperations) -> web.Response:
    return await leaderboard_csv(await leaderboard.whole(visit.key, visit.query(LeaderboardFilter)))


@pages.add("GET", "/vote")
async def vote_page(
    visit: Visit, *, battles: BattleOperations, events: EventOperations
) -> web.Response:
    position, serving = await events.head(visit.key), await battles.serving(visit.key)
    return visit.render("vote.html", position=position, serving=len(serving))


@pages.add("POST", "/vote")
async def open_battle(visit: Visit, *, battles: BattleOperations) -> web.Response:
    battle = await battles.start(visit.key, conversation_in(visit.form))
    replies = {"a": battle.reply_a, "b": battle.reply_b}
    return visit.render("battle.html", battle_id=battle.id, replies=replies, result=None)


@pages.add("POST", "/vote/{id}")
async def vote(
    visit: Visit, *, battles: BattleOperations, submissions: SubmissionOperations
) -> web.Response:
    choice = validate(Vote, {"winner": visit.form["winner"]})
    result = await battles.vote(visit.key, visit.path("id"), choice)
    names = {"a": result.model_a, "b": result.model_b}
    return visit.render(
        "battle.html",
        battle_id=result.id,
        replies={side: visit.form[f"reply_{side}"] for side in names},
        result=result,
        models={side: await submissions.record(visit.key, name) for side, name in names.items()},
    )
