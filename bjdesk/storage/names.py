"""The names of the people who have played from this keyboard."""

from bjdesk.storage.owner import follow_renaming
from bjdesk.storage.profile import Profile


def known_names(profile: Profile) -> list[str]:
    """Whoever played first comes first."""
    return [name for (name,) in profile.rows("SELECT name FROM people WHERE human ORDER BY id")]


def rename_person(profile: Profile, name: str, new_name: str) -> None:
    """The bankroll, the figures, the history and the profile itself go with the person. The new name must be free."""
    follow_renaming(profile, name, new_name)
    profile.run("UPDATE people SET name = ? WHERE name = ? AND human", new_name, name)
