"""The Hub's answers that are the submission's fault."""

import re

import httpx2

from stages.errors import StageError


def refusal_in(
    reply: httpx2.Response, name: str, revision: str, path: str | None, has_token: bool
) -> StageError | None:
    """`path` is the file that was asked for, if one was."""
    status, code = reply.status_code, reply.headers.get("X-Error-Code")
    message = reply.headers.get("X-Error-Message", "")
    denied = status in (401, 403)
    if denied and has_token and "gated" in message and "fine-grained" in message:
        return StageError.submission(
            "repo_gated",
            f"{name} is gated, and the token is a fine-grained one that may not read gated repos. "
            "Allow that in the token's settings on the Hub, or give a read token.",
        )
    if code == "GatedRepo" or (denied and "gated" in message):
        fix = "with the account of your token" if has_token else "and give an hf_token"
        return StageError.submission(
            "repo_gated", f"{name} is gated. Accept its terms on its Hub page, {fix}."
        )
    if code == "RevisionNotFound":
        return no_revision(name, revision)
    if status == 401 and has_token and code is None and re.search("Invalid|expired", message):
        return bad_token(name)
    # A repo whose files could be listed is there. A mirror may leave the Hub's reason out.
    if denied and code is None and has_token and (path or re.search("permission|token", message)):
        return StageError.submission(
            "repo_private",
            f"The token may not read {name}. Give it read access to the repo's contents. "
            "A fine-grained token needs a permission of its own for gated repos.",
        )
    if code == "RepoNotFound" or (status in (400, 401, 403, 404) and path is None):
        fix = "check that the token may read it" if has_token else "give an hf_token"
        return StageError.submission(
            "repo_not_found",
            f"The Hub has no model {name}, or it is private. Check the name; "
            f"for a private repo, {fix}.",
        )
    return None


def no_revision(name: str, revision: str) -> StageError:
    return StageError.submission(
        "revision_not_found",
        f"{name} has no branch, tag or commit {revision!r}. "
        "Correct the revision, or leave it out for main.",
    )


def bad_token(name: str) -> StageError:
    return StageError.submission(
        "invalid_token",
        f"The token given for {name} is not valid. Make a new read token on the Hub.",
    )
