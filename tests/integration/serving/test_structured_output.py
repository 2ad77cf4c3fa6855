"""Answers that keep to a schema or a grammar, from a model that writes at random."""

import contextlib
import json
import re

import jsonschema
import pytest

from stages.chat.reply import TextDelta
from stages.chat.request import ChatRequest
from stages.chat.structure import ANY_OBJECT, for_vllm, json_rule
from stages.models.prompting.vocabulary import Vocabulary
from stages.predictor.engines.protocol import Unenforceable
from stages.predictor.predictor import Caller
from stages.predictor.structure import compile_grammar
from statemachine.inputs.validation import InvalidInput, validate
from tests.integration.serving.rig import make_predictor
from tests.unit.serving.tokenizer_folders import EOS, KINDS, write_tokenizer

PERSON = {
    "type": "object",
    "properties": {
        "name": {"type": "string", "minLength": 2, "maxLength": 6},
        "age": {"type": "integer", "minimum": 0, "maximum": 120},
        "tags": {"type": "array", "items": {"enum": ["a b", "🌊"]}, "maxItems": 3},
    },
    "required": ["name", "age", "tags"],
    "additionalProperties": False,
}


@pytest.fixture(scope="module")
def predictor(lively_model):
    predictor = make_predictor(lively_model, best_of=1, max_output_tokens=200, top_k=0)
    yield predictor
    predictor.close()


def ask(predictor, listener=None, **fields):
    body = {"messages": [{"role": "user", "content": "Hello"}], "seed": 0} | fields
    return predictor.chat(validate(ChatRequest, body), Caller(listener=listener))


def with_schema(schema):
    return {
        "response_format": {"type": "json_schema", "json_schema": {"name": "a", "schema": schema}}
    }


@pytest.mark.parametrize(
    "fields",
    [
        with_schema(PERSON),
        with_schema(PERSON) | {"stop": ['"', "}", "a"], "ignore_eos": True, "min_tokens": 150},
        with_schema(PERSON | {"x-guidance": {"whitespace_pattern": "\\s+"}}),
        {"structured_outputs": {"json": json.dumps(PERSON)}},
    ],
)
def test_every_finished_answer_is_valid_and_on_one_line(predictor, fields):
    reply = ask(predictor, n=16, **fields)
    assert [each.finish_reason for each in reply.candidates] == ["stop"] * 16
    for each in reply.candidates:
        jsonschema.validate(json.loads(each.text), PERSON)
        assert not re.search(r"\s\s|\n", re.sub(r'"(\\.|[^"])*"', '""', each.text))


def test_a_json_object_is_streamed_or_said_to_be_cut_short(predictor):
    closing = {predictor.builder.vocabulary.encode(mark)[0]: 4 for mark in '"}'}
    reasons = set()
    for seed in range(12):
        heard, options = [], {"seed": seed, "logit_bias": closing, "max_tokens": 4 + 16 * seed}
        reply = ask(predictor, heard.append, response_format={"type": "json_object"}, **options)
        assert "".join(e.text for e in heard if isinstance(e, TextDelta)) == reply.model_output
        reasons.add(reason := reply.candidates[0].finish_reason)
        assert reason == "length" or isinstance(json.loads(reply.model_output), dict)
    assert reasons == {"stop", "length"}


@pytest.mark.parametrize(
    ("form", "pattern"),
    [
        ({"regex": r" \d{3}/[a-c]\n"}, " [0-9]{3}/[a-c]\n"),
        ({"regex": ""}, ""),
        ({"choice": ["yes ", "</s>", 'n"o', "🌊"]}, 'yes |</s>|n"o|🌊'),
        ({"grammar": 'root ::= "a" [0-9] | "b"'}, "a[0-9]|b"),
        ({"grammar": 'start: "(" WORD ")"\nWORD: /[xy]{2}/'}, r"\([xy]{2}\)"),
    ],
)
def test_vllms_other_forms_are_kept_to_the_letter(predictor, form, pattern):
    for each in ask(predictor, n=12, structured_outputs=form).candidates:
        assert each.finish_reason == "stop"
        assert re.fullmatch(pattern, each.text)


@pytest.mark.parametrize(
    ("text", "here", "on_vllm"),
    [
        ('{"a": [1, 2],"b":3}', True, True),
        ('{ "a": 1 }', True, False),
        ('{"a":  1}', False, False),
        ('{\n"a": 1}', False, False),
    ],
)
def test_json_may_have_single_spaces(predictor, text, here, on_vllm):
    vocabulary, lark = predictor.builder.vocabulary, f"start: {json_rule(ANY_OBJECT)}"
    for each, is_allowed in ((lark, here), (for_vllm(lark), on_vllm)):
        matcher = compile_grammar(each, vocabulary, frozenset({EOS})).matcher()
        with contextlib.nullcontext() if is_allowed else pytest.raises(Unenforceable):
            matcher.consume([*vocabulary.encode(text), EOS])


def test_an_object_may_have_hundreds_of_optional_properties(predictor):
    schema = {"type": "object", "properties": {f"p{n}": {"type": "string"} for n in range(600)}}
    vocabulary, lark = predictor.builder.vocabulary, f"start: {json_rule(schema)}"
    matcher = compile_grammar(lark, vocabulary, frozenset({EOS})).matcher()

    matcher.consume(vocabulary.encode('{"p599":'))
    with pytest.raises(Unenforceable):
        matcher.consume(vocabulary.encode("7"))


def chain(length):
    links = {str(n): {"items": {"$ref": f"#/$defs/{n + 1}"}} for n in range(length)}
    return {"$ref": "#/$defs/0", "$defs": links | {str(length): {}}}


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        (with_schema({"type": "array", "uniqueItems": True}), "uniqueItems"),
        (with_schema({"properties": {"a": {"not": {}}}, "x-guidance": {"lenient": True}}), "not"),
        (with_schema({"oneOf": [{"type": "object"}, {"required": ["a"]}]}), "oneOf"),
        (with_schema({"type": "string", "format": "colour"}), "format"),
        (with_schema({"type": "string", "pattern": "(?=a)"}), "pattern"),
        (with_schema({"$ref": "other.json"}), "$ref"),
        (with_schema({"type": "object", "minProperties": 2}), "minProperties"),
        (with_schema({"type": "integer", "minimum": 2, "maximum": 1}), "minimum"),
        (with_schema(chain(15_000)), "$ref"),
        ({"response_format": {"type": "json_schema"}}, "json_schema"),
        ({"structured_outputs": {"regex": "("}}, "unclosed group"),
        ({"structured_outputs": {"grammar": "what"}}, "GBNF"),
        ({"structured_outputs": {"json": "{"}}, "structured_outputs.json"),
        ({"structured_outputs": {"regex": "a", "choice": ["a"]}}, "exactly one"),
        ({"structured_outputs": {"structural_tag": "{}"}}, "structural_tag"),
        (with_schema({}) | {"structured_outputs": {"regex": "a"}}, "not both"),
    ],
)
def test_what_can_not_be_enforced_is_refused_by_name(predictor, fields, named):
    with pytest.raises(InvalidInput, match=re.escape(named)) as refusal:
        ask(predictor, **fields)
    assert "x-guidance" not in str(refusal.value)
    assert "coerce_one_of" not in str(refusal.value)


def test_a_long_schema_of_usual_depth_is_enforced(predictor):
    reply = ask(predictor, **with_schema(PERSON | {"description": "long " * 2000}))
    jsonschema.validate(json.loads(reply.model_output), PERSON)


def test_a_dead_end_is_no_finished_answer(predictor):
    with pytest.raises(InvalidInput, match="can't be enforced"):
        ask(predictor, structured_outputs={"grammar": 'start: "ab" loop\nloop: loop "c"'})


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_tokenizer_can_spell_what_a_grammar_dictates(tmp_path, kind):
    write_tokenizer(tmp_path, kind)
    vocabulary, text, tokens = Vocabulary(tmp_path), "the sea é🌊 <|im_end|>", []
    lark = f"start: {json.dumps(text, ensure_ascii=False)}"
    matcher = compile_grammar(lark, vocabulary, frozenset({EOS})).matcher()
    while (token := int(matcher.mask_after(tokens).argmax())) != EOS:
        tokens.append(token)
    assert vocabulary.continuation(tokens) == text
    assert vocabulary.special.keys().isdisjoint(tokens)
