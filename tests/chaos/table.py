"""The result of chaos runs, as the table of docs/benchmarks.md."""

from collections import Counter


def table(total):
    done, chats, usage = Counter(total["exercised"]), total["endpoint_chats"], total["usage"]
    violations = Counter(each.split(": ")[1] for each in total["violations"])

    def verdicts(verdict):
        return sum(count for name, count in done.items() if name.endswith(f" {verdict}"))

    rows = {
        "submissions": [total["submissions"]],
        "injected faults, and kinds of them": [total["faults"], len(total["faults_by_kind"])],
        "events": [total["events"]],
        "repeated attempts": [total["repeated_attempts"]],
        "chats through endpoints": [sum(chats.values())],
        "of those, answered by a real predictor": [done["real replies"]],
        "of those, cut off with their API process or their stream's predictor": [
            chats.get("no answer", 0) + chats.get("broke off", 0)
        ],
        "times that a model was passed over for another": [done["fallbacks"]],
        "requests in usage: the least allowed, the count, and the most": list(usage.values()),
        "verdicts of gates: passed, and refused": [verdicts("passed"), verdicts("refused")],
        "challengers promoted, rolled back, and left waiting": [
            done["promoted"],
            done["rolled back for failures"] + done["rolled back for thumbs"],
            done["left waiting"],
        ],
        "wakes from sleep": [done["wakes"]],
        "evaluations": [done["evaluations"]],
        "events sent to webhooks": [done["webhook deliveries"]],
        "users forgotten": [done["forgotten users"]],
        "violations": [violations.total()],
        **{f"of those, `{kind}`": [count] for kind, count in sorted(violations.items())},
    }
    lines = [f"| {name} | {'; '.join(f'{n:,}' for n in each)} |" for name, each in rows.items()]
    return "\n".join(["| figure | sum |", "| --- | --- |", *lines])
