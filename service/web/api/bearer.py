"""The secret that a request to the API shows."""

from aiohttp import web


def bearer_token(request: web.Request) -> str:
    """Empty if there is none."""
    scheme, _, secret = request.headers.get("Authorization", "").strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""
