"""What the loop's users got done. A run fails if any of it never happened."""

from collections import Counter

from tests.chaos.loop.checks import PRIVATE_TABLES, counted_usage, usage_bounds
from tests.chaos.loop.ledger import GATES


def exercised(evidence, ledger, *, real):
    replies = Counter(call.model for call in ledger.calls if call.outcome == "replied")
    verdicts = Counter((e["gate"], e["verdict"]) for e in evidence.of("gate.decided"))
    states = {e["submission_id"]: e["state"] for e in evidence.of("promotion.changed")}
    ends = Counter(
        (contest.kind, states.get(model, "waiting"))
        for model, contest in ledger.contests.items()
        if contest.ended
    )
    health = Counter((e["from"], e["to"]) for e in evidence.of("health.changed"))
    has_predictor = {
        model
        for model, row in evidence.records.items()
        if (row["record"]["spec"].get("model_repo") or "").startswith("/")
    }
    return {
        **{f"replies by {p}": replies[ledger.cast[p]] for p in ("route", "shaky", "blend")},
        **({"real replies": sum(replies[model] for model in has_predictor)} if real else {}),
        "fallbacks": sum(row["passed_over"] for row in evidence.usage),
        **{f"{g} {v}": verdicts[g, v] for g in GATES for v in ("passed", "refused")},
        "promoted": ends["better", "promoted"],
        "left waiting": ends["equal", "waiting"],
        "rolled back for failures": ends["failing", "rolled_back"],
        "rolled back for thumbs": ends["disliked", "rolled_back"],
        "sleeps": sum(count for (_, to), count in health.items() if to == "asleep"),
        "wakes": sum(n for (was, to), n in health.items() if was == "asleep" and to),
        "evaluations": sum(bool(exam.result) for exam in ledger.exams),
        "webhook deliveries": sum(len(set(taken)) for taken in ledger.hooks.values()),
        "webhook retries": ledger.hooks_refused,
        "forgotten users": len(ledger.forgotten),
        "deleted conversations": sum(e["conversations"] for e in _deletions(evidence)),
        "deleted comments": sum(e["comments"] for e in _deletions(evidence)),
        # The search for forgotten text has to find the text of users who stayed.
        **{f"texts kept in {t}": len(evidence.texts.get(t, ())) for t in sorted(PRIVATE_TABLES)},
    }


def _deletions(evidence):
    return evidence.of("conversations.deleted")


def chat_figures(evidence, ledger):
    (least, most), counted = usage_bounds(ledger), counted_usage(evidence, ledger)
    requests = [sum(each["requests"] for each in t.values()) for t in (least, counted, most)]
    return {
        "endpoint_chats": Counter(call.outcome[:9] for call in ledger.calls),
        "usage": dict(zip(("least", "counted", "most"), requests, strict=True)),
    }
