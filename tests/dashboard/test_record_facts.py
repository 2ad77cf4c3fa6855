"""What the submission's page says of where its model is and how it is prompted."""

import json

from tests.dashboard.visitor import HOSTILE, new_key


async def test_the_page_shows_the_subfolder_and_template_variables_as_text(api, visit):
    submitted = await api.submit(subfolder="runs/<b>2", chat_template_kwargs={"style": HOSTILE})
    visitor = await visit(api, (await new_key(api, "ada"))["secret"])

    page = (await visitor.get(f"/submissions/{submitted}")).text

    assert "Subfolderruns/<b>2" in page
    assert f"Template variables{json.dumps({'style': HOSTILE}, ensure_ascii=False)}" in page
