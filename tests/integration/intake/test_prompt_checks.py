"""Templates and token limits, against the model that they are for."""

from shutil import copytree

import pytest

from statemachine.inputs.formatter import PRESETS
from statemachine.inputs.generation import GenerationParams
from statemachine.inputs.validation import InvalidInput
from tests.integration.intake.uploads import assert_refused, edit_config, preflight

PERSONA = PRESETS["persona"].model_dump()


def test_the_preview_uses_the_submitted_formatter(tiny_model):
    preview = preflight(tiny_model, formatter="vicuna").model.preview
    assert preview.text.endswith("USER: Thank you. Will it last long?\nASSISTANT:")
    assert preview.max_input_tokens == 1024


def test_token_limits_may_fill_the_context_but_not_pass_it(tiny_model):
    assert preflight(tiny_model, generation_params={"max_input_tokens": 1984}).warnings == ()
    over = {"max_input_tokens": 1985}
    assert_refused(tiny_model, "context_exceeded", "2048", "to 1984", generation_params=over)
    over = {"max_output_tokens": 2048}
    assert_refused(tiny_model, "context_exceeded", "max_output_tokens", generation_params=over)


def test_the_default_input_limit_is_lowered_for_a_short_context(model):
    edit_config(model, max_position_embeddings=512)
    result = preflight(model)
    assert result.fit(GenerationParams()).max_input_tokens == 448
    assert "lowered to 448" in result.warnings[0]


@pytest.mark.parametrize(
    ("rope", "context"),
    [
        ({"type": "linear", "factor": 2.0}, 4096),
        ({"rope_type": "yarn", "factor": 4, "original_max_position_embeddings": 2048}, 8192),
        ({"rope_type": "yarn", "factor": 4, "original_max_position_embeddings": 512}, 2048),
        ({"rope_type": "llama3", "factor": 8.0}, 2048),
    ],
)
def test_the_context_counts_rope_scaling(rope, context, model):
    edit_config(model, without=["rope_parameters"], rope_scaling=rope)
    assert preflight(model).model.context_tokens == context


def test_a_reward_model_with_a_shorter_context_is_accepted(tiny_model, tiny_reward_model, tmp_path):
    edit_config(short := copytree(tiny_reward_model, tmp_path / "r"), max_position_embeddings=256)
    assert preflight(tiny_model, reward_repo=str(short)).reward.preview.max_input_tokens == 256


def test_a_window_too_small_for_the_response_template(tiny_model):
    assert_refused(tiny_model, "window_too_small", generation_params={"max_input_tokens": 2})


@pytest.mark.parametrize(
    ("template", "code"),
    [
        ("{bot_name}: {mesage}\n", "template_unknown_placeholder"),
        ("{bot_name}:\n", "template_missing_placeholder"),
    ],
)
def test_a_wrong_placeholder(template, code, tiny_model):
    with pytest.raises(InvalidInput, match=r"formatter\.bot_template.*\{message\}") as caught:
        preflight(tiny_model, formatter=PERSONA | {"bot_template": template})
    assert caught.value.errors[0].code == code


def test_a_broken_chat_template_matters_only_without_a_formatter(model):
    (model / "chat_template.jinja").write_text("{% for message in %}")
    assert_refused(model, "chat_template_invalid", str(model), "formatter")
    assert preflight(model, formatter="persona").warnings == ()


def test_a_trailing_space_in_the_response_template_is_warned_of(tiny_model):
    formatter = PERSONA | {"response_template": "{bot_name}: "}
    [warning] = preflight(tiny_model, formatter=formatter).warnings
    assert "response_template ends with a space" in warning


def test_a_line_break_that_stayed_a_backslash_and_an_n_is_warned_of(tiny_model):
    [warning] = preflight(
        tiny_model,
        formatter=PERSONA | {"bot_template": r"{message}\n"},
        generation_params={"stopping_words": [r"\n"]},
    ).warnings
    assert "in stopping_words, formatter.bot_template." in warning


def test_special_tokens_that_the_tokenizer_lacks_are_warned_of(tiny_model, tiny_reward_model):
    for preset in ("chatml", "persona", "vicuna"):
        assert preflight(tiny_model, formatter=preset).warnings == ()
    ours, rewards = preflight(
        tiny_model,
        formatter="llama3",
        reward_repo=str(tiny_reward_model),
        reward_formatter="llama3",
    ).warnings
    assert "<|start_header_id|>, <|end_header_id|>, <|eot_id|>" in ours
    assert rewards.startswith("reward_formatter uses")
