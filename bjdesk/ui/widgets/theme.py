"""Light and dark looks for menus, dialogs and pages, and the type. The table itself is always dark."""

import html
import sys
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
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


# In order of preference. macOS keeps its system font, which has no name to ask for.
_TYPEFACES = ("Inter", "Inter Variable", "Segoe UI", "Adwaita Sans", "Noto Sans", "Roboto", "Ubuntu", "Cantarell")


def application_font() -> QFont:
    """The best of the installed typefaces, at the system's size, with digits of one width and one height."""
    face = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    if sys.platform != "darwin" and (family := next(filter(QFontDatabase.hasFamily, _TYPEFACES), None)):
        face.setFamilies([family])
    for feature in "tnum", "lnum":
        face.setFeature(QFont.Tag(feature), 1)
    return face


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
        application.setFont(application_font())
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
    tick = _picture("tick-dark" if tones is DARK else "tick-light")
    return f"""
        QToolTip {{ color: {tones.text}; background: {tones.card}; border: 1px solid {tones.line}; padding: 4px; }}
        QMenu {{ background: {tones.card}; border: 1px solid {tones.line}; padding: 5px; }}
        QMenu::item {{ padding: 5px 22px 5px 10px; border-radius: 5px; }}
        QMenu::item:selected {{ background: {_wash(tones)}; color: {tones.text}; }}
        QMenu::item:disabled {{ color: #99{tones.faint.removeprefix("#")}; background: transparent; }}
        QMenu::indicator {{ width: 13px; height: 13px; left: 6px; border-radius: 4px; }}
        QMenu::indicator:checked {{ background: {tones.accent}; image: {tick}; }}
        QScrollBar {{ background: transparent; }}
        QScrollBar:vertical {{ width: 12px; }}
        QScrollBar:horizontal {{ height: 12px; }}
        QScrollBar::handle {{ background: #80{tones.faint.removeprefix("#")}; border-radius: 3px; margin: 3px; }}
        QScrollBar::handle:vertical {{ min-height: 28px; }}
        QScrollBar::handle:horizontal {{ min-width: 28px; }}
        QScrollBar::handle:hover {{ background: {tones.faint}; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        {_in_forms("QPushButton")} {{
            background: {tones.button}; border: 1px solid {tones.line}; border-radius: 6px; padding: 6px 14px;
        }}
        {_in_forms("QPushButton:hover", "QPushButton:focus")} {{ border-color: {tones.accent}; outline: none; }}
        {_in_forms("QPushButton:focus")} {{ border-width: 2px; padding: 5px 13px; }}
        {_in_forms("QPushButton:default")}, {_in_forms("QPushButton:checked")} {{
            background: {tones.accent}; color: {tones.on_accent}; border-color: {tones.accent};
        }}
        {_in_forms("QPushButton:default:focus", "QPushButton:checked:focus")} {{ border-color: {tones.text}; }}
        {_in_forms("QPushButton:disabled")} {{
            background: transparent; color: {tones.faint}; border-color: {tones.line};
        }}
        {_in_forms("QPushButton::menu-indicator")} {{ subcontrol-position: right center; right: 4px; }}
        QTabWidget::pane {{ border: none; border-top: 1px solid {tones.line}; }}
        QTabBar::tab {{ padding: 7px 16px; color: {tones.faint}; border-bottom: 2px solid transparent; }}
        QTabBar::tab:selected {{ color: {tones.text}; border-bottom-color: {tones.accent}; }}
        QTabBar {{ outline: none; }}
        QTabBar::tab:selected:focus {{ background: {_wash(tones)}; }}
        WindowPage QTabWidget::pane {{ border: none; }}
        WindowPage QTabBar::tab {{
            padding: 4px 11px; margin: 0 3px 0 0; border: 1px solid transparent; border-radius: 7px;
        }}
        WindowPage QTabBar::tab:hover {{ color: {tones.text}; }}
        WindowPage QTabBar::tab:selected {{ background: {_wash(tones)}; }}
        WindowPage QTabBar::tab:selected:focus {{ border-color: {tones.accent}; }}
        QHeaderView {{ background: transparent; }}
        QHeaderView::section {{
            background: transparent; color: {tones.faint}; padding: 5px 8px;
            border: none; border-bottom: 1px solid {tones.line};
        }}
        QTableView, QListWidget, QTextBrowser, {_in_forms("QPlainTextEdit")} {{
            background: {tones.card}; border: 1px solid {tones.line}; border-radius: 6px;
        }}
        QTableView:focus, QListWidget:focus, QTextBrowser:focus, {_in_forms("QPlainTextEdit:focus")} {{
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
            image: {tick};
        }}
        QTableView::indicator:checked {{ border-color: {tones.on_accent}; }}
        QFrame[kind="card"] {{ background: {tones.card}; border: 1px solid {tones.line}; border-radius: 8px; }}
        QLabel[kind="faint"] {{ color: {tones.faint}; }}
        QLabel[kind="accent"] {{ color: {tones.accent}; }}
        QLabel[kind="good"] {{ color: {tones.good}; }}
        QLabel[kind="bad"] {{ color: {tones.bad}; }}
    """


def field_style(tones: Colours) -> str:
    return f"""
        QComboBox, QAbstractSpinBox, {_in_forms("QLineEdit")} {{
            background: {tones.card}; border: 1px solid {tones.line}; border-radius: 6px; padding: 4px 7px;
            selection-background-color: {tones.accent}; selection-color: {tones.on_accent};
        }}
        QComboBox:focus, QAbstractSpinBox:focus, {_in_forms("QLineEdit:focus")} {{ border-color: {tones.accent}; }}
        QComboBox:disabled, QAbstractSpinBox:disabled {{ background: transparent; }}
        QComboBox {{ combobox-popup: 0; padding-right: 4px; }}
        QComboBox QAbstractItemView {{ background: {tones.card}; border: 1px solid {tones.line}; outline: none; }}
        QComboBox::drop-down {{ border: none; width: 22px; }}
        QAbstractSpinBox {{ padding: 3px 0 3px 5px; }}
        QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{ border: none; width: 18px; }}
        QComboBox::down-arrow, QAbstractSpinBox::down-arrow {{ image: {_picture("down")}; width: 10px; height: 10px; }}
        QAbstractSpinBox::up-arrow {{ image: {_picture("up")}; width: 10px; height: 10px; }}
    """


def _in_forms(*selectors: str) -> str:
    """In dialogs and on pages, but not at the table, whose controls have looks of their own."""
    return ", ".join(f"{form} {selector}" for form in ("QDialog", "WindowPage") for selector in selectors)


def _wash(tones: Colours) -> str:
    """Marks the focus on what has no border to colour."""
    return f"#38{tones.accent.removeprefix('#')}"


def _picture(name: str) -> str:
    return f'url("{(folders.assets() / "controls" / name).as_posix()}.svg")'
