"""A list that lacks its commas is refused, and never stored as one item."""

import io

import pytest

from service.apply.commands.file import as_yaml
from service.evaluations.case_files.yaml_rows import yaml_rows
from service.formats.assignments import read_patch
from service.formats.typed_text import parse_text
from statemachine.inputs.validation import InvalidInput
from statemachine.record import parse_submission


def read(text):
    return parse_submission(parse_text(f"model_repo: acme/chat\n{text}", "The file"))


@pytest.mark.parametrize(
    "text",
    [
        "tags: [eu trial]",
        "tags: eu trial",
        "tags: [eu,\n  trial\n  new]",
        "tags:\n  eu\n  trial",
        "tags:\n  -eu\n  -trial",
        "tags:\n  - eu\n    - trial",
        'tags: ["eu" "trial"]',
        "generation_params: {stopping_words: [User Bot]}",
        "generation_params: {'stopping_words': ['User'  # the first\n 'Bot']}",
        "generation_params: \"{'stopping_words': ['User' 'Bot']}\"",
    ],
)
def test_a_file_is_told_of_the_comma(text):
    with pytest.raises(InvalidInput, match="comma"):
        read(text)


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("tags: eu , trial", ("eu", "trial")),
        ('tags: ["long context"]', ("long context",)),
        ("tags: [long context, eu]", ("long context", "eu")),
        ("tags:\n  - long context", ("long context",)),
        (as_yaml({"tags": ["long context"], "dedicated": False}), ("long context",)),
    ],
)
def test_a_list_that_is_plain_is_read(text, tags):
    assert read(text).tags == tags


def test_python_may_still_join_the_parts_of_one_text():
    given = read("chat_template_kwargs: {'mood': 'calm ' 'and kind'}")

    assert dict(given.chat_template_kwargs) == {"mood": "calm and kind"}


def test_a_hash_in_brackets_is_named():
    with pytest.raises(InvalidInput, match="quote text that starts with"):
        read("generation_params:\n  stopping_words: [###, User]\n")


@pytest.mark.parametrize("line", ["tags=[eu trial]", 'tags=["eu" "trial"]', "blend=[a_v1 b_v1]"])
def test_so_is_a_command_line(line):
    with pytest.raises(InvalidInput, match="commas"):
        read_patch([line])


@pytest.mark.parametrize("text", ["- input: Hi\n  contains: [a\n    b]", "- Hi\n  - Bye"])
def test_so_is_a_dataset(text):
    with pytest.raises(InvalidInput, match="commas"):
        list(yaml_rows(io.StringIO(text)))
