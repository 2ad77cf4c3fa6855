"""The checker's rules for weights and services: none deleted while held, none left unheld."""

from collections import Counter, defaultdict


def service_of(row):
    return (row["record"]["service"] or {}).get("name") or row["resource_name"]


def services_of(row):
    """A blend has those of its members, and a hosted model has none."""
    if members := (row["record"]["service"] or {}).get("members"):
        return {member["name"] for member in members if member and member["name"]}
    return set() if row["record"]["spec"].get("hosted") else {service_of(row)}


def times_killed(evidence, killed_services):
    """For each submission, how often a service that it has held was killed."""
    changes = evidence.of("resource.changed")
    held = {(e["submission_id"], e["name"]) for e in changes if e["kind"] == "service"}
    kills = Counter()
    for submission_id, name in held:
        kills[submission_id] += killed_services[name]
    return kills


def holder_violations(evidence, killed_services):
    holders = defaultdict(set)  # (kind, name) -> submission ids, by the event log
    yield from _replay(evidence, holders)
    yield from _services(evidence, holders)
    yield from _weights(evidence, holders)
    kills = times_killed(evidence, killed_services)
    for lost in evidence.of("service.lost"):
        if not kills[lost["submission_id"]]:
            yield f"deleted while live: {lost['submission_id']} lost its service: {lost['reason']}"


def _replay(evidence, holders):
    deleting = set()
    for event in evidence.of("resource.changed"):
        place, who, change = (event["kind"], event["name"]), event["submission_id"], event["change"]
        if change in ("making", "joined"):
            holders[place].add(who)
            if place in deleting:
                yield f"deleted while live: {who} took {place} after its deletion had begun"
        elif change == "left":
            holders[place].discard(who)
            if not holders[place]:
                yield f"left behind: {who} was the last to hold {place}, and did not delete it"
        elif change == "deleting":
            deleting.add(place)
            if others := holders[place] - {who}:
                yield f"deleted while live: {who} deleted {place}, which {sorted(others)} held"
        elif change == "deleted":
            deleting.discard(place)
            holders[place].clear()


def _services(evidence, holders):
    yield from (f"two services: {name} had two at once" for name in evidence.twins)
    served = defaultdict(set)
    for submission_id, row in evidence.records.items():
        if row["status"] == "deployed":
            for name in services_of(row):
                served[name].add(submission_id)
    held = {name for (kind, name), ids in holders.items() if kind == "service" and ids}
    for name in served.keys() | evidence.services.keys() | held:
        running, ids = evidence.services[name], served[name]
        may_sleep = any(evidence.records[i]["record"]["spec"].get("sleep_after_s") for i in ids)
        if running != bool(ids) and (running or not may_sleep):
            kind = "left behind" if running else "deleted while live"
            yield f"{kind}: {name} has {running} processes for {sorted(ids)}"
        if holders["service", name] != ids:
            yield f"holders: {name} serves {sorted(ids)}, not {sorted(holders['service', name])}"


def _artifacts(row):
    whole = row["record"]["artifacts"] or {}
    for part in filter(None, whole.get("members", [whole])):
        yield from ((kind, part[kind]) for kind in ("model", "reward") if part[kind])


def _weights(evidence, holders):
    for (kind, name), ids in holders.items():
        for gone in (each for each in ids if evidence.records[each]["status"] == "torndown"):
            yield f"holders: {gone} is torndown, but holds the {kind} {name}"
    held = {name for (kind, name), ids in holders.items() if kind != "service" and ids}
    for name in {key.partition("/")[0] for _, key in evidence.objects} - held:
        yield f"left behind: S3 has {name}/, which nobody holds"
    stored = Counter()
    for (bucket, key), size in evidence.objects.items():
        if not key.endswith("/modelyard-manifest.json"):
            stored[bucket, "/".join(key.split("/")[:2]) + "/"] += size
    for submission_id, row in evidence.records.items():
        for kind, artifact in _artifacts(row):
            prefix = artifact["prefix"]
            if stored[artifact["bucket"], prefix] != artifact["size_bytes"]:
                yield f"deleted while live: {submission_id} lacks files in {prefix}"
            if submission_id not in holders[kind, prefix.partition("/")[0]]:
                yield f"holders: {submission_id} uses {prefix}, but does not hold it"
