"""What the submission's page says of where its model is and how it is prompted."""

from tests.dashboard.visitor import HOSTILE, new_key


async def test_the_page_shows_the_subfolder_and_template_variables_as_text(api, visit):
    submitted = await api.submit(subfolder="runs/<b>", chat_template_kwargs={"style": HOSTILE})
    visitor = await visit(api, (await new_key(api, "ada"))["secret"])

    page = (await visitor.get(f"/submissions/{submitted}")).text

    assert '<dt>Subfolder</dt><dd class="mono">runs/&lt;b&gt;</dd>' in page
    assert '<dt>Template variables</dt><dd class="mono">{&#34;style&#34;: ' in page
    assert HOSTILE not in page
