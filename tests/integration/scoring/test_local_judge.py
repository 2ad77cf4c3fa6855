"""The local judge, on a small trained entailment model."""

import pytest

from service.settings import Settings
from stages.errors import StageError
from stages.scoring.classifier import Classifier, decide_duels, mark_topic
from stages.scoring.judge import Case, Duel
from stages.scoring.local_judge import LocalJudge
from stages.scoring.topics import Topic

SMALL_JUDGE = "cross-encoder/nli-MiniLM2-L6-H768"
HAPPY = ("glad", "delighted", "cheerful", "joyful", "thrilled")
SAD = ("sad", "miserable", "gloomy", "heartbroken", "unhappy")


def case(signs=({"good": "The speaker is happy."},), examples=10):
    conversations = [
        {"bot": "Mara", "persona": "A keeper.", "turns": ["How are you?"]}
        | {"good": f"I am {how} {HAPPY[n % 5]}.", "bad": f"I am {how} {SAD[n % 5]}."}
        for n, how in enumerate(["so"] * 5 + ["very"] * 5)
    ][:examples]
    replies = (
        "What a wonderful, happy day!",
        "I feel wretched.",
        "Too long. " * 500,
        *["</s>"] * 7,
    )
    topic = Topic(rubric="10 is cheerful.", signs=signs, conversations=conversations)
    return Case(topic=topic, replies=replies[:examples])


@pytest.fixture(scope="module")
def classifier():
    return Classifier(SMALL_JUDGE)


async def test_its_process_marks_replies_and_reports_how_far_to_trust_it(tmp_path):
    progress = []

    [marked] = await LocalJudge(Settings(judge_model=SMALL_JUDGE, home=tmp_path)).mark(
        [case()], progress.append
    )

    assert marked.judge.startswith(f"local:{SMALL_JUDGE}@")
    assert (marked.auc >= 0.9, marked.withheld) == (True, None)
    assert marked.marks[0].value > 0.5 > marked.marks[1].value
    assert all(0 <= mark.value <= 1 for mark in marked.marks)
    assert progress[-1].step == "judging"


def test_a_topic_that_it_cannot_tell_apart_is_left_null(classifier):
    marked = mark_topic(classifier, case(signs=[{"bad": "{bot} is happy.", "reads": "exchange"}]))

    assert marked.auc < 0.75
    assert "under 0.75" in marked.withheld
    assert {mark.value for mark in marked.marks} == {None}


@pytest.mark.parametrize("unmeasurable", [{"signs": ()}, {"examples": 9}])
def test_a_topic_on_which_it_cannot_be_measured_is_left_null(classifier, unmeasurable):
    marked = mark_topic(classifier, case(**unmeasurable))

    assert (marked.auc, marked.marks[0].value) == (None, None)
    assert "10 good example replies" in marked.withheld


def test_examples_are_scored_again_only_when_the_topic_changes(classifier, tmp_path, monkeypatch):
    first = mark_topic(classifier, case(), tmp_path)
    scored = []
    monkeypatch.setattr(classifier, "score", lambda signs, talk, reply: scored.append(reply) or 0)

    assert (mark_topic(classifier, case(), tmp_path).auc, len(scored)) == (first.auc, 10)
    assert mark_topic(classifier, case(signs=[{"good": "It rains."}]), tmp_path).auc == 0.5


def test_a_model_that_is_no_entailment_classifier_is_refused_by_name(tiny_reward_model, tmp_path):
    with pytest.raises(StageError, match=r"has the labels .*needs entailment.*JUDGE_MODEL"):
        Classifier(str(tiny_reward_model))
    with pytest.raises(StageError, match="absent can't be loaded: there is no such folder"):
        Classifier(str(tmp_path / "absent"))


def test_it_decides_a_duel_the_same_way_in_either_order(classifier):
    glad, sad = "What a happy day!", "I feel wretched."
    pairs = (glad, sad), (sad, glad), (sad, sad), (sad, " ")
    scene = {"messages": [{"role": "user", "content": "How are you?"}], "bot": "Mara"}
    duels = [Duel(**scene, replies=pair) for pair in pairs]

    choices = decide_duels(classifier, case().topic.signs, duels, lambda progress: None)

    assert choices.points == (1, 0, 0.5, 1)
