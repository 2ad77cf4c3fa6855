"""What the first release stored stays readable. The texts here are its own: never edit them."""

import json

from stages.processes.process_id import ProcessId
from stages.runtimes.local.runtime import LocalManifest
from stages.storage.artifacts import MANIFEST_NAME, download
from stages.storage.s3 import Location
from tests.integration.intake.uploads import failure, quantize

ARTIFACT_MANIFEST = """{
  "format_version": 1, "repo": "acme/chat", "commit": "c0ffee", "profile": "w8a8", "recipe": 1,
  "files": {"config.json": {"size": 2, "etag": null,
    "sha256": "44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a"}},
  "quantized_tensors": 1, "worst_tensors": [{"tensor": "up.weight", "relative_error": 0.01}],
  "notes": []
}"""
SERVICE_MANIFEST = """{
  "kind": "LocalPredictor", "name": "acme-chat-v1", "memory_bytes": 1000,
  "predictor": {
    "submission_id": "acme-chat_v1", "reward": null, "reward_formatter": null,
    "model": {"bucket": "models", "prefix": "acme-chat-v1/1/", "repo": "acme/chat",
      "commit": "c0ffee", "profile": "w8a8", "size_bytes": 2, "notes": [], "copied_from": null},
    "formatter": {"memory_template": "{memory}", "prompt_template": "{prompt}",
      "bot_template": "{message}", "user_template": "{message}", "response_template": "Bot:",
      "truncate_by_message": false},
    "generation_params": {"temperature": 0.5, "top_p": 1.0, "min_p": 0.0, "top_k": 40,
      "presence_penalty": 0.0, "frequency_penalty": 0.0, "stopping_words": ["."],
      "max_input_tokens": 1024, "best_of": 4, "max_output_tokens": 64}
  }
}"""


def stored(storage, **changes):
    place = Location(bucket=storage.buckets[0], prefix="acme-chat-v1/1/")
    manifest = json.dumps(json.loads(ARTIFACT_MANIFEST) | changes)
    for name, body in (("config.json", "{}"), (MANIFEST_NAME, manifest)):
        storage.client.put_object(Bucket=place.bucket, Key=place.prefix + name, Body=body)
    return place


def assert_holds(found, written):
    """Later releases may add fields."""
    if isinstance(written, dict):
        for name, value in written.items():
            assert_holds(found[name], value)
    else:
        assert found == written


def test_an_artifact_is_read_even_with_a_field_from_the_future(storage, out):
    manifest = download(storage, stored(storage, signature="added later"), out)
    assert_holds(manifest.model_dump(mode="json"), json.loads(ARTIFACT_MANIFEST))
    assert (out / "config.json").read_text() == "{}"


def test_an_artifact_in_a_later_format_is_not_taken_for_a_damaged_one(storage, out):
    found = failure(download, storage, stored(storage, format_version=99, files=[]), out)
    assert (found.code, found.fault) == ("artifacts_too_new", "platform")


def test_a_new_artifact_states_its_format(tiny_model, out):
    quantize(tiny_model, out)
    assert json.loads((out / MANIFEST_NAME).read_text())["format_version"] >= 1


def test_a_local_service_is_read(tmp_path):
    service = LocalManifest.model_validate_json(SERVICE_MANIFEST)
    assert_holds(service.model_dump(mode="json"), json.loads(SERVICE_MANIFEST))
    (tmp_path / "pid").write_text("4711 123456.0\n")
    assert ProcessId.read(tmp_path) == ProcessId(4711, 123456)
