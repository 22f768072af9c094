"""Light and dark looks for menus and dialogs. The table itself is always dark."""

import html
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from bjdesk import folders
from bjdesk.preferences import Theme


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


def plain_tip(text: str) -> str:
    """A tooltip has no plain mode: Qt reads it as HTML wherever it looks like that, as <b>Al</b> does."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if "<" in text or "&lt;" in text else text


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
        QDialog QPushButton:focus {{ border-width: 2px; padding: 5px 13px; }}
        QDialog QPushButton:default, QDialog QPushButton:checked {{
            background: {tones.accent}; color: {tones.on_accent}; border-color: {tones.accent};
        }}
        QDialog QPushButton:default:focus, QDialog QPushButton:checked:focus {{ border-color: {tones.text}; }}
        QDialog QPushButton:disabled {{ background: transparent; color: {tones.faint}; border-color: {tones.line}; }}
        QDialog QPushButton::menu-indicator {{ subcontrol-position: right center; right: 4px; }}
        QTabWidget::pane {{ border: none; border-top: 1px solid {tones.line}; }}
        QTabBar::tab {{ padding: 7px 16px; color: {tones.faint}; border-bottom: 2px solid transparent; }}
        QTabBar::tab:selected {{ color: {tones.text}; border-bottom-color: {tones.accent}; }}
        QTabBar {{ outline: none; }}
        QTabBar::tab:selected:focus {{ background: {_wash(tones)}; }}
        QHeaderView {{ background: transparent; }}
        QHeaderView::section {{
            background: transparent; color: {tones.faint}; padding: 5px 8px;
            border: none; border-bottom: 1px solid {tones.line};
        }}
        QTableView, QListWidget, QTextBrowser, QDialog QPlainTextEdit {{
            background: {tones.card}; border: 1px solid {tones.line}; border-radius: 6px;
        }}
        QTableView:focus, QListWidget:focus, QTextBrowser:focus, QDialog QPlainTextEdit:focus {{
            border-color: {tones.accent};
        }}
        QTableView::item {{ padding: 0 7px; }}
        QListWidget::item {{ padding: 4px 6px; border-radius: 4px; }}
        QTableView::item:selected, QListWidget::item:selected {{
            background: {tones.accent}; color: {tones.on_accent};
        }}
        QHeaderView::down-arrow, QHeaderView::up-arrow {{ width: 10px; height: 8px; subcontrol-position: top center; }}
        QHeaderView::down-arrow {{ image: {_picture("down")}; }}
        QHeaderView::up-arrow {{ image: {_picture("up")}; }}
        QProgressBar {{ background: {tones.line}; border: none; border-radius: 4px; max-height: 8px; }}
        QProgressBar::chunk {{ background: {tones.accent}; border-radius: 4px; }}
        QMenu::separator {{ height: 1px; background: {tones.line}; margin: 4px 8px; }}
        QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
        {field_style(tones)}
        QCheckBox {{ spacing: 8px; padding: 2px 0; outline: none; }}
        QCheckBox:focus {{ background: {_wash(tones)}; border-radius: 4px; }}
        QCheckBox::indicator, QTableView::indicator {{
            width: 14px; height: 14px; border: 1px solid {tones.faint}; border-radius: 4px; background: {tones.card};
        }}
        QCheckBox::indicator:checked, QTableView::indicator:checked {{
            background: {tones.accent}; border-color: {tones.accent};
            image: {_picture("tick-dark" if tones is DARK else "tick-light")};
        }}
        QTableView::indicator:checked {{ border-color: {tones.on_accent}; }}
        QFrame[kind="card"] {{ background: {tones.card}; border: 1px solid {tones.line}; border-radius: 8px; }}
        QLabel[kind="faint"] {{ color: {tones.faint}; }}
        QLabel[kind="good"] {{ color: {tones.good}; }}
        QLabel[kind="bad"] {{ color: {tones.bad}; }}
    """


def field_style(tones: Colours) -> str:
    return f"""
        QComboBox, QAbstractSpinBox, QDialog QLineEdit {{
            background: {tones.card}; border: 1px solid {tones.line}; border-radius: 6px; padding: 4px 7px;
            selection-background-color: {tones.accent}; selection-color: {tones.on_accent};
        }}
        QComboBox:focus, QAbstractSpinBox:focus, QDialog QLineEdit:focus {{ border-color: {tones.accent}; }}
        QComboBox:disabled, QAbstractSpinBox:disabled {{ background: transparent; }}
        QComboBox {{ combobox-popup: 0; padding-right: 4px; }}
        QComboBox QAbstractItemView {{ background: {tones.card}; border: 1px solid {tones.line}; outline: none; }}
        QComboBox::drop-down {{ border: none; width: 22px; }}
        QAbstractSpinBox {{ padding: 3px 0 3px 5px; }}
        QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{ border: none; width: 18px; }}
        QComboBox::down-arrow, QAbstractSpinBox::down-arrow {{ image: {_picture("down")}; width: 10px; height: 10px; }}
        QAbstractSpinBox::up-arrow {{ image: {_picture("up")}; width: 10px; height: 10px; }}
    """


def _wash(tones: Colours) -> str:
    """Marks the focus on what has no border to colour."""
    return f"#38{tones.accent.removeprefix('#')}"


def _picture(name: str) -> str:
    return f'url("{(folders.assets() / "controls" / name).as_posix()}.svg")'
