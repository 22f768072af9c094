"""Names and titles, in each encoding that their writers' editors use."""

import pytest

from bjdesk.files.documents import decode, read_document
from tests.sheets import grid, read, text

WESTERN = (
    "Søren, João, Zoë, José, François, Müller, Björn, Åsa, Iñaki, Niccolò, Hélène, Guðrún, Übersicht, Stratégie, "
    "Mette Kjær, Anaïs, Weiß, Conceição, Bob\u2019s chart, £10 table, €5 table, “Best” \u2013 6 decks, 1½ units"
)
CENTRAL = "Łukasz, Michał, Dvořák, Jiří, Tomáš, Małgorzata, Győző, Ştefan, Wiśniewski, Zdeněk, Błażej, Kovačić, Żaneta"
CYRILLIC = "Иван, Ольга, Дмитрий, Олексій, Базовая стратегия"
HEBREW = "דוד, שרה, אברהם, אסטרטגיה בסיסית"
MAC = "Søren, João, Zoë, José, François, Müller, Björn, Stratégie"
EVERY = f"{WESTERN}, {CENTRAL}, {CYRILLIC}, {HEBREW}"
NAMES = {
    **dict.fromkeys(("utf-8", "utf-8-sig", "utf-16", "utf-16-le"), EVERY),
    "cp1252": WESTERN,
    "cp1250": CENTRAL,
    "cp1251": CYRILLIC,
    "cp1255": HEBREW,
    "mac-roman": MAC,
}
FILES = ('name = "{}"\nplay = "basic"\n', "Chart: {}\n" + text(grid()))


def outcomes(encoding):
    """Each name, whether it came out right, and whether a doubt was told."""
    for name in NAMES[encoding].split(", "):
        for form in FILES:
            doubts = []
            yield name, decode(form.format(name).encode(encoding), doubts.append) == form.format(name), bool(doubts)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_unicode_is_right_and_never_in_doubt(encoding):
    assert [name for name, right, told in outcomes(encoding) if told or not right] == []


def test_central_european_names_are_right():
    assert [name for name, right, _ in outcomes("cp1250") if not right] == []


def test_the_commonest_western_names_are_right():
    wrong = {name for name, right, _ in outcomes("cp1252") if not right}
    assert wrong.isdisjoint({"Zoë", "José", "François", "Müller", "Björn", "Weiß", "€5 table"})


@pytest.mark.parametrize("encoding", ["cp1250", "cp1251", "cp1252", "cp1255", "mac-roman"])
def test_no_name_is_misread_silently(encoding):
    assert [name for name, right, told in outcomes(encoding) if not (right or told)] == []


def test_a_sheet_notes_its_reading_and_the_fix():
    (note,) = read(text([["Dvořák"], *grid()]).encode("cp1250")).notes
    assert all(words in note for words in ("chart.csv", "'Dvořák'", "UTF-8"))


def test_a_toml_file_warns_by_its_name(tmp_path, caplog):
    (tmp_path / "me.toml").write_bytes('name = "Łukasz"'.encode("cp1250"))
    assert read_document(tmp_path / "me.toml", ["name"]) == {"name": "Łukasz"}
    assert all(words in caplog.text for words in ("me.toml", "'Łukasz'", "UTF-8"))
