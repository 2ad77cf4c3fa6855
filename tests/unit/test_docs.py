import re

import pytest

from service.cli.client_settings import ClientSettings
from service.settings import Settings
from tests.compatibility.changelog import CHANGELOG
from tests.generated_docs import DOCS, regenerated

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.rglob("*.md"))]
MOST_WORDS = 25_000


def name_of(page):
    return str(page.relative_to(DOCS.parent))


def prose_of(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text())


def links_of(page):
    """Each link within the repository, as a path and an anchor."""
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in links]


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


each_page = pytest.mark.parametrize("page", PAGES, ids=name_of)


@each_page
def test_the_generated_parts_are_current(page):
    assert page.read_text() == regenerated(page.read_text()), "Run `make docs`."


@pytest.mark.parametrize("page", [*PAGES, CHANGELOG], ids=name_of)
def test_links_lead_somewhere(page):
    links = links_of(page)

    assert [path for path, _ in links if not path.exists()] == []
    assert [(path, at) for path, at in links if at and at not in anchors_of(path)] == []


def test_the_readme_links_to_every_page():
    readme, *pages = PAGES

    assert set(pages) - {path for path, _ in links_of(readme)} == set()


def test_the_manual_is_short():
    manual = [page for page in PAGES if page.parent.name != "reference"]

    assert sum(len(page.read_text().split()) for page in manual) <= MOST_WORDS


@each_page
def test_every_setting_that_is_named_exists(page):
    named = re.findall(r"MODELYARD_(?!TEST_)([A-Z0-9_]*[A-Z0-9])\b", page.read_text())

    known = Settings.model_fields.keys() | ClientSettings.model_fields.keys()
    assert {name.lower() for name in named} <= known
