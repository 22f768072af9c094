"""Messages as sentences."""


def sentence(message: str) -> str:
    """An error's message, written to follow "bjdesk:" in a terminal, as a sentence."""
    return f"{message[0].upper()}{message[1:]}{'' if message.endswith(('.', '?')) else '.'}"
