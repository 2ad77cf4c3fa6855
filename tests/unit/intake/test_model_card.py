from types import SimpleNamespace

import pytest

from stages.models.card import licences_of


def repo(card):
    content = card.encode() if isinstance(card, str) else card
    files = {} if card is None else {"README.md": len(content)}
    return SimpleNamespace(files=files, read=lambda path, start, length: content[start:][:length])


@pytest.mark.parametrize(
    ("card", "licences"),
    [
        ("---\nlicense: apache-2.0\n---\n# A model", ("apache-2.0",)),
        ("\ufeff\n--- \r\ntags:\r\n- x\r\nlicense: 'MIT' \r\n---\r\n", ("mit",)),
        ("---\nlicense:\n- mit\n- cc-by-nc-4.0\n---", ("mit", "cc-by-nc-4.0")),
        ("---\nlicense: other\nlicense_name: qwen-research\n---", ("qwen-research",)),
        ("---\nlicense: other\n---", ("other",)),
        (b"---\nlicense: mit\n---\n\xff", ("mit",)),
        *(
            (card, ("unknown",))
            for card in (None, "", "license: mit", "---\n---", "---\nlicense:\n---")
        ),
        *(
            (card, None)
            for card in ("---\nlicense: [\n---", "---\nlicense: mit", "---\nlicense: {a: b}\n---")
        ),
    ],
)
def test_a_card_names_its_licences(card, licences):
    assert licences_of(repo(card), None) == licences


def test_an_adapter_comes_under_its_base_too():
    base = repo("---\nlicense: llama3\n---")
    assert licences_of(base, repo(None)) == ("llama3",)
    assert licences_of(base, repo("---\nlicense: mit\n---")) == ("mit", "llama3")
