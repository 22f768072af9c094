"""What `--rules` takes: a preset's name, a TOML file of rules or of a whole table, or words."""

from pathlib import Path

from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import DEFAULT_PRESET, PRESETS
from bjdesk.files.documents import names_a_file, read_document
from bjdesk.files.toml_values import Table, within

KEYS = ("rules", "seats")


def load_rules(text: str | None) -> Rules:
    if text is None:
        return Rules.parse(DEFAULT_PRESET)
    if text.strip().lower() in PRESETS or not names_a_file(text):
        return Rules.parse(text)
    return rules_in(read_document(Path(text), KEYS), text)


def rules_in(document: Table, file: str | Path) -> Rules:
    words = document.get("rules")
    if not isinstance(words, str) or not words.strip():
        raise InputError(f'{file} needs a line such as: rules = "6D H17 LS"')
    with within(file):
        return Rules.parse(words)
