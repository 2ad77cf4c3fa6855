"""How a submission names a folder of its repo, and how variants and diffs treat that."""

import pytest

from statemachine.differences import differences, varied_settings
from statemachine.inputs.validation import InvalidInput
from statemachine.record import parse_submission
from statemachine.variants import variant_of
from tests.submissions import make_submission

URL = "https://huggingface.co/acme/chat"


@pytest.mark.parametrize(
    ("repo", "given", "subfolder"),
    [
        ("acme/chat", " ./runs//final/ ", "runs/final"),
        ("acme/chat", "runs\\final", "runs/final"),
        ("acme/chat", 500, "500"),
        ("acme/chat", "/", None),
        (f"{URL}/tree/main/", None, None),
        (f"{URL}/blob/main/config.json", None, None),
        (f"{URL}/tree/refs/pr/3/my%20run/final?library=peft", None, "my run/final"),
        (f"{URL}/resolve/main/merged/model.safetensors?download=true", "", "merged"),
        (f"{URL}/tree/main/merged", "other", "other"),
    ],
)
def test_a_subfolder_is_read_from_the_field_or_else_the_url(repo, given, subfolder):
    spec = parse_submission({"model_repo": repo, "subfolder": given})
    assert (spec.model_repo, spec.subfolder) == ("acme/chat", subfolder)


@pytest.mark.parametrize("given", ["../other", "a/../../b", "a\nb", f"{URL}/tree/main/merged"])
def test_a_subfolder_is_a_path_inside_the_repo(given):
    with pytest.raises(InvalidInput) as raised:
        parse_submission({"model_repo": "acme/chat", "subfolder": given})
    assert [(e.field, e.code) for e in raised.value.errors] == [("subfolder", "invalid_subfolder")]


@pytest.mark.parametrize(
    ("patch", "subfolder"),
    [
        ({"tags": "a"}, "merged"),
        ({"model_repo": f"{URL}/tree/v2"}, "merged"),
        ({"model_repo": f"{URL}/tree/v2/final"}, "final"),
        ({"model_repo": "acme/other"}, None),
        ({"model_repo": "acme/other", "subfolder": "final"}, "final"),
        ({"subfolder": None}, None),
    ],
)
def test_a_variant_keeps_the_subfolder_of_the_same_repo(patch, subfolder):
    assert variant_of(make_submission(subfolder="merged"), patch, "ada").spec.subfolder == subfolder


def test_subfolders_and_template_variables_show_in_diffs_and_sweeps():
    parent = make_submission()
    patch = {"subfolder": "merged", "chat_template_kwargs.enable_thinking": "false"}
    variant = parent.model_copy(update={"spec": variant_of(parent, patch, "ada").spec})
    changed = {"subfolder": "merged", "chat_template_kwargs.enable_thinking": False}

    assert {found.field: found.to for found in differences(parent, variant)} == changed
    assert varied_settings([parent.spec, variant.spec]) == [dict.fromkeys(changed), changed]
