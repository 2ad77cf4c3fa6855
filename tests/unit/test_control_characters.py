"""Users' and models' text stays text on a terminal, in the console log and in CSV."""

import csv
import io
import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.cli.terminal import console, say, say_json, say_table
from service.formats.spreadsheet import csv_lines

CONTROLS = "\x1b\x07\x08\r\x7f\x85\x9b\x9d\u2028\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2069"
HOSTILE = f"a{CONTROLS}\u200f1 2"
HONEST = [
    "\u05e9\u05dc\u05d5\u05dd (v2)\u200f!",  # Hebrew, with a mark that places its punctuation
    "\u0645\u06cc\u200c\u062e\u0648\u0627\u0647\u0645",  # Persian, with a non-joiner
    "\U0001f469\u200d\U0001f680 \u2764\ufe0f",
    "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",  # the flag of Wales
]
PRINTERS = {
    "say": say,
    "table": lambda text: say_table([(text, "next")]),
    "console": lambda text: console().print(text, style="yellow"),
    "csv": lambda text: print(csv_lines([[text]]).removesuffix("\r\n")),
}
LOGGING = """
import json, logging, sys, structlog
from service.monitoring.logs import configure_logging
from service.settings import Settings

configure_logging(Settings(log_format="console"))
for text in json.load(sys.stdin):
    structlog.get_logger("service").warning(text, value=text, exc_info=ValueError(text))
    logging.getLogger("aiohttp").error("from %s", text, exc_info=ValueError(text))
"""


def logged(*texts):
    command, given = [sys.executable, "-X", "utf8", "-c", LOGGING], json.dumps(texts).encode()
    return subprocess.run(command, input=given, capture_output=True, check=True).stderr.decode()


@pytest.mark.parametrize("printer", [*PRINTERS.values(), say_json], ids=[*PRINTERS, "json"])
def test_controls_are_spelled_out(printer, capsys):
    printer(HOSTILE)
    printed = capsys.readouterr().out
    assert printed.removesuffix("\n").isprintable()
    assert "\\u202e" in printed
    assert "\\u200f1 2" in printed


@pytest.mark.parametrize("printer", PRINTERS.values(), ids=PRINTERS)
@pytest.mark.parametrize("text", HONEST)
def test_honest_text_is_unchanged(printer, text, capsys):
    printer(text)
    assert text in capsys.readouterr().out


def test_an_override_is_spelled_out_in_right_to_left_text_too(capsys):
    say(f"{HONEST[0]}\u202e")
    assert capsys.readouterr().out == f"{HONEST[0]}\\u202e\n"


def test_line_breaks_stay_line_breaks(capsys):
    say("one\r\ntwo\n\tthree")
    assert capsys.readouterr().out == "one\ntwo\n\tthree\n"
    assert list(csv.reader(io.StringIO(csv_lines([["one\r\ntwo"]])))) == [["one\ntwo"]]


def test_a_table_keeps_its_rows_and_columns(capsys):
    say_table([("\U0001f680\u6a21", "a"), ("x\ny\tz", "b")])
    assert capsys.readouterr().out == "\U0001f680\u6a21   a\nx y z  b\n"


@given(st.text(st.sampled_from(f'{HOSTILE}{HONEST[0]}\\"\n')))
def test_json_in_a_cell_parses_to_the_same_value(text):
    written = csv_lines([[json.dumps({"reason": text}, ensure_ascii=False)]])
    [[cell]] = csv.reader(io.StringIO(written))
    assert json.loads(cell) == {"reason": text}
    assert not set(cell) & set(CONTROLS)


def test_the_console_log_holds_only_text():
    token, forged = "hf_" + "a" * 30, "12:00:00 [info] forged"
    log = logged(HOSTILE, f"one\n{forged}", f"\x1b{token}", *HONEST)
    assert not set(log) & set(CONTROLS)
    assert f"\n  {forged}" in log
    assert f"\n{forged}" not in log
    assert token not in log
    assert [log.count(text) for text in HONEST] == [5] * len(HONEST)
