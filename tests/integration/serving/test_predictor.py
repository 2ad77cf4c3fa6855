"""A predictor from its folders to its reply."""

import shutil

import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from stages.errors import StageError
from stages.predictor.engines import threads
from stages.predictor.engines.tensors import torch_governor
from statemachine.inputs.formatter import PRESETS
from tests.chats import role_play
from tests.integration.serving.rig import HELLO, LIVELY, edit_json, generate, make_predictor
from tests.tiny_models import write_model


def seeded(seed):
    return HELLO.model_copy(update={"seed": seed})


@pytest.fixture
def folder(lively_model, tmp_path):
    return shutil.copytree(lively_model, tmp_path / "model")


def test_without_a_reward_model_the_likeliest_candidate_wins(lively_model):
    predictor = make_predictor(lively_model, best_of=5, max_output_tokens=8)
    reply = predictor.chat(seeded(1))
    assert (reply.ranked_by, len(reply.candidates)) == ("logprob", 5)
    assert reply.model_output == max(reply.candidates, key=lambda each: each.score).text
    assert reply.model_input.endswith("User: Hello there\nBot:")
    assert reply.usage.completion_tokens == sum(each.tokens for each in reply.candidates) <= 40
    assert reply == predictor.chat(seeded(1)) != predictor.chat(seeded(2))


def test_the_reward_model_ranks_with_its_own_formatter(lively_model, tmp_path):
    reward = write_model(tmp_path, reward=True, seed=3, **LIVELY)
    formatters = {"reward_formatter": PRESETS["vicuna"]}
    reply = make_predictor(lively_model, reward, formatters=formatters).chat(seeded(1))
    model = AutoModelForSequenceClassification.from_pretrained(reward)
    tokenizer = AutoTokenizer.from_pretrained(reward)
    for candidate in reply.candidates:
        text = f"USER: Hello there\nASSISTANT: {candidate.text}"
        expected = model(torch.tensor([tokenizer(text).input_ids])).logits.item()
        assert candidate.score == pytest.approx(expected, abs=1e-3)
    assert reply.ranked_by == "reward"
    assert reply.model_output == max(reply.candidates, key=lambda each: each.score).text


@pytest.mark.parametrize("file", ["config.json", "generation_config.json"])
def test_every_eos_id_stops(file, folder):
    predictor = make_predictor(folder, temperature=0, stopping_words=[])
    prompt = predictor.builder.build(HELLO).token_ids
    third = generate(predictor.engine, prompt, temperature=0)[0].tokens[2]
    edit_json(folder / file, eos_token_id=[2, third])
    reply = make_predictor(folder, temperature=0, stopping_words=[]).chat(HELLO)
    assert [(each.tokens, each.finish_reason) for each in reply.candidates] == [(3, "stop")]


def test_prompts_and_replies_stay_inside_small_contexts(tmp_path):
    model = write_model(tmp_path / "model", "gpt2", max_position_embeddings=100)
    reward = write_model(tmp_path / "reward", "roberta", reward=True, max_position_embeddings=50)
    predictor = make_predictor(model, reward, max_output_tokens=30, stopping_words=[])
    reply = predictor.chat(role_play(prompt="the sea " * 500, seed=0))
    assert reply.usage.prompt_tokens == 70
    assert max(each.tokens for each in reply.candidates) == 30


@pytest.mark.parametrize(
    ("settings", "config", "expected"),
    [
        ({}, {}, "tuned"),
        ({"predictor_tuned": False}, {}, "transformers"),
        ({}, {"hidden_act": "gelu"}, "transformers"),
        (
            {},
            {
                "max_position_embeddings": 512,
                "rope_parameters": {"rope_type": "dynamic", "factor": 4.0},
            },
            "transformers",
        ),
    ],
)
def test_the_engine_suits_the_model(settings, config, expected, folder):
    edit_json(folder / "config.json", **config)
    assert make_predictor(folder, settings=settings).engine.description.startswith(expected)


def without_a_tensor(folder):
    weights = load_file(folder / "model.safetensors")
    del weights["model.layers.1.mlp.up_proj.weight"]
    save_file(weights, folder / "model.safetensors")


def configured(**fields):
    return lambda folder: edit_json(folder / "config.json", **fields)


@pytest.mark.parametrize("tuned", [True, False])
@pytest.mark.parametrize(
    ("spoil", "culprit"),
    [
        (without_a_tensor, "lack the tensor model.layers.1.mlp.up_proj.weight"),
        (configured(intermediate_size=96), "but config.json implies"),
        (configured(model_type="homemade"), "homemade"),
        (configured(num_attention_heads="four"), "can't be loaded"),
        (configured(quantization_config={"quant_method": "gptq"}), "gptq"),
        (lambda folder: (folder / "model.safetensors").write_bytes(b"junk"), "model.safetensors"),
        (lambda folder: (folder / "tokenizer.json").write_text("{}"), "tokenizer.json"),
        (lambda folder: (folder / "config.json").write_text("["), "config.json"),
    ],
)
def test_an_unloadable_model_is_the_submissions_fault(spoil, culprit, tuned, folder):
    spoil(folder)
    with pytest.raises(StageError, match=culprit) as raised:
        make_predictor(folder, settings={"predictor_tuned": tuned})
    assert raised.value.failure.fault == "submission"


def test_a_reward_model_must_be_a_classifier_with_one_score(lively_model, tmp_path):
    with pytest.raises(StageError, match=r"lack the tensor score\.weight"):
        make_predictor(lively_model, lively_model)
    with pytest.raises(StageError, match="3 labels"):
        make_predictor(lively_model, write_model(tmp_path, reward=True, num_labels=3))


def test_a_tokenizer_larger_than_the_model_is_named(tmp_path):
    with pytest.raises(StageError, match="only 100 embeddings"):
        make_predictor(write_model(tmp_path, vocab_size=100))


def test_threads_are_given_up_while_cores_are_taken_and_tried_again_later(monkeypatch):
    torch.set_num_threads(4)
    machine = {"now": 0.0, "waited": 0.0}
    monkeypatch.setattr(threads, "waited_for_a_core_s", lambda: machine["waited"])
    monkeypatch.setattr(threads, "monotonic", lambda: machine["now"])
    govern = torch_governor()

    def threads_over(seconds, free_cores):
        used = []
        for _ in range(seconds * 8):
            machine["now"] += 0.125
            machine["waited"] += 0.125 * max(0, torch.get_num_threads() - free_cores)
            govern()
            used.append(torch.get_num_threads())
        return used

    assert set(threads_over(2, free_cores=4)) == {4}
    assert threads_over(20, free_cores=1).count(1) > 145
    assert threads_over(5, free_cores=4)[-1] == 4
