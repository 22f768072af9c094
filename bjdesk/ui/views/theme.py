"""Light and dark looks for menus and dialogs. The table itself is always dark."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from bjdesk.game.preferences import Theme


class Colours(NamedTuple):
    window: str
    card: str
    button: str
    line: str
    text: str
    faint: str
    accent: str
    on_accent: str
    good: str
    bad: str
    series: tuple[str, ...]


DARK = Colours(
    "#1a1e24", "#242a32", "#333b46", "#414a56", "#eef0f2", "#a9b1bb", "#e8c46a", "#14181d", "#5fd394", "#ff8c86",
    ("#e8c46a", "#5db4f0", "#5fd394", "#ff8c86", "#c39bf5", "#52d3cf", "#f5a1d0"),
)  # fmt: skip
LIGHT = Colours(
    "#f3f2ee", "#ffffff", "#fbfaf8", "#cfcdc6", "#1c2026", "#5b636d", "#14714b", "#ffffff", "#14713f", "#b02a32",
    ("#14714b", "#2166b8", "#b06f00", "#b02a32", "#7443b8", "#0b8285", "#b83d86"),
)  # fmt: skip


def colours() -> Colours:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def apply_theme(theme: Theme) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_dark = QGuiApplication.styleHints().colorScheme() is not Qt.ColorScheme.Light
    chosen = DARK if theme is Theme.DARK or (theme is Theme.SYSTEM and system_dark) else LIGHT
    if application.property("colours") != chosen.window:
        application.setProperty("colours", chosen.window)
        application.setStyle("Fusion")
        application.setPalette(palette(chosen))
        application.setStyleSheet(_style_sheet(chosen))


def palette(tones: Colours) -> QPalette:
    role, made = QPalette.ColorRole, QPalette(QColor(tones.button), QColor(tones.window))
    roles = {
        tones.card: (role.Base, role.ToolTipBase),
        tones.window: (role.AlternateBase,),
        tones.faint: (role.PlaceholderText,),
    }
    for name, parts in [
        *roles.items(),
        (tones.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (tones.accent, (role.Highlight, role.Accent, role.Link)),
        (tones.on_accent, (role.HighlightedText,)),
    ]:
        for part in parts:
            made.setColor(part, QColor(name))
    dimmed = QColor(tones.faint)
    dimmed.setAlphaF(0.6)
    for part in role.WindowText, role.Text, role.ButtonText:
        made.setColor(QPalette.ColorGroup.Disabled, part, dimmed)
    return made


def _style_sheet(tones: Colours) -> str:
    return f"""
        QToolTip {{ color: {tones.text}; background: {tones.card}; border: 1px solid {tones.line}; padding: 4px; }}
        QMenuBar {{ background: {tones.window}; color: {tones.text}; }}
        QDialog QPushButton {{
            background: {tones.button}; border: 1px solid {tones.line}; border-radius: 6px; padding: 6px 14px;
        }}
        QDialog QPushButton:hover, QDialog QPushButton:focus {{ border-color: {tones.accent}; outline: none; }}
        QDialog QPushButton:default, QDialog QPushButton:checked {{
            background: {tones.accent}; color: {tones.on_accent}; border-color: {tones.accent};
        }}
        QDialog QPushButton:default:focus, QDialog QPushButton:checked:focus {{ border-color: {tones.text}; }}
        QDialog QPushButton:disabled {{ background: transparent; color: {tones.faint}; border-color: {tones.line}; }}
        QDialog QPushButton::menu-indicator {{ subcontrol-position: right center; right: 4px; }}
        QTabWidget::pane {{ border: none; border-top: 1px solid {tones.line}; }}
        QTabBar::tab {{ padding: 7px 16px; color: {tones.faint}; border-bottom: 2px solid transparent; }}
        QTabBar::tab:selected {{ color: {tones.text}; border-bottom-color: {tones.accent}; }}
        QHeaderView::section {{
            background: {tones.card}; color: {tones.faint}; padding: 5px 8px;
            border: none; border-bottom: 1px solid {tones.line};
        }}
        QTableView, QListWidget, QTextBrowser {{ border: 1px solid {tones.line}; border-radius: 6px; }}
        QCheckBox::indicator:unchecked {{
            width: 12px; height: 12px; border: 1px solid {tones.faint}; border-radius: 2px; background: {tones.card};
        }}
        QFrame[kind="card"] {{ background: {tones.card}; border: 1px solid {tones.line}; border-radius: 8px; }}
        QLabel[kind="faint"] {{ color: {tones.faint}; }}
        QLabel[kind="good"] {{ color: {tones.good}; }}
        QLabel[kind="bad"] {{ color: {tones.bad}; }}
    """
