"""The players that a person has saved by name, and the editor's unsaved changes to them."""

from collections.abc import Mapping

from bjdesk.players.styles import Style
from bjdesk.storage.plans import style_from, style_text
from bjdesk.storage.profile import Profile

_DRAFTS_KEY = "player drafts"


def saved_players(profile: Profile) -> dict[str, Style]:
    """In the order of their names. A profile of format 1, if it is only being read, has no table of them."""
    if not profile.rows("SELECT 1 FROM sqlite_master WHERE name = 'players'"):
        return {}
    found = profile.rows("SELECT name, style FROM players ORDER BY name COLLATE NOCASE")
    return {name: style_from(text) for name, text in found}


def save_player(profile: Profile, name: str, style: Style) -> None:
    profile.run("INSERT OR REPLACE INTO players VALUES (?, ?)", name, style_text(style))


def rename_player(profile: Profile, name: str, new_name: str) -> None:
    profile.run("UPDATE players SET name = ? WHERE name = ?", new_name, name)


def delete_player(profile: Profile, name: str) -> None:
    profile.run("DELETE FROM players WHERE name = ?", name)


def kept_drafts(profile: Profile) -> dict[str, Style]:
    return {name: style_from(text) for name, text in (profile.load(_DRAFTS_KEY) or {}).items()}


def keep_drafts(profile: Profile, drafts: Mapping[str, Style]) -> None:
    profile.save(_DRAFTS_KEY, {name: style_text(style) for name, style in drafts.items()})
