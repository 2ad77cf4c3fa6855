"""Tags, and the lists that are filtered by them."""

import pytest

from statemachine.inputs.validation import InvalidInput
from statemachine.record import parse_submission


def tags_of(given):
    return parse_submission({"model_repo": "acme/chat", "tags": given}).spec().tags


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("support, Night  shift,", ("support", "Night shift")),
        ([" a ", "A", "", "b,c"], ("a", "b", "c")),
        ([2030, 1.5], ("2030", "1.5")),
        (["cafe\u0301", "caf\xe9"], ("caf\xe9",)),
        (None, ()),
    ],
)
def test_tags_are_read_as_people_type_them(given, kept):
    assert tags_of(given) == kept


@pytest.mark.parametrize(
    ("given", "code"),
    [
        (["x" * 65], "string_too_long"),
        (",".join(map(str, range(33))), "too_long"),
        (["a\x1b[2J"], "invalid_tag"),
        (["a\u200b"], "invalid_tag"),
        ([True], "string_type"),
        ({"team": "a"}, "tuple_type"),
    ],
)
def test_a_bad_tag_is_refused(given, code):
    with pytest.raises(InvalidInput) as raised:
        tags_of(given)

    assert [error.code for error in raised.value.errors] == [code]


async def test_the_tag_filter_pages_and_combines_with_the_others(start_yard):
    yard = await start_yard(roles=["api"])
    first = await yard.submit(tags=["Support", "eu"], developer_uid="ada")
    second = await yard.submit("acme/other", tags="support")
    await yard.submit(tags=["supporter"])
    await yard.act(second, "teardown")

    async def listed(**query):
        page = (await yard.http("GET", "/api/v1/submissions", **query)).json
        return [record["submission_id"] for record in page["items"]]

    assert (await yard.record(first))["tags"] == ["Support", "eu"]
    assert await listed(tag=" SUPPORT") == [second, first]
    assert await listed(tag="support,eu") == [first]
    assert await listed(tag="support", status="pending") == [first]
    assert await listed(tag="support", developer_uid="ada") == [first]
    assert await listed(tag="support", q="OTHER") == [second]
    assert await listed(tag="support", fault="platform") == []
    assert await listed(tag="support", health="ready") == []
    page = (await yard.http("GET", "/api/v1/submissions", tag="support", limit=1)).json
    assert await listed(tag="support", cursor=page["next"]) == [first]

    bulk = {"action": "teardown", "filter": {"tag": "eu"}}
    outcomes = (await yard.http("POST", "/api/v1/bulk-actions", bulk)).json["items"]
    assert [outcome["submission_id"] for outcome in outcomes] == [first]
    blank = await yard.http("POST", "/api/v1/bulk-actions", bulk | {"filter": {"tag": " , "}})
    assert blank.json["errors"][0]["code"] == "empty_filter"
