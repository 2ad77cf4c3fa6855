"""The leaderboard, and voting on blind battles."""

from aiohttp import web

from service.web.api.battles import start_battle, vote_on_battle
from service.web.api.leaderboard import LeaderboardQuery, export_leaderboard, leaderboard_page
from service.web.dashboard.chat import conversation_in
from service.web.dashboard.visit import PAGE_ROWS, Pages, Visit

pages = Pages()


@pages.add("GET", "/leaderboard")
async def leaderboard(visit: Visit) -> web.Response:
    query = visit.query(LeaderboardQuery).model_copy(update={"limit": PAGE_ROWS})
    position = await visit.parts.events.head()
    found = await leaderboard_page(visit.parts, query)
    return visit.render("leaderboard.html", position=position, query=query, found=found)


pages.add("GET", "/leaderboard.csv")(export_leaderboard)


@pages.add("GET", "/vote")
async def vote_page(visit: Visit) -> web.Response:
    position = await visit.parts.events.head()
    serving = len(await visit.parts.battles.serving())
    return visit.render("vote.html", position=position, serving=serving)


@pages.add("POST", "/vote")
async def open_battle(visit: Visit) -> web.Response:
    battle = await start_battle(visit.as_call(conversation_in(visit.form)))
    replies = {"a": battle.reply_a, "b": battle.reply_b}
    return visit.render("battle.html", battle_id=battle.id, replies=replies, result=None)


@pages.add("POST", "/vote/{id}")
async def vote(visit: Visit) -> web.Response:
    form, parts = visit.form, visit.parts
    result = await vote_on_battle(visit.as_call({"winner": form["winner"]}))
    table, names = await parts.ratings.recent(), {"a": result.model_a, "b": result.model_b}
    return visit.render(
        "battle.html",
        battle_id=result.id,
        replies={side: form[f"reply_{side}"] for side in names},
        result=result,
        models={side: table.record(await parts.submissions.get(n)) for side, n in names.items()},
    )
