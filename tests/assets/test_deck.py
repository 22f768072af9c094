"""The committed artwork is what the script draws, and QtSvg can show it."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtSvg import QSvgRenderer

from bjdesk.players import faces

ASSETS = Path(__file__).parents[2] / "assets"
RANKS = "A23456789TJQK"
FACES = [f"cards/{rank}{suit}.svg" for rank in RANKS for suit in "shdc"] + [
    f"cards/four-colour/{rank}{suit}.svg" for rank in RANKS for suit in "dc"
]
MARKS = [f"controls/{name}.svg" for name in ("down", "up", "tick-dark", "tick-light")]
BACKS = [f"cards/{name}.svg" for name in ("back", "back-lattice", "back-sunburst")]
PORTRAITS = [f"faces/{face}-{expression}.svg" for face in faces.FACES for expression in faces.Expression]
FILES = [*FACES, *MARKS, *BACKS, *PORTRAITS, "icon.svg"]
PLAIN_ELEMENTS = {"svg", "g", "path", "defs", "linearGradient", "radialGradient", "stop"}
INDEX_AREA = QRectF(8, 10, 56, 115)
FANNED_STRIP_WIDTH = 68


def svg_files(directory: Path) -> dict[str, str]:
    return {p.relative_to(directory).as_posix(): p.read_text("utf-8") for p in directory.rglob("*.svg")}


def bounds(renderer: QSvgRenderer, element: str) -> QRectF:
    return renderer.transformForElement(element).mapRect(renderer.boundsOnElement(element))


def test_committed_files_are_what_the_script_draws(tmp_path: Path) -> None:
    subprocess.run([sys.executable, ASSETS / "draw_cards.py", tmp_path], check=True)
    drawn, committed = svg_files(tmp_path), svg_files(ASSETS)
    assert sorted(drawn) == sorted(committed) == sorted(FILES)
    stale = [name for name in FILES if drawn[name] != committed[name]]
    assert not stale, "run python3 assets/draw_cards.py"


def test_qt_accepts_every_file() -> None:
    for name in FILES:
        renderer = QSvgRenderer(str(ASSETS / name))
        size = {"icon.svg": (256, 256), "controls": (12, 12), "faces": (200, 200), "cards": (250, 350)}[
            name.split("/")[0]
        ]
        assert renderer.isValid(), name
        assert renderer.viewBoxF() == QRectF(0, 0, *size), name


def test_files_use_no_text_symbols_or_other_elements_that_qt_misdraws() -> None:
    for name in FILES:
        tags = {element.tag.rpartition("}")[2] for element in ElementTree.parse(ASSETS / name).iter()}
        assert tags <= PLAIN_ELEMENTS, name


def test_portraits_are_small_and_differ():
    texts = [(ASSETS / name).read_text("utf-8") for name in PORTRAITS]
    assert len(set(texts)) == len(texts)
    assert max(map(len, texts)) < 12_000


def test_indices_show_whole_when_cards_are_fanned() -> None:
    for name in FACES:
        assert INDEX_AREA.contains(bounds(QSvgRenderer(str(ASSETS / name)), "index")), name


@pytest.mark.parametrize(("count", "rank"), list(enumerate(RANKS[:10], start=1)))
def test_number_cards_have_their_count_of_pips(count: int, rank: str) -> None:
    for name in (face for face in FACES if Path(face).name[0] == rank):
        names = [element.get("id", "") for element in ElementTree.parse(ASSETS / name).iter()]
        pips = [pip for pip in names if pip.startswith("pip-")]
        assert len(pips) == count, name
        if rank != "A":
            renderer = QSvgRenderer(str(ASSETS / name))
            assert min(bounds(renderer, pip).left() for pip in pips) >= FANNED_STRIP_WIDTH, name
