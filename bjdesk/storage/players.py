"""The players that a person has saved by name, and the editor's unsaved changes to them.

One that cannot be read, as when its plug-in is gone, is passed over and left as it is, so that it blocks no other.
"""

import contextlib
from collections.abc import Mapping

from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.errors import ProfileDamagedError, UnknownKeyError
from bjdesk.storage.plans import spec_from
from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import Stored, document_text

_DRAFTS = Stored("player drafts", dict[str, str], {})


def saved_players(profile: Profile) -> dict[str, PlayerSpec]:
    """In the order of their names."""
    return _readable(_saved_texts(profile))


def unreadable_players(profile: Profile) -> list[str]:
    return list(_unreadable(_saved_texts(profile)) | _unreadable(_DRAFTS.read(profile)))


def save_player(profile: Profile, name: str, spec: PlayerSpec) -> None:
    profile.run("INSERT OR REPLACE INTO players VALUES (?, ?)", name, document_text(spec))


def rename_player(profile: Profile, name: str, new_name: str) -> None:
    profile.run("UPDATE players SET name = ? WHERE name = ?", new_name, name)


def delete_player(profile: Profile, name: str) -> None:
    profile.run("DELETE FROM players WHERE name = ?", name)


def kept_drafts(profile: Profile) -> dict[str, PlayerSpec]:
    return _readable(_DRAFTS.read(profile))


def keep_drafts(profile: Profile, drafts: Mapping[str, PlayerSpec]) -> None:
    texts = {name: document_text(spec) for name, spec in drafts.items()}
    _DRAFTS.write(profile, _unreadable(_DRAFTS.read(profile)) | texts)


def _saved_texts(profile: Profile) -> dict[str, str]:
    return dict(profile.rows("SELECT name, style FROM players ORDER BY name COLLATE NOCASE"))


def _readable(texts: Mapping[str, str]) -> dict[str, PlayerSpec]:
    specs = {}
    for name, text in texts.items():
        with contextlib.suppress(ProfileDamagedError, UnknownKeyError):
            specs[name] = spec_from(text)
    return specs


def _unreadable(texts: Mapping[str, str]) -> dict[str, str]:
    readable = _readable(texts)
    return {name: text for name, text in texts.items() if name not in readable}
