"""The parts of docs/ that come from the code. `make docs` rewrites them; a test checks them."""

import re
from collections import defaultdict
from pathlib import Path

from service.cli.client_settings import ClientSettings
from service.settings import Settings
from service.web.api.app import OPERATIONS
from service.worker.stage_table import STAGES
from stages.processes.environment import EnvironmentSettings
from statemachine.events import EVENT_TYPES, TYPE_PREFIX
from statemachine.lifecycle import MACHINE, State

DOCS = Path(__file__).parents[1] / "docs"
_BLOCK = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def _table(head, rows):
    lines = [head, ["---"] * len(head), *rows]
    cells = ([" ".join(str(cell).split()).replace("|", "\\|") for cell in line] for line in lines)
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)


def states():
    arrows = defaultdict(list)
    for trigger in MACHINE.events:
        for transition in MACHINE.get_transitions(trigger):
            arrows[State[transition.source], State[transition.dest]].append(trigger)
    lines = [
        "stateDiagram-v2",
        f"[*] --> {State[MACHINE.initial]}: submit",
        *(f"{a} --> {b}: {', '.join(triggers)}" for (a, b), triggers in arrows.items()),
        f"{State.TORNDOWN} --> [*]",
    ]
    return "```mermaid\n" + "\n    ".join(lines) + "\n```\n"


def stages():
    rows = [[f"`{name}`", entry.slots, f"{entry.deadline_s:g}"] for name, entry in STAGES.items()]
    return _table(["stage", "slots per worker", "deadline, s"], rows)


def settings():
    def default(field):
        value = None if field.default_factory else field.default
        text = f"{value:g}" if isinstance(value, float) else str(value)
        return (
            "" if value in (None, ()) else f"`{text.lower() if isinstance(value, bool) else text}`"
        )

    fields = {}
    for group in (ClientSettings, *Settings.__mro__):
        if issubclass(group, EnvironmentSettings):
            own = vars(group).get("__annotations__", {})
            fields |= {name: field for name, field in group.model_fields.items() if name in own}
    assert all(field.description for field in fields.values())
    rows = [[f"`MODELYARD_{n.upper()}`", default(f), f.description] for n, f in fields.items()]
    return _table(["variable", "default", "meaning"], rows)


def routes():
    rows = [
        [f"`{o.method} {o.path}`", o.role or "none", o.handler.__doc__.partition("\n")[0]]
        for o in sorted(OPERATIONS, key=lambda operation: operation.path)
    ]
    return _table(["route", "least role", "does"], rows)


def events():
    def fields(event):
        names = (field.alias or name for name, field in event.model_fields.items())
        return ", ".join(f"`{name}`" for name in names if name != "submission_id")

    rows = [
        [f"`{name.removeprefix(TYPE_PREFIX)}`", event.__doc__.partition("\n")[0], fields(event)]
        for name, event in EVENT_TYPES.items()
    ]
    return _table(["type, after `modelyard.`", "meaning", "data, besides `submission_id`"], rows)


GENERATORS = {part.__name__: part for part in (states, stages, settings, routes, events)}


def regenerated(text):
    return _BLOCK.sub(lambda block: block[1] + GENERATORS[block[2]]() + block[3], text)


if __name__ == "__main__":
    for page in DOCS.glob("*.md"):
        if (text := regenerated(page.read_text())) != page.read_text():
            page.write_text(text)
