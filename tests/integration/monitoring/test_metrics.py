"""/metrics, and the dashboard, alerts and page that name what is in it."""

import json
import re
from pathlib import Path

import asyncpg
import yaml

from service.fleet.kafka_watch import KafkaWatch
from service.fleet.store.figures import GroupLag, Window
from tests.integration.gateway.fleet import who_answers
from tests.integration.monitoring.scrapes import Scrape
from tests.ports import free_ports
from tests.yard import eventually

ROOT = Path(__file__).parents[3]
MONITORING = ROOT / "k8s/monitoring"
PAGE = ROOT / "docs/reference/metrics.md"
TARGET_LABELS = {"job", "pod"}  # which Prometheus adds


def alerts():
    groups = yaml.safe_load((MONITORING / "operator/alerts.yaml").read_text())["spec"]["groups"]
    return [rule for group in groups for rule in group["rules"]]


def queries():
    """Each PromQL expression, and the labels that the text shown with it refers to."""
    for alert in alerts():
        yield alert["expr"], re.findall(r"\$labels\.(\w+)", str(alert["annotations"]))
    for panel in json.loads((MONITORING / "base/dashboard.json").read_text())["panels"]:
        for target in panel.get("targets", []):
            yield target["expr"], re.findall(r"{{(\w+)}}", target["legendFormat"])


def unknown_names(expression, shown_labels, scrape):
    grouping = r"\b(?:by|on) \((.*?)\)"
    wanted = {*shown_labels, *re.findall(r"\w+", " ".join(re.findall(grouping, expression)))}
    keywords = r"\b(sum|min|max|and|or|unless|group_left)\b"
    selectors = re.sub(rf"{grouping}|\[.*?\]|\w+\s*(?=\()|{keywords}", "", expression)
    known = set(TARGET_LABELS)
    for name, matchers in re.findall(r"\b([a-z_]\w*)(?:{(.*?)})?", selectors):
        if not (series := scrape.series(name)):
            yield name
        known.update(*(sample.labels for sample in series))
        for label, operator, value in re.findall(r'(\w+)([=!~]+)"(.*?)"', matchers):
            wanted.add(label)
            exact = operator == "=" and label not in TARGET_LABELS
            if exact and not scrape.series(name, **{label: value}):
                yield value
    yield from wanted - known


async def scrape_when(yard, condition):
    async def ready():
        return scrape if condition(scrape := await Scrape.of(yard)) else None

    return await eventually(ready)


async def test_three_roles_count_their_work_and_have_every_metric_that_is_named(start_kafka_yard):
    api, manager, worker = [
        await start_kafka_yard(roles=[role], scoring=False) for role in ("api", "manager", "worker")
    ]
    await who_answers(api, await api.deploy())
    await api.wait(await api.submit(model_name="bad-preflight"), "failed")

    of_api = await scrape_when(
        api, lambda s: s.sum("dependency_up") == 2 and s.sum("fleet_outbox_events") == 0
    )
    of_manager = await scrape_when(manager, lambda s: s.sum("submissions_failed_total"))
    of_worker = await scrape_when(worker, lambda s: s.sum("attempts_total") == 6)

    assert of_api.sum("transitions_total") == of_api.sum("transitions_total", to="validating") == 2
    assert of_api.sum("http_requests_total", route="/api/v1/submissions", status="201") == 2
    assert of_manager.sum("transitions_total") == 6
    assert of_manager.sum("submissions_failed_total", fault="submission") == 1
    assert of_worker.sum("attempts_total", stage="preflight", outcome="failed") == 1
    assert of_worker.sum("attempt_duration_seconds_count") == 5
    assert of_worker.sum("worker_slots", stage="preflight") == 4
    assert of_worker.sum("fleet_submissions") is None
    for scrape in (of_api, of_manager):
        assert scrape.sum("fleet_submissions", state="deployed") == 1
        assert scrape.sum("fleet_slots", stage="preflight") == 4

    everything = Scrape("")
    for yard in (api, manager, worker):
        scrape = await Scrape.of(yard)
        everything.samples += scrape.samples
        everything.families += scrape.families
    assert everything.sum("events_published_total") >= await api.stores.events.head()
    for expression, shown_labels in queries():
        assert list(unknown_names(expression, shown_labels, everything)) == [], expression
    mistaken = 'max by (stge) (rate(modelyard_role{role="apy"}[5m])) > modelyard_rol'
    assert set(unknown_names(mistaken, [], everything)) == {"stge", "apy", "modelyard_rol"}

    rows = {row(family) for family in everything.families if family.samples}
    listed = set(re.findall(r"^\| `modelyard_.*", PAGE.read_text(), re.MULTILINE))
    assert listed == {line for line in rows if line.startswith("| `modelyard_")}


def row(family):
    name = family.name + "_total" * (family.type == "counter")
    labels = ", ".join(f"`{name}`" for name in sorted(family.samples[0].labels.keys() - {"le"}))
    return f"| `{name}` | {family.type} | {labels} | {family.documentation} |"


def test_every_alert_is_on_the_page():
    listed = re.findall(r"^\| `(Modelyard\w+)` \| (\w+)", PAGE.read_text(), re.MULTILINE)

    assert listed == [(alert["alert"], alert["labels"]["severity"]) for alert in alerts()]


async def test_nothing_that_a_client_chooses_becomes_a_label(start_yard):
    yard = await start_yard(roles=["api"])
    submission_id = await yard.submit("acme/peculiar", model_name="peculiar")
    for method, path in [
        ("GET", f"/api/v1/submissions/{submission_id}"),
        ("POST", f"/api/v1/submissions/{submission_id}/peculiar"),
        ("GET", "/api/peculiar"),
        ("PROPFIND", "/healthz"),
    ]:
        async with yard.session.request(method, yard.url + path):
            pass

    scrape = await Scrape.of(yard)

    assert not re.search("peculiar|PROPFIND", str(scrape.samples))
    assert scrape.sum("http_requests_total") == 5
    assert scrape.sum("http_requests_total", status="405") == 1


async def test_the_lag_is_what_the_managers_have_yet_to_commit(start_kafka_yard):
    yard = await start_kafka_yard(roles=["api"], kafka_partitions=1)
    await yard.publish("submissions", *[{"model_repo": "acme/chat"}] * 5)
    async with yard.group_member("inbox", "submissions") as (consumer, partition):
        await consumer.commit({partition: 2})

    async def read():
        await (watch := KafkaWatch(yard.cluster)).run_once()
        lags = (await yard.stores.fleet_monitor(watch).fleet()).kafka.lags
        return [lag for lag in lags if lag.messages]

    assert await eventually(read) == [GroupLag("inbox", "submissions", 3)]


async def test_without_its_broker_it_says_so_and_counts_what_waits(start_yard):
    [closed] = free_ports(1)
    yard = await start_yard(roles=["api"], kafka_bootstrap=f"127.0.0.1:{closed}")
    await yard.submit()

    scrape = await scrape_when(yard, lambda s: s.sum("dependency_up", dependency="kafka") == 0)

    assert scrape.sum("dependency_up", dependency="postgresql") == 1
    assert scrape.sum("fleet_outbox_events") == await yard.stores.events.head() > 0
    assert scrape.sum("fleet_consumer_lag_messages") is None
    await (watch := KafkaWatch(yard.cluster)).run_once()
    overview = await yard.stores.fleet_monitor(watch).overview(Window.HOUR)
    assert str(closed) in overview.fleet.kafka.error


async def test_without_its_database_it_says_so_and_keeps_its_own_counts(
    start_yard, postgres_server, database_url
):
    yard = await start_yard(roles=["api"])
    await yard.submit()
    administrator = await asyncpg.connect(postgres_server.url)
    await administrator.execute(f"DROP DATABASE {database_url.rpartition('/')[2]} WITH (FORCE)")
    await administrator.close()

    scrape = await Scrape.of(yard)

    assert scrape.sum("dependency_up", dependency="postgresql") == 0
    assert (scrape.sum("transitions_total"), scrape.sum("fleet_submissions")) == (1, None)
