"""The checker's rules for chat, gates, promotion, evaluations, webhooks, forgetting and usage.

Like the rest of the checker, it shares no code with Modelyard.
"""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from itertools import pairwise

from tests.chaos.loop.ledger import (
    CASES,
    GATES,
    MIN_BATTLES,
    PROMOTION_RISK,
    STEP_REPLIES,
    STEP_S,
    WEBHOOKS,
)

SHARES = (0.25, 0.5, 0.9, 1)
UNWRITTEN_S = 5
"""A killed API process may lose the counts of this long, and of a database fault just before."""
RECONNECT_S = 15
_MOST_TOKENS = 140
_LEAST_HARM = 3
PRIVATE_TABLES = {"conversations", "feedback", "responses", "dataset_cases", "evaluation_replies"}


def loop_violations(evidence, ledger, killed_services):
    yield from (f"stuck: the users' {activity} did not end" for activity in ledger.unfinished)
    yield from (f"caller error: in {surprise}" for surprise in ledger.surprises)
    yield from _callers(evidence, ledger, killed_services)
    yield from _gates(evidence, ledger)
    yield from _promotions(evidence, ledger)
    yield from _evaluations(ledger)
    yield from _webhooks(evidence, ledger)
    yield from _texts(evidence, ledger)
    yield from _usage(evidence, ledger)
    yield from _usage_of_evaluations(evidence, ledger)


def _callers(evidence, ledger, harmed):
    """A chat dies with its API process, and a stream that has begun dies with its predictor."""
    changes = evidence.of("resource.changed")
    at_risk = {e["submission_id"].partition("/")[0] for e in changes if e["name"] in harmed}
    errors = Counter()
    for call in ledger.calls:
        was_killed = any(call.sent - 1 <= at <= call.ended for at in ledger.kills[call.api])
        if not (
            call.outcome == "replied"
            or (call.outcome == "no answer" and was_killed)
            or (call.outcome == "broke off" and call.model in at_risk)
        ):
            errors[call.endpoint, call.outcome] += 1
    for (endpoint, outcome), count in errors.items():
        yield f"caller error: {count} chats with {endpoint} got {outcome}"


def _gates(evidence, ledger):
    passed, uses = defaultdict(set), Counter()
    for event in evidence.log:
        if (model := event["subject"]) not in ledger.flaws:
            continue
        flaw = ledger.flaws[model]
        if event["type"] == "gate.decided":
            gate, has_passed = event["gate"], event["verdict"] == "passed"
            if has_passed == (gate == flaw):
                yield f"gate: {gate} wrongly {event['verdict']} {model}: {event['reason']}"
            if has_passed:
                passed[model].add(gate)
                uses[model, gate] += 1
                is_asked = GATES[gate]["type"] in ("approval", "webhook")
                if is_asked and uses[model, gate] > ledger.consents[model, gate]:
                    yield f"gate: {gate} passed {model} though nobody had said so"
        elif event["type"] == "status.changed" and event["to"] != "pending":
            due = GATES.keys() & set(evidence.records[model]["record"]["spec"]["tags"])
            missing = due - passed.pop(model, set())
            if event["to"] == "deployed" and missing:
                yield f"gate: {model} was deployed past {', '.join(sorted(missing))}"


def shows_a_lead(votes):
    """At any point, by the likelihood ratio at its best, which no valid test can exceed."""
    wins = 0
    for count, won in enumerate(votes, start=1):
        wins += won
        ratio = sum(n * math.log(2 * n / count) for n in (wins, count - wins) if n)
        if count >= MIN_BATTLES and 2 * wins > count and ratio >= -math.log(PROMOTION_RISK):
            return True
    return False


def _promotions(evidence, ledger):
    changes = defaultdict(list)
    for event in evidence.of("promotion.changed"):
        changes[event["submission_id"]].append(event)
    for model in changes.keys() - ledger.contests.keys():
        yield f"promotion: {model} was no challenger"
    for model, contest in ledger.contests.items():
        stored = [row for row in evidence.votes if row["model_a"] == model]
        counted = sorted((row["battle_id"], row["winner"] == "a") for row in stored)
        if contest.ended and counted != sorted(contest.votes.items()):
            yield f"lost or doubled: {model} has {len(stored)} of {len(contest.votes)} votes"
        steps = [each for each in changes[model] if each["state"] in ("stepping", "promoted")]
        yield from _steps(model, steps, stored, ledger)
        for change in changes[model]:
            state, harm = change["state"], sum(at <= change["time"] for at in contest.harm)
            if state == "promoted" and contest.kind != "better":
                yield f"promotion: {model} was promoted, though it is {contest.kind}"
            if state == "stopped" or (state == "rolled_back" and harm < _LEAST_HARM):
                yield f"rollback: {model} did no harm, but was {state}: {change['reason']}"


def _steps(model, steps, votes, ledger):
    if not steps:
        return
    if not shows_a_lead([v["winner"] == "a" for v in votes if v["time"] <= steps[0]["time"]]):
        yield f"promotion: {model} took traffic before its votes showed a lead"
    if (shares := tuple(step["share"] for step in steps)) != SHARES[: len(steps)]:
        yield f"promotion: {model} went through the shares {shares}"
    endpoint = ledger.contests[model].endpoint
    calls = [c for c in ledger.calls if c.endpoint == endpoint and c.model in (model, None)]
    for began, ended in pairwise(step["time"] for step in steps):
        replies = sum(call.sent <= ended and call.ended >= began for call in calls)
        # An event is timed a moment after the decision that it tells of.
        if replies < STEP_REPLIES or ended - began < STEP_S / 2:
            yield f"promotion: {model} left a step after {replies} replies in {ended - began:.1f} s"


def _evaluations(ledger):
    for exam in (exam for exam in ledger.exams if exam.result):
        found = {m["submission_id"]: (m["passed"], m["cases"]) for m in exam.result["models"]}
        expected = {model: (passes, CASES) for model, passes in exam.passes.items()}
        if (exam.result["status"], found) != ("done", expected):
            yield f"evaluation: {exam.result['id']} found {found}: {exam.result['reason']}"


def due_to(name, log):
    """The positions of the events that a webhook has to get."""
    made = next(e["position"] for e in log if e["type"] == "webhook.changed" and e["name"] == name)
    wanted = WEBHOOKS[name]
    return [
        event["position"]
        for event in log[made:]
        if event["type"] in wanted or event["type"].partition(".")[0] in wanted
    ]


def _webhooks(evidence, ledger):
    yield from (f"webhook: a wrong signature on {each}" for each in ledger.forged)
    for name in WEBHOOKS:
        due, taken = due_to(name, evidence.log), list(dict.fromkeys(ledger.hooks[name]))
        if lost := sorted(set(due) - set(taken)):
            yield f"webhook: {name} never got {len(lost)} events, from position {lost[0]}"
        elif taken != due:
            yield f"webhook: {name} got its events out of order, or some that were not its own"


def _texts(evidence, ledger):
    for place, texts in evidence.texts.items():
        if left := sorted(texts & ledger.forgotten.keys()):
            yield f"forgetting: {place} still has {', '.join(left)}"
        elif texts and place not in PRIVATE_TABLES:
            yield f"forgetting: users' text has leaked into {place}"


def _unwritten_since(killed_at, database_faults):
    since = killed_at - UNWRITTEN_S
    for began, ended in sorted(database_faults, key=lambda fault: -fault[1]):
        if began < killed_at and ended + RECONNECT_S > since:
            since = min(since, began - UNWRITTEN_S)
    return since


def usage_bounds(ledger):
    """The least and most requests and tokens, for each endpoint in each life of an API process."""
    least, most = defaultdict(Counter), defaultdict(Counter)
    lost_from = {
        api: [*(_unwritten_since(at, ledger.database_faults) for at in kills), math.inf]
        for api, kills in ledger.kills.items()
    }
    for call in ledger.calls:
        life = bisect_right(ledger.kills[call.api], call.sent)
        account = call.api, life, call.endpoint
        tokens = call.tokens if call.outcome == "replied" else (_MOST_TOKENS, _MOST_TOKENS)
        used = {"requests": 1, "prompt_tokens": tokens[0], "completion_tokens": tokens[1]}
        most[account].update(used)
        if call.outcome == "replied" and call.ended < lost_from.get(call.api, [math.inf])[life]:
            least[account].update(used)
    return least, most


def counted_usage(evidence, ledger):
    names = {key: name for name, key in ledger.keys.items() if name != "exams"}
    counted = defaultdict(Counter)
    for row in evidence.usage:
        if api := names.get(row["key_id"]):
            account = api, bisect_right(ledger.kills[api], row["last_at"]), row["endpoint"]
            fields = ("requests", "prompt_tokens", "completion_tokens")
            counted[account].update({field: row[field] for field in fields})
    return counted


def _usage(evidence, ledger):
    (least, most), counted = usage_bounds(ledger), counted_usage(evidence, ledger)
    for account in most.keys() | counted.keys():
        if not least[account] <= counted[account] <= most[account]:
            yield (
                f"usage: {account} has {dict(counted[account])}, and its clients counted "
                f"from {dict(least[account])} to {dict(most[account])}"
            )


def _usage_of_evaluations(evidence, ledger):
    """A killed worker may lose the counts of the evaluation under way."""
    kills = [at for role, times in ledger.kills.items() if "worker" in role for at in times]
    whole = [e for e in ledger.exams if e.result and not any(e.began < k < e.ended for k in kills)]
    examinees = {model for part, model in ledger.cast.items() if part.endswith("examinee")}
    counted = sum(
        row["requests"]
        for row in evidence.usage
        if row["key_id"] == ledger.keys["exams"] and row["submission_id"] in examinees
    )
    if not (least := len(whole) * len(examinees) * CASES) <= counted <= ledger.exam_replies:
        yield f"usage: evaluations have {counted} replies, not {least} to {ledger.exam_replies}"
