"""The record says what was done to the weights, beside what was asked for."""

from service.formats.wording import describe_quantization
from stages.pipeline import preflight as preflight_stage
from stages.pipeline import quantize as quantize_stage
from statemachine.record import Record, parse_submission
from statemachine.results.quantize import Artifact, QuantizeResult
from tests.integration.intake.uploads import quantize
from tests.submissions import make_submission
from tests.tiny_models import write_model


def record_of(**stored):
    place = {"bucket": "b", "prefix": "a/1/", "repo": "acme/chat", "commit": "c", "size_bytes": 1}
    artifacts = QuantizeResult(model=Artifact(**place, profile="w8a8", **stored))
    return Record.of(make_submission(artifacts=artifacts)).model_dump(mode="json")


async def test_a_model_in_a_subfolder_of_which_nothing_can_be_quantized(start_yard, tmp_path):
    write_model(tmp_path / "repo/final", "gpt2")
    stages = {"preflight": preflight_stage.run, "quantize": quantize_stage.run}
    yard = await start_yard(stages=stages, local_model_roots=[tmp_path])

    submitted = await yard.deploy(str(tmp_path / "repo"), subfolder="final")

    record = await yard.record(submitted)
    assert (record["quantization"], record["applied_quantization"]) == ("w8a8", "none")
    assert record["artifacts"]["model"]["quantized_layers"] == 0
    again = parse_submission(record)
    assert (again.quantization, again.subfolder) == ("w8a8", "final")
    shown = (await yard.cli("show", submitted)).out
    assert "as published (w8a8 was asked for)" in shown
    assert "repo/final at main" in shown
    query = "SELECT subfolder, quantization, applied_quantization FROM reporting.submissions"
    assert list(map(tuple, await yard.database.fetch(query))) == [("final", "w8a8", "none")]


def test_layers_that_a_profile_does_not_cover_are_counted(tmp_path, out):
    manifest = quantize(write_model(tmp_path / "odd", intermediate_size=130), out)

    record = record_of(
        quantized_layers=manifest.quantized_tensors, skipped_layers=manifest.skipped_layers
    )

    assert record["applied_quantization"] == "w8a8"
    assert describe_quantization(Record(**record)) == "w8a8 in 10 of 14 linear layers"
