"""Patches, grids and differences, as rules."""

from datetime import UTC, datetime

import pytest

from service.formats.assignments import read_grid, read_patch
from statemachine.differences import differences, varied_settings
from statemachine.failure import Failure
from statemachine.inputs.formatter import PRESETS
from statemachine.inputs.requests import SweepRequest
from statemachine.inputs.validation import InvalidInput, validate
from statemachine.record import parse_submission
from statemachine.results.preflight import CheckedModel, PreflightResult, Source
from statemachine.submission import Submission
from statemachine.variants import variant_of, variants_of

COMMIT, BASE_COMMIT, REWARD_COMMIT = "a" * 40, "b" * 40, "c" * 40
TEMPERATURE = "generation_params.temperature"
SHAPE = {"architecture": "Tiny", "num_parameters": 1, "size_bytes": 1}


def submitted(commit=None, base=None, **fields):
    spec = parse_submission({"model_repo": "acme/chat", "developer_uid": "ada"} | fields).spec()
    preflight = commit and PreflightResult(
        model=CheckedModel(repo=spec.model_repo, commit=commit, base=base, **SHAPE),
        reward=spec.reward_repo
        and CheckedModel(repo=spec.reward_repo, commit=REWARD_COMMIT, **SHAPE),
    )
    names = {"submission_id": "a_v1", "resource_name": "a-v1", "request_id": "1"}
    return Submission(**names, spec=spec, timestamp=datetime.now(UTC), preflight=preflight)


def patched(parent, patch):
    return variant_of(parent, patch, "ada").spec


def mistakes(function, *arguments):
    with pytest.raises(InvalidInput) as raised:
        function(*arguments)
    return raised.value.errors


@pytest.mark.parametrize(
    "patch",
    [
        {"generation_params": {"temperature": 0.5, "top_k": None}},
        {TEMPERATURE: "0.5", "generation_params.top_k": None},
        {"generation_params": "{'temperature': 0.5, 'top_k': None}"},
    ],
)
def test_a_patch_changes_what_it_names_and_null_gives_the_default(patch):
    parent = submitted(generation_params={"top_k": 7, "best_of": 2}, tags="a")

    expected = submitted(generation_params={"temperature": 0.5, "best_of": 2}, tags="a")
    assert patched(parent, patch) == expected.spec


def test_a_preset_replaces_a_formatter_and_a_part_changes_only_that_part():
    parent, part = submitted(formatter="chatml"), {"formatter.response_template": ">"}

    assert patched(parent, {"formatter": "persona"}).formatter == PRESETS["persona"]
    assert patched(parent, {"formatter": "chat_template"}).formatter is None
    for base, patch, preset in (
        (parent, part, "chatml"),
        (submitted(), part | {"formatter": "vicuna"}, "vicuna"),
    ):
        expected = dict(PRESETS[preset]) | {"response_template": ">"}
        assert dict(patched(base, patch).formatter) == expected
    [error] = mistakes(patched, submitted(), part)
    assert (error.field, "name a preset" in error.message) == ("formatter", True)


@pytest.mark.parametrize(
    ("patch", "field", "words"),
    [
        ({"temperature": 1}, "temperature", "under generation_params"),
        ({"generation_params.temprature": None}, "generation_params.temprature", "temperature?"),
        ({"status": "deployed"}, "status", "Unknown field"),
        ({"parent_id": "other_v1"}, "parent_id", "Unknown field"),
        ({"request_id": "1"}, "request_id", "Remove it"),
        ({"model_repo": None}, "model_repo", "required"),
        ({"formatter": "chatlm", "formatter.skip_empty": True}, "formatter", "chatml?"),
        ({"generation_params": 5, TEMPERATURE: 0}, "generation_params", "Give an object"),
        ({"generation_params": {"temperature": 1}, TEMPERATURE: 0}, TEMPERATURE, "Keep one"),
        ({"quantization.bits": 4}, "quantization", "w8a8"),
    ],
)
def test_a_bad_patch_is_refused_as_a_submission_would_be(patch, field, words):
    [error] = mistakes(patched, submitted(), patch)

    assert (error.field, words in error.message) == (field, True)


@pytest.mark.parametrize(
    ("patch", "revisions"),
    [
        ({}, ("dev", None, "main")),
        ({"hf_token": "new"}, ("dev", None, "main")),
        ({TEMPERATURE: 0}, (COMMIT, BASE_COMMIT, REWARD_COMMIT)),
        ({"model_repo": "hf.co/acme/chat"}, (COMMIT, BASE_COMMIT, REWARD_COMMIT)),
        ({"revision": None}, ("main", None, REWARD_COMMIT)),
        ({"model_repo": "acme/other"}, ("main", None, REWARD_COMMIT)),
        ({"model_repo": "acme/other", "revision": "v2"}, ("v2", None, REWARD_COMMIT)),
        ({"model_repo": "hf.co/acme/chat/tree/v3"}, ("v3", None, REWARD_COMMIT)),
        ({"base_repo": "acme/other"}, (COMMIT, None, REWARD_COMMIT)),
        ({"reward_repo": "acme/other"}, (COMMIT, BASE_COMMIT, "main")),
    ],
)
def test_a_variant_keeps_its_parents_commit_of_each_repo_that_it_keeps(patch, revisions):
    base = Source(repo="acme/base", commit=BASE_COMMIT)
    spec = patched(submitted(COMMIT, base, revision="dev", reward_repo="acme/reward"), patch)

    assert (spec.revision, spec.base_revision, spec.reward_revision) == revisions


def test_neither_a_failed_parent_nor_a_folder_pins_its_variants():
    error = Failure(code="bad", message="Bad.", fault="submission")
    failed = submitted(COMMIT).model_copy(update={"error": error})

    for parent in (failed, submitted(COMMIT, model_repo="/models/chat")):
        assert patched(parent, {TEMPERATURE: 0}).revision == "main"


def test_a_token_does_not_follow_an_adapter_to_a_base_that_nobody_named():
    parent = submitted(base_repo="acme/base")

    for patch, follows in (
        ({TEMPERATURE: 0}, True),
        ({"base_repo": None}, False),
        ({"base_repo": None, "model_repo": "acme/base"}, True),
    ):
        assert variant_of(parent, patch, "ada").may_use_token_of(parent) is follows


def test_the_log_gets_values_as_they_were_read_and_no_secret():
    patch = {"model_repo": "hf.co/acme/other?token=secret", "hf_token": "secret"}
    patch |= {TEMPERATURE: "0.5", "formatter": "chatml"}

    assert variant_of(submitted(), patch, "ada").changes == (
        f'model_repo="acme/other", {TEMPERATURE}=0.5, formatter="chatml"'
    )


def test_a_grid_gives_each_combination_in_order_after_the_common_patch():
    common = {"generation_params": {"top_k": 3}}
    grid = {"formatter": ["chatml", None], "generation_params": [{"best_of": 1}, {"best_of": 2}]}

    specs = [variant.spec for variant in variants_of(submitted(), common, grid, "ada")]

    assert {spec.generation_params.top_k for spec in specs} == {3}
    assert varied_settings(specs) == [
        {"generation_params.best_of": best_of, "formatter": formatter}
        for formatter in ("chatml", None)
        for best_of in (1, 2)
    ]


def test_a_grid_that_repeats_a_combination_is_refused():
    with pytest.raises(InvalidInput, match=r"In combination 3 .* the same as combination 1"):
        variants_of(submitted(), {}, {TEMPERATURE: ["0.5", "1", "0.50"]}, "ada")


@pytest.mark.parametrize("common", [{TEMPERATURE: 0}, {"generation_params": {"temperature": 0}}])
@pytest.mark.parametrize(
    "grid", [{TEMPERATURE: [0.5]}, {"generation_params": [{"temperature": 0.5}]}]
)
def test_the_grid_overrules_the_common_patch_however_each_is_spelt(common, grid):
    [variant] = variants_of(submitted(), common, grid, "ada")

    assert variant.spec.generation_params.temperature == 0.5


def test_every_bad_combination_is_named_and_a_bad_name_is_named_once():
    grid = {TEMPERATURE: [-1, 1], "generation_params.top_p": [0.5, 2]}
    errors = mistakes(variants_of, submitted(), {}, grid, "ada")
    assert [(e.message.split()[2], e.field.partition(".")[2]) for e in errors] == [
        ("1", "temperature"),
        ("2", "temperature"),
        ("2", "top_p"),
        ("4", "top_p"),
    ]
    assert f"({TEMPERATURE}=1, generation_params.top_p=2): Give 1 or less." in errors[-1].message

    grid = {TEMPERATURE: [-1] * 8, "generation_params.top_p": [2] * 8}
    *named, rest = mistakes(variants_of, submitted(), {}, grid, "ada")
    assert ([int(e.message.split()[2]) for e in named], rest.code) == (
        [*range(1, 65)],
        "more_errors",
    )

    [error] = mistakes(variants_of, submitted(), {}, {"temperature": [1, 2]}, "ada")
    assert error.code == "unknown_field"


@pytest.mark.parametrize(
    ("grid", "code"),
    [
        ({}, "empty_grid"),
        ({TEMPERATURE: []}, "empty_grid"),
        ({TEMPERATURE: 0.7}, "list_type"),
        ({TEMPERATURE: [*range(65)]}, "too_many_combinations"),
        ({str(name): [*range(1000)] for name in range(100)}, "too_many_combinations"),
        ({"hf_token": ["a", "b"]}, "token_in_grid"),
    ],
)
def test_a_grid_that_is_no_sweep_is_refused(grid, code):
    assert [e.code for e in mistakes(validate, SweepRequest, {"base": "a", "grid": grid})] == [code]


def test_differences_go_by_commits_and_by_a_folders_content():
    def found(old, new):
        return [(d.field, d.from_, d.to) for d in differences(old, new)]

    checked = submitted(COMMIT)
    for same in (submitted(), submitted(revision=COMMIT), submitted(COMMIT, revision="v1")):
        assert found(checked, same) == found(same, checked) == []
    assert found(checked, submitted(BASE_COMMIT)) == [("revision", COMMIT, BASE_COMMIT)]
    assert found(checked, submitted(generation_params={"temperature": 0}, tags="a")) == [
        (TEMPERATURE, 1, 0),
        ("tags", [], ["a"]),
    ]
    folders = [submitted(commit, model_repo="/models/chat") for commit in (COMMIT, BASE_COMMIT)]
    assert [field for field, _, _ in found(*folders)] == ["weights_hash"]


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("revision = 0123456, 1.10,", ["0123456", "1.10"]),
        ("formatter=chatml,null", ["chatml", None]),
        ('stops=["\\n", ","], []', [["\n", ","], []]),
        ('model_name="a, b",c=d', ["a, b", "c=d"]),
        ("bot_template={message}\\n,[INST] {message}", ["{message}\n", "[INST] {message}"]),
    ],
)
def test_values_are_read_as_they_are_typed(typed, values):
    assert list(read_grid([typed]).values()) == [values]


def test_a_mistyped_assignment_is_explained_and_never_repeated():
    assert read_patch(["tags=a,b", "model_name="]) == {"tags": "a,b", "model_name": ""}
    for lines, code in (
        (["secret"], "not_an_assignment"),
        (["a=secret", "a=2"], "given_twice"),
        (['a="secret\\u0000"'], "nul_character"),
    ):
        [error] = mistakes(read_patch, lines)
        assert (error.code, "secret" in error.message) == (code, False)
