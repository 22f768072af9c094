"""What `--rules` takes: a preset's name, a TOML file, or words."""

from pathlib import Path

from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import DEFAULT_PRESET, PRESETS, parse_rules
from bjdesk.files.documents import names_a_file, read_document


def load_rules(text: str | None) -> Rules:
    if text is None:
        return PRESETS[DEFAULT_PRESET].rules
    if text.strip().lower() in PRESETS or not names_a_file(text):
        return parse_rules(text)
    words = read_document(Path(text), ["rules"]).get("rules")
    if not isinstance(words, str) or not words.strip():
        raise InputError(f'{text} needs a line such as: rules = "6D H17 LS"')
    try:
        return parse_rules(words)
    except InputError as error:
        raise InputError(f"{text}: {error}") from None
