"""A submission means the same however it was saved, or is refused with the cause."""

import codecs
import json
import pprint
import textwrap
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from service.formats.typed_text import parse_text
from service.submissions.commands.submission_file import load_submission
from statemachine.inputs.validation import InvalidInput
from statemachine.record import parse_submission

FORMATTER = {
    "memory_template": "{bot_name}'s café \N{HOT BEVERAGE}\N{FOX FACE}: {memory}\n####\n",
    "prompt_template": "{prompt}\n",
    "bot_template": "{bot_name}: {message}\n",
    "user_template": "{user_name}: {message}\n",
    "response_template": "{bot_name}:",
    "truncate_by_message": False,
}
PARAMS = {"temperature": 0.8, "top_k": 100, "stopping_words": ["\n", "###"]}
MEANT = {"model_repo": "acme/chat-7b", "generation_params": PARAMS, "formatter": FORMATTER}
YAML = yaml.safe_dump(MEANT, allow_unicode=True, sort_keys=False)
JSON = json.dumps(MEANT, indent=2)
HEAD = YAML.partition("formatter:")[0]

SAVED = {
    "YAML": YAML,
    "JSON": JSON,
    "JSON with tabs": json.dumps(MEANT, indent="\t"),
    "JSON with a trailing comma": json.dumps(MEANT, ensure_ascii=False)[:-1] + ",}",
    "a BOM": codecs.BOM_UTF8 + JSON.encode(),
    "UTF-16": YAML.encode("utf-16"),
    "CRLF": YAML.replace("\n", "\r\n"),
    "indented as a whole": textwrap.indent(YAML, "    "),
    "a Markdown fence": f"```json\n{JSON}\n```\n",
    "no-break spaces": YAML.replace("\n  top_k: ", "\n\xa0\xa0top_k:\xa0"),
    "quoted numbers": YAML.replace("0.8", '"0.8"').replace("100", "' 100'"),
    "an exponent": YAML.replace("0.8", "8e-1"),
    "a leading zero": YAML.replace("100", "0100"),
    "a quoted False": YAML.replace("false", "'False'"),
    "no for false": YAML.replace("false", "no"),
    "stray spaces": JSON.replace(
        '"model_repo": "acme/chat-7b"', '" model_repo ": " acme/chat-7b "'
    ),
    "a Hub URL": YAML.replace("acme/chat-7b", "https://huggingface.co/acme/chat-7b/tree/main"),
    "blank fields": f"{YAML}revision:\nreward_repo: ''\n",
    "a Python dict": f"{HEAD}formatter: {FORMATTER!r}\n",
    "a Python dict on its own lines": f"{HEAD}formatter:\n  {pprint.pformat(FORMATTER)}  # ours\n",
    "a Python dict in a block": f"{HEAD}formatter: |\n  {FORMATTER!r}\n",
    "a Python dict in a string": json.dumps(MEANT | {"formatter": repr(FORMATTER)}),
    "a Python dict in JSON": json.dumps(MEANT | {"formatter": 0}, indent=2).replace(
        '"formatter": 0', f'"formatter": {FORMATTER!r}'
    ),
    "a Python dict in a flow mapping": f"{{model_repo: acme/chat-7b, formatter: {FORMATTER!r},"
    f" generation_params: {PARAMS!r}}}",
    "all Python": pprint.pformat(MEANT),
}


@pytest.fixture
def read(tmp_path):
    def read(content):
        file = tmp_path / "submission.yaml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return parse_submission(load_submission(None, file))

    return read


@pytest.mark.parametrize("form", SAVED)
def test_a_file_means_the_same_however_it_was_saved(form, read):
    assert read(SAVED[form]) == parse_submission(MEANT)


@pytest.mark.parametrize("revision", ["0123456", "1234567", "1.10", "1.5", "12e4567", "2030-01-01"])
def test_a_revision_that_looks_like_a_number_stays_as_typed(revision, read):
    assert read(f"model_repo: acme/chat\nrevision: {revision}").revision == revision


@pytest.mark.parametrize("write", [repr, pprint.pformat])
def test_a_python_dict_that_is_not_also_yaml_is_read_as_python(write, read):
    """Python escapes a quote with a backslash, and pprint cuts long text into pieces."""
    formatter = FORMATTER | {"memory_template": '{bot_name}\'s "Persona": {memory} ###\n' * 4}
    request = read(f"formatter: {write(formatter)}\n{HEAD}")
    assert request == parse_submission(MEANT | {"formatter": formatter})


def test_text_that_quotes_a_python_dict_stays_as_typed(read):
    template = "{{\n{'mood': None}\n"
    loaded = parse_text(f"memory: |\n{textwrap.indent(template, '  ')}", "The file")
    assert loaded == {"memory": template}


def test_an_anchor_shares_a_formatter(read):
    shared = YAML.replace("formatter:", "formatter: &ours")
    request = read(shared + "reward_formatter:\n  <<: *ours\n  response_template: 'A:'\n")
    assert request.reward_formatter.bot_template == FORMATTER["bot_template"]
    assert request.reward_formatter.response_template == "A:"


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "must hold one submission"),
        (f"[{JSON}]", "must hold one submission.*not a list"),
        ("model_repo: a/b\n\x1a", "line 2, holds a control character. Remove it"),
        ("model_repo: a/b\nformatter: {'a': 1,\n  'b': 2}\n\trevision: v1", "line 4"),
        (f"{YAML}---\n{YAML}", "A file holds one submission"),
        ("model_repo: a/b\nmodel_repo: a/c", "gives model_repo twice"),
        ('{"model_repo": "a/b", "model_repo": "a/c"}', "gives model_repo twice"),
        ("model_repo: a/b\nmodel_name: Zoë".encode("cp1252"), "line 2, is not UTF-8"),
        ("generation_params:\n\ttop_k: 1", "Indent with spaces"),
        ("formatter:\n  bot_template: {bot_name}: {message}", "line 2.*quote text"),
        ("formatter:\n  prompt_template: {prompt}", "quote text that starts with a brace"),
        ("formatter:\n  user_template: {user_name} says {message}", "starts with a brace"),
        ("formatter:\n  user_template: User: {message}", "has a colon"),
        ("formatter:\n  response_template: Bot:", "has a colon"),
        ("generation_params:\n  stopping_words: [User: Bot:]", "has a colon"),
        ("generation_params:\n  stopping_words: ###", "line 2 that is read as a comment"),
        ("model_name: a\n  revision: b", "Check the indentation"),
        ("generation_params:\n  stopping_words:\n  - ###", "words.0: .*quote text .* or #"),
        ("generation_params:\n  stopping_words:\n  - User:", "words.0: .*a colon at its end"),
        ("generation_params:\n  stopping_words:\n  - [INST]", "words.0: .*a bracket"),
        ("{'tags': [" + "0," * 10**5 + "]}", "Python dict of over 50,000 tokens"),
        ('{\n// ours\n"model_repo": "a/b",\n"revision": "v1"}', "Remove the comments"),
        ("model_repo: !!python/name:os.getcwd", "line 1"),
        ("model_repo: !!set {a}", "tagged"),
        ("[" * 5000, "nested"),
        ("a: &a [*a]", "recursive"),
        (LAUGHS, "1 MiB"),
        (" " * 2**21, "1 MiB"),
        ("model_repo: a/b\ngeneration_params: {top_k: true}", "top_k: .*not a switch"),
        ("model_repo: a/b\ngeneration_params: {top_p: .nan}", "top_p"),
        (JSON.replace("\\udd8a", ""), "half of an emoji"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_file_that_cannot_be_meant_is_refused_with_the_cause(content, words, read):
    with pytest.raises(InvalidInput, match=words):
        read(content)


def test_a_syntax_error_does_not_repeat_a_token(read):
    with pytest.raises(InvalidInput) as caught:
        read("hf_token: hf_secret: [")
    assert "hf_secret" not in str(caught.value)


def test_any_edit_gives_a_submission_or_invalid_input(read):
    @given(st.integers(0, len(YAML)), st.text("{}[]:,'\"&*!|>#-? \n\\x0", max_size=6))
    def edit(position, text):
        try:
            assert read(YAML[:position] + text + YAML[position:]).spec().model_dump_json()
        except InvalidInput:
            return

    edit()


@pytest.mark.parametrize(
    ("typed", "repo", "revision"),
    [
        ("https://huggingface.co/acme/chat?library=transformers", "acme/chat", "main"),
        ("hf.co/acme/chat/blob/v2/config.json", "acme/chat", "v2"),
        ("https://huggingface.co/acme/chat/tree/refs%2Fpr%2F3", "acme/chat", "refs/pr/3"),
        ("<https://huggingface.co/acme/chat.git>", "acme/chat", "main"),
        ("https://huggingface.co/gpt2/tree/main", "gpt2", "main"),
        ("\u200bacme/chat/\n", "acme/chat", "main"),
    ],
)
def test_a_pasted_repo_is_understood(typed, repo, revision):
    request = parse_submission({"model_repo": typed, "revision": "main"})
    assert (request.model_repo, request.revision) == (repo, revision)


@pytest.mark.parametrize(
    "typed", ["https://huggingface.co/datasets/a/b", "https://example.com/a/b", "../a", "/a\0b"]
)
def test_what_is_not_a_model_is_refused(typed):
    with pytest.raises(InvalidInput, match="model_repo: Give a Hub id"):
        parse_submission({"model_repo": typed})


def test_relative_folders_become_absolute(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "runs/final").mkdir(parents=True)
    (file := Path("runs/s.yaml")).write_text("model_repo: ./final\nreward_repo: runs/final")
    folder = str(tmp_path.resolve() / "runs/final")

    assert load_submission("runs/final", None) == {"model_repo": folder}
    assert load_submission(None, file) == {"model_repo": folder, "reward_repo": "runs/final"}
    assert load_submission("acme/chat", file)["model_repo"] == "acme/chat"
    with pytest.raises(InvalidInput, match=r"use -f runs/s\.yaml"):
        load_submission("runs/s.yaml", None)


def test_submissions_from_production_validate(read):
    lines = [json.dumps(MEANT)]
    if (real := Path(__file__).parents[4] / "shared/data/submissions.jsonl").exists():
        lines += real.read_text().splitlines()
    for line in lines:
        assert json.loads(line)["formatter"].items() <= read(line).formatter.model_dump().items()
