"""Numbers and times in words. What was not measured is a dash."""

import json
import re
from datetime import UTC, datetime
from urllib.parse import quote

DASH = "\N{EN DASH}"
_FENCE = re.compile(r"\s*+(`{3,}+)([^`]*)")
_LISTING_PAGES = {
    "modelyard list": ("/submissions", "Submissions"),
    "modelyard workers": ("/#workers", "Overview"),
    **{
        f"modelyard {things} list": (f"/{things}", things.capitalize())
        for things in ("datasets", "endpoints", "evaluations", "judges", "tournaments", "webhooks")
    },
}


def duration(seconds: float | None) -> str:
    if seconds is None:
        return DASH
    if seconds < 0.9995:
        return f"{max(seconds, 0) * 1000:.0f} ms" if seconds > 0 else "0 s"
    if seconds < 59.95:
        return f"{seconds:.{2 if seconds < 9.995 else 1}f}".rstrip("0").rstrip(".") + " s"
    units = ((86400, "d"), (3600, "h"), (60, "min"), (1, "s"))
    whole = round(seconds)
    first = next(n for n, (length, _) in enumerate(units) if whole >= length)
    (large, large_name), (small, small_name) = units[first : first + 2]
    rest = whole % large // small
    return f"{whole // large} {large_name}" + (f" {rest} {small_name}" if rest else "")


def relative(moment: datetime) -> str:
    seconds = (datetime.now(UTC) - moment).total_seconds()
    for length, name in ((86400, "d"), (3600, "h"), (60, "min")):
        if abs(seconds) >= length:
            count = round(abs(seconds) / length)
            return f"{count} {name} ago" if seconds > 0 else f"in {count} {name}"
    return "just now" if seconds > -5 else "in under a minute"


def utc(moment: datetime, form: str = "%Y-%m-%d %H:%M:%S UTC") -> str:
    return moment.astimezone(UTC).strftime(form)


def number(value: float | None, digits: int = 0) -> str:
    return DASH if value is None else f"{value:,.{digits}f}"


def percent(share: float | None) -> str:
    return DASH if share is None else f"{share:.0%}"


def size(count: float) -> str:
    for unit in ("B", "kB", "MB", "GB"):
        if count < 999.5:
            return f"{count:.3g} {unit}" if count < 100 else f"{count:.0f} {unit}"
        count /= 1000
    return f"{count:,.1f} TB"


def words(name: str) -> str:
    return str(name).replace("_", " ")


def code_spans(message: object) -> list[str]:
    """Plain text and what stood between backticks, in turns."""
    return re.split(r"`([^`\n]+)`", str(message))


def listing_page(command: str) -> tuple[str, str] | None:
    """The address and title of the page that lists what this command does."""
    command, _, name = command.partition(" --name ")
    if (page := _LISTING_PAGES.get(command)) and name:
        return f"{page[0]}?name={quote(name, safe='')}", page[1]
    return page


def code_blocks(text: str) -> list[tuple[str, bool]]:
    """The parts of a text, each with whether it stood between fences. The last may be unclosed."""
    parts, lines, fence = list[tuple[str, bool]](), list[str](), ""
    for line in text.split("\n"):
        found = _FENCE.fullmatch(line)
        if found and not (fence and (found[2].strip() or len(found[1]) < len(fence))):
            parts.append(("\n".join(lines), bool(fence)))
            lines, fence = [], "" if fence else found[1]
        else:
            lines.append(line)
    return [part for part in (*parts, ("\n".join(lines), bool(fence))) if part[0]]


def pretty(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False)
