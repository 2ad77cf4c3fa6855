"""Violations to plant in a sound run's report, each with the words that must then be reported."""

from dataclasses import replace

from tests.chaos.loop.checks import due_to


def _first(events, **fields):
    return next(event for event in events if fields.items() <= event.items())


def _challenger(report, kind):
    return next(name for name, each in report.ledger.contests.items() if each.kind == kind)


def _promotion(report, kind, **fields):
    changes = report.evidence.of("promotion.changed")
    return _first(changes, submission_id=_challenger(report, kind), **fields)


def _sound_model(report):
    return next(name for name, flaw in report.ledger.flaws.items() if not flaw)


def _verdict(report, **fields):
    return _first(report.evidence.of("gate.decided"), **fields)


def _a_late_call(report, **changes):
    """After the last kill, so that none excuses it."""
    last, later = report.ledger.calls[-1], report.evidence.log[-1]["time"] + 60
    report.ledger.calls.append(replace(last, sent=later, ended=later, **changes))


def _lose_every_vote(report):
    for vote in report.evidence.votes:
        vote["winner"] = "b"


def _forget_a_steps_replies(report):
    model = _challenger(report, "better")
    for call in report.ledger.calls:
        call.model = "another" if call.model == model else call.model


def _hurry_a_step(report):
    began = _promotion(report, "better", share=0.25)["time"]
    _promotion(report, "better", share=0.5).update(time=began + 0.1)


def _lose_a_delivery(report):
    lost, hooks = due_to("statuses", report.evidence.log)[3], report.ledger.hooks
    hooks["statuses"] = [position for position in hooks["statuses"] if position != lost]


def _scale_usage(report, key, field, factor):
    for row in report.evidence.usage:
        row[field] *= factor if row["key_id"] == report.ledger.keys[key] else 1


def _leave_text(report, place):
    report.evidence.texts[place].add(next(iter(report.ledger.forgotten)))


def _never_sleep(report):
    for event in report.evidence.of("health.changed"):
        event["to"] = "ready"


PLANTED = [
    ("got 503", lambda r: _a_late_call(r, outcome="503")),
    ("got no answer", lambda r: _a_late_call(r, outcome="no answer")),
    ("got broke off", lambda r: _a_late_call(r, outcome="broke off", model="unharmed")),
    ("caller error: in contest", lambda r: r.ledger.surprises.append("contest: 500")),
    ("did not end", lambda r: r.ledger.unfinished.append("contest")),
    ("deployed past", lambda r: _verdict(r, subject=_sound_model(r)).update(type="nothing")),
    ("wrongly passed", lambda r: _verdict(r, verdict="refused").update(verdict="passed")),
    ("wrongly refused", lambda r: _verdict(r, verdict="passed").update(verdict="refused")),
    ("nobody had said so", lambda r: r.ledger.consents.clear()),
    ("before its votes showed a lead", _lose_every_vote),
    ("81 of 80 votes", lambda r: r.evidence.votes.append(r.evidence.votes[0])),
    ("through the shares", lambda r: _promotion(r, "better", share=0.5).update(share=0.9)),
    ("left a step after", _forget_a_steps_replies),
    ("replies in 0.1 s", _hurry_a_step),
    ("was no challenger", lambda r: _promotion(r, "better").update(submission_id="stranger")),
    ("though it is failing", lambda r: _promotion(r, "failing").update(state="promoted")),
    ("did no harm", lambda r: _promotion(r, "better", share=1).update(state="rolled_back")),
    ("evaluation: ", lambda r: r.ledger.exams[0].result["models"][0].update(cases=13)),
    ("never got 1 events", _lose_a_delivery),
    ("out of order, or some", lambda r: r.ledger.hooks["decisions"].reverse()),
    ("wrong signature", lambda r: r.ledger.forged.append("/hooks/statuses")),
    ("responses still has", lambda r: _leave_text(r, "responses")),
    ("leaked into events", lambda r: r.evidence.texts["events"].add("secret-0-text")),
    ("usage: ('api-", lambda r: _a_late_call(r, outcome="replied")),
    ("usage: ('api-0'", lambda r: _scale_usage(r, "api-0", "requests", 2)),
    ("usage: ('api-1'", lambda r: _scale_usage(r, "api-1", "completion_tokens", 0.5)),
    ("usage: evaluations", lambda r: _scale_usage(r, "exams", "requests", 100)),
    ("not exercised: no sleeps", _never_sleep),
]
