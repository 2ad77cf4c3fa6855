"""Evaluations of models whose right answers are known."""

import time

from tests.chaos.loop.ledger import CASES, Exam


async def evaluate(team, _plan, number, _dice):
    cast = team.cast
    passes = {cast["careful-examinee"]: CASES, cast["careless-examinee"]: CASES // 2}
    # These may be killed or fail meanwhile. A real model's weights are random.
    is_real = "generation_params" in team.managed("route")
    passes |= {cast["route"]: 0 if is_real else CASES, cast["shaky"]: CASES}
    team.ledger.exams.append(exam := Exam(passes, time.time()))
    body = {"dataset": "faq", "models": list(passes), "max_tokens": 4}
    made = await team.client.call("POST", "evaluations", body, key="exams", once=f"exam-{number}")
    exam.result = await team.client.until(
        f"evaluations/{made['id']}", lambda found: found["status"] in ("done", "failed")
    )
    exam.ended = time.time()
