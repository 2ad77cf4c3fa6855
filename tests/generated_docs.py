"""The parts of docs/ that come from the code. `make docs` rewrites them; a test checks them."""

import re
from collections import defaultdict
from pathlib import Path

import typer.main

from service.cli.client_settings import ClientSettings
from service.cli.main import app
from service.settings import Settings
from stages.processes.environment import EnvironmentSettings
from statemachine.events import EVENT_TYPES, TYPE_PREFIX
from statemachine.lifecycle import TRANSITIONS, Stage, State
from statemachine.stage_specs import Kind
from tests.faces import ROUTES

DOCS = Path(__file__).parents[1] / "docs"
_BLOCK = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def _table(head, rows):
    lines = [head, ["---"] * len(head), *rows]
    cells = ([" ".join(str(cell).split()).replace("|", "\\|") for cell in line] for line in lines)
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)


def states():
    arrows = defaultdict(list)
    for trigger, source, destination in TRANSITIONS:
        arrows[source or "[*]", destination].append(trigger)
    lines = [
        "stateDiagram-v2",
        *(f"{a} --> {b}: {', '.join(triggers)}" for (a, b), triggers in arrows.items()),
        f"{State.TORNDOWN} --> [*]",
    ]
    return "```mermaid\n" + "\n    ".join(lines) + "\n```\n"


def stages():
    rows = [[f"`{stage}`", stage.spec.slots, f"{stage.spec.deadline_s:g}"] for stage in Stage]
    return _table(["stage", "slots per worker", "deadline, s"], rows)


def rows():
    def row(spec):
        state = spec.state and f"`{spec.state}`"
        lasts = "" if spec.kind is Kind.CLEANUP else spec.lasts.name.lower()
        return [f"`{spec.name}`", spec.kind.name.lower(), state, lasts]

    head = ["stage", "kind", "state", "its result lasts as long as the"]
    return _table(head, [row(stage.spec) for stage in Stage])


def settings():
    def default(field):
        value = None if field.default_factory else field.default
        text = f"{value:g}" if isinstance(value, float) else str(value)
        text = text.lower() if isinstance(value, bool) else text
        return "" if value in (None, (), "") else f"`{text}`"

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
        for o in sorted(ROUTES, key=lambda operation: operation.path)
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


def _leaves(command, words):
    if words and (not hasattr(command, "commands") or command.invoke_without_command):
        yield words, command
    for name, child in getattr(command, "commands", {}).items():
        yield from _leaves(child, [*words, name])


def commands():
    def named(parameter):
        if parameter.param_type_name == "option":
            return ", ".join(f"`{flag}`" for flag in parameter.opts + parameter.secondary_opts)
        name = parameter.name.upper() + "..." * (parameter.nargs == -1)
        return f"`{name}`" if parameter.required else f"`[{name}]`"

    def row(words, command):
        summary = command.help.partition("\n\n")[0]
        takes = (named(parameter) for parameter in command.params if not parameter.hidden)
        return [f"`{' '.join(words)}`", summary, ", ".join(takes)]

    leaves = sorted(_leaves(typer.main.get_command(app), []), key=lambda leaf: leaf[0])
    return _table(["command", "does", "takes"], [row(*leaf) for leaf in leaves])


GENERATORS = {
    part.__name__: part for part in (states, stages, rows, settings, routes, events, commands)
}


def regenerated(text):
    return _BLOCK.sub(lambda block: block[1] + GENERATORS[block[2]]() + block[3], text)


if __name__ == "__main__":
    for page in DOCS.rglob("*.md"):
        if (text := regenerated(page.read_text())) != page.read_text():
            page.write_text(text)
