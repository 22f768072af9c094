"""Names and titles, in each encoding that their writers' editors use."""

import pytest

from bjdesk.files.documents import decode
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


@pytest.mark.parametrize("encoding", ["cp1252", "cp1251"])
def test_western_and_cyrillic_names_are_right(encoding):
    assert [name for name, right, _ in outcomes(encoding) if not right] == []


def test_polish_names_are_right():
    assert {"Łukasz", "Michał", "Błażej"}.isdisjoint(name for name, right, _ in outcomes("cp1250") if not right)


@pytest.mark.parametrize("encoding", ["cp1250", "cp1255", "mac-roman"])
def test_no_name_is_misread_silently(encoding):
    assert [name for name, right, told in outcomes(encoding) if not (right or told)] == []


def test_a_sheet_notes_both_readings_and_the_fix():
    (note,) = read(text([["Dvořák"], *grid()]).encode("cp1250")).notes
    assert all(words in note for words in ("chart.csv", "'Dvoøák'", "'Dvořák'", "UTF-8"))


def test_any_other_file_warns(caplog):
    assert decode("Søren".encode("cp1252")) == "Søren"
    assert "'Sřren'" in caplog.text
