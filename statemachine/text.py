"""Text from models, tools and exceptions, made fit to store."""

MAX_MESSAGE_CHARS = 4000


def storable(text: str) -> str:
    """Replaces NUL and lone surrogates, which PostgreSQL refuses."""
    return text.encode(errors="replace").decode().replace("\0", "\ufffd")


def message_text(text: str) -> str:
    cut = text if len(text) <= MAX_MESSAGE_CHARS else text[: MAX_MESSAGE_CHARS - 1] + "…"
    return storable(cut)
