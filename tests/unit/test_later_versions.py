"""What an older process does with a submission that a later version has written."""

import pytest

from service.errors import SetupError
from service.settings import Settings
from statemachine.decide import ActionNotAllowed, UnknownState
from statemachine.lifecycle import Stage, State
from statemachine.record import Record, parse_submission
from statemachine.submission import Submission
from tests.story import RESULTS, Story


def rewritten(story, **changes):
    story.submission = Submission.model_validate(story.submission.model_dump(mode="json") | changes)
    return story


def models_in(schema):
    if isinstance(schema, dict):
        own = [schema["cls"]] if schema.get("type") == "model" else []
        return own + models_in(list(schema.values()))
    return [cls for part in schema for cls in models_in(part)] if isinstance(schema, list) else []


def test_every_part_of_a_stored_submission_keeps_unknown_fields():
    Submission.model_rebuild()
    models = {*models_in(Submission.__pydantic_core_schema__), *(s.spec.result for s in Stage)}

    assert len(models) > 15
    assert [model for model in models if model.model_config.get("extra") != "allow"] == []


def test_unknown_fields_outlast_every_decision():
    story = Story()
    spec = story.submission.spec.model_dump(mode="json") | {"tags": ["a"]}
    rewritten(story, spec=spec, parent_id="x")
    story.end(Stage.PREFLIGHT, result=RESULTS[Stage.PREFLIGHT] | {"licence": "mit"})

    story.settled().act("deactivate").act("redeploy").settled().act("teardown").settled()

    kept = story.submission.model_dump(mode="json")
    assert (kept["parent_id"], kept["spec"]["tags"]) == ("x", ["a"])
    assert kept["preflight"]["licence"] == "mit"


def test_what_comes_with_a_request_is_not_kept_with_its_spec():
    request = parse_submission({"model_repo": "a/b", "hf_token": "secret", "request_id": "1"})

    assert request.spec().model_extra == {}


def test_a_submission_in_an_unknown_state_is_read_and_left_to_the_version_that_knows_it():
    story = rewritten(Story(), state="vetting", tasks={"vet": 1})

    record = Record.of(story.submission)

    assert (record.status, record.state) == ("pending", "vetting")
    assert record.allowed_actions == ("teardown", "resubmit")
    with pytest.raises(UnknownState, match="vetting"):
        story.end(Stage("vet"), result={"passed": True})
    assert story.act("teardown").end(Stage("vet"), "cancelled").settled().state is State.TORNDOWN
    assert "vetting" not in list(State)


def test_an_unknown_state_of_teardown_is_not_taken_for_a_pending_one():
    story = rewritten(Story().act("teardown"), state="unlisting")

    assert Record.of(story.submission).status == "tearing_down"
    assert Record.of(story.submission).allowed_actions == ("resubmit",)
    with pytest.raises(ActionNotAllowed):
        story.act("teardown")


def test_a_misspelled_stage_in_a_setting_is_still_refused():
    with pytest.raises(SetupError, match="Did you mean quantize"):
        Settings.load(worker_slots="quantise=2")
