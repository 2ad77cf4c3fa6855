"""The ways to name a model: a Hub id, a Hub URL, or a folder."""

import re
from urllib.parse import unquote

from statemachine.inputs.limits import MAX_REPO_CHARS
from statemachine.inputs.validation import mistake

_PART = r"\w(?:[\w.-]{0,94}\w)?"
_HUB_ID = re.compile(rf"(?:{_PART}/)?{_PART}", re.ASCII)
_HUB_URL = re.compile(
    r"(?:https?://)?(?:www\.)?(?:huggingface\.co|hf\.co)/"
    r"(?!datasets/|spaces/)(?P<repo>[^/?#]+(?:/(?!tree/|blob/)[^/?#]+)?)"
    r"(?:/(?:tree|blob|resolve|commit)/(?P<revision>refs/pr/\d+|[^/?#]+))?(?:[/?#].*)?",
    re.IGNORECASE,
)


def is_folder(repo: str) -> bool:
    return repo.startswith("/")


def _trim(text: str) -> str:
    """Without the spaces, invisible marks and brackets that come along with a paste."""
    return text.strip(" \t\r\n\xa0\u200b\u200e\u200f\ufeff<>")


def revision_in_url(text: str) -> str | None:
    match = _HUB_URL.fullmatch(_trim(text)) if len(text) <= MAX_REPO_CHARS else None
    return unquote(match["revision"]) if match and match["revision"] else None


def normalise_repo(text: str) -> str:
    """The Hub id or absolute folder that the text names."""
    text = _trim(text)
    if is_folder(text) and text.isprintable():
        return text.rstrip("/") or "/"
    match = _HUB_URL.fullmatch(text)
    repo = match["repo"].removesuffix(".git") if match else text.rstrip("/")
    if not _HUB_ID.fullmatch(repo) or ".." in repo or "--" in repo:
        raise mistake(
            "invalid_repo",
            "Give a Hub id such as acme/chat-7b, the URL of a model's page on the Hub, "
            "or the absolute path of a folder.",
        )
    return repo
