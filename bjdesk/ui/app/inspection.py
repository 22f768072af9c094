"""What `bjdesk doctor` asks of the window's code. It needs no display."""

import importlib
import pkgutil

from PySide6.QtCore import qVersion
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from bjdesk import folders, ui
from bjdesk.engine.cards import DECK
from bjdesk.engine.errors import BjdeskError
from bjdesk.players.faces import FACES, Expression

_CONTROLS = ("up", "down", "tick-dark", "tick-light")


def draw_artwork() -> str:
    application = QApplication.instance() or QApplication(["bjdesk", "-platform", "offscreen"])
    names = ["icon", "cards/back", *(f"cards/{card}" for card in DECK), *(f"controls/{name}" for name in _CONTROLS)]
    names += [f"cards/four-colour/{card}" for card in DECK if card.suit in "dc"]
    names += ["cards/back-lattice", "cards/back-sunburst"]
    names += [f"faces/{face}-{expression}" for face in FACES for expression in Expression]
    for name in names:
        path = folders.assets() / f"{name}.svg"
        if QImage(str(path)).isNull():
            raise BjdeskError(f"{path} {'cannot be drawn' if path.exists() else 'is missing'}. Install bjdesk again.")
    del application
    return f"{len(DECK)} cards, their backs, {len(FACES)} faces and the controls draw"


def load_screens() -> str:
    """Most load only when opened, which is too late to learn that an installer left something out."""
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        importlib.import_module(module.name)
    return f"every screen loads, on Qt {qVersion()}"
