"""The saved players while they are being edited. What is not saved yet is kept as a draft, so closing loses nothing."""

from dataclasses import dataclass, replace
from itertools import count

from bjdesk.engine.errors import InputError
from bjdesk.files.player_file import MAX_NAME_LENGTH, checked_name, is_built_in
from bjdesk.files.sheets import Imported
from bjdesk.players import edits
from bjdesk.players.spec import OWN_CHART, PlayerSpec
from bjdesk.storage import players
from bjdesk.storage.profile import Profile
from bjdesk.strategy.betting import BetStyle

FIRST_NAME = "My strategy"


@dataclass(eq=False)
class Draft:
    name: str
    spec: PlayerSpec
    saved: PlayerSpec | None = None

    @property
    def unsaved(self) -> bool:
        return self.spec != self.saved


class StrategyDrafts:
    """The saved players, with their unsaved changes.

    There is always a player to edit. A method that raises ProfileError has changed nothing.
    """

    def __init__(self, profile: Profile, first: PlayerSpec) -> None:
        self._profile, self._first = profile, first
        saved = players.saved_players(profile)
        self.unreadable = players.unreadable_players(profile)
        latest = saved | players.kept_drafts(profile)
        self.drafts = [Draft(name, spec, saved.get(name)) for name, spec in latest.items()]
        self._never_empty()

    def add(self, name: str, spec: PlayerSpec) -> Draft:
        """Under that name, or the nearest that is free."""
        stem = " ".join("".join(filter(str.isprintable, name)).split())[: MAX_NAME_LENGTH - 4].strip() or FIRST_NAME
        stem = f"My {stem}" if is_built_in(stem) else stem
        names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
        self.drafts.append(Draft(next(name for name in names if not self._refusal(name)), spec))
        return self.drafts[-1]

    def keep_drafts(self) -> None:
        self._keep(self.drafts)

    def save(self, draft: Draft) -> None:
        with self._profile.transaction():
            players.save_player(self._profile, draft.name, draft.spec)
            self._keep(self._others(draft))
        draft.saved = draft.spec

    def rename(self, draft: Draft, text: str) -> None:
        name = checked_name(text)
        if refusal := self._refusal(name, draft):
            raise InputError(refusal)
        with self._profile.transaction():
            players.rename_player(self._profile, draft.name, name)
            self._keep([*self._others(draft), replace(draft, name=name)])
        draft.name = name

    def delete(self, draft: Draft) -> None:
        with self._profile.transaction():
            players.delete_player(self._profile, draft.name)
            self._keep(self._others(draft))
        self.drafts.remove(draft)
        self._never_empty()

    def _others(self, draft: Draft | None) -> list[Draft]:
        return [other for other in self.drafts if other is not draft]

    def _keep(self, drafts: list[Draft]) -> None:
        players.keep_drafts(self._profile, {draft.name: draft.spec for draft in drafts if draft.unsaved})

    def _never_empty(self) -> None:
        if not self.drafts:
            self.add(FIRST_NAME, self._first)

    def _refusal(self, name: str, of: Draft | None = None) -> str:
        """The command line finds a player by its name, in any case, so the name must mean nothing else there."""
        if is_built_in(name):
            return f"{name} is one of bjdesk's own players: choose another name"
        if name.lower().endswith(".toml"):
            return f"{name} would be taken for a file: choose another name"
        names = [*self.unreadable, *(other.name for other in self._others(of))]
        taken = name.casefold() in map(str.casefold, names)
        return f"another player is named {name}: choose another name" if taken else ""


def with_imported(spec: PlayerSpec, imported: Imported) -> PlayerSpec:
    """Each part that was read replaces the player's own, and is put to use."""
    if imported.chart:
        spec = replace(spec, chart=imported.chart, play=spec.play if edits.uses_chart(spec) else OWN_CHART)
    if imported.indices:
        spec = spec if edits.plays_by_count(spec) else edits.with_counting(spec, on=True)
        spec = replace(spec, indices=imported.indices, best_indices=None)
    if imported.ramp:
        unit = imported.unit or spec.betting.unit
        spec = replace(spec, betting=replace(spec.betting, style=BetStyle.RAMP, ramp=imported.ramp, unit=unit))
    return spec
