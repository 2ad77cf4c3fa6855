"""The template environment. Everything is escaped, and no template marks anything as safe."""

import shlex
from collections.abc import Iterable
from functools import partial
from urllib.parse import quote, urlencode

import jinja2
import yaml
from yarl import URL

from service.access.operations.logins import new_token
from service.arena.replies import describe_agreement
from service.formats.assignments import escaped, short_name, value_text
from service.formats.event_wording import describe_event, stage_news
from service.formats.wording import (
    LIGHT_CHECK_NOTE,
    counted,
    describe_gate,
    describe_median,
    describe_progress,
    describe_quantization,
    describe_routes,
    outage_advice,
    service_address,
)
from service.submissions.operations.seen import action_token, replicas_token
from service.web.dashboard import charts, formats
from service.web.dashboard.assets import Assets

_CURSORS = ("before", "after", "cursor")


def _link(url: URL, path: str | None = None, **changes: object) -> str:
    """The page's filters with some changed, from the first page unless a cursor is given."""
    kept = [(k, v) for k, v in url.query.items() if v and k not in (*changes, *_CURSORS)]
    query = urlencode(kept + [(k, v) for k, v in changes.items() if v is not None], safe=",")
    return f"{path or url.raw_path}?{query}".rstrip("?")


def load_templates(assets: Assets, packages: Iterable[str]) -> jinja2.Environment:
    with_templates = ["service.web.dashboard", *(f"{name}.pages" for name in packages)]
    templates = jinja2.Environment(
        loader=jinja2.ChoiceLoader([jinja2.PackageLoader(name) for name in with_templates]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"asset": assets.url, "link": _link, "nonce": new_token, "charts": charts}
    templates.globals["LIGHT_CHECK_NOTE"] = LIGHT_CHECK_NOTE
    templates.filters |= {
        "quantization": describe_quantization,
        "duration": formats.duration,
        "relative": formats.relative,
        "utc": formats.utc,
        "number": formats.number,
        "percent": formats.percent,
        "size": formats.size,
        "words": formats.words,
        "code_spans": formats.code_spans,
        "code_blocks": formats.code_blocks,
        "listing_page": formats.listing_page,
        "pretty": formats.pretty,
        "shell": shlex.quote,
        "agreement": describe_agreement,
        "action_token": action_token,
        "replicas_token": replicas_token,
        "escaped": escaped,
        "summary": lambda event: describe_event(event, formats.duration),
        "stage_news": lambda event: stage_news(event, formats.duration),
        "counted": counted,
        "progress": describe_progress,
        "median": partial(describe_median, duration=formats.duration),
        "outage_advice": outage_advice,
        "routes": describe_routes,
        "gate_settings": describe_gate,
        "address": service_address,
        "short_name": short_name,
        "as_value_of": lambda value, field: value_text(field, value),
        "page": lambda submission_id: f"/submissions/{quote(submission_id, safe='')}",
        "yaml": lambda value: yaml.safe_dump(value, sort_keys=False, allow_unicode=True),
        "yaml_line": lambda value: yaml.safe_dump(
            value, sort_keys=False, allow_unicode=True, default_flow_style=True, width=10**6
        ).strip(),
    }
    return templates
