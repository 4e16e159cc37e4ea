"""The Turkish messages. This lies below `web/`, so that any layer can mark a text for them."""


def N_(message: str) -> str:  # noqa: N802
    """Marks a message that is translated where it is used."""
    return message
