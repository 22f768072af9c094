"""Who a seated player is, and how they play, in a newcomer's words."""

from bjdesk.game.setup import SeatSetup
from bjdesk.players.characters import BIOS, CHARACTERS
from bjdesk.players.spec import BASIC, COUNTER, OWN_CHART, PUBLISHED_HI_LO, PlayerSpec
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.text.sentences import sentence

_COUNTS = "Counts the cards, and lets the count change a few plays."
_PLAYS = {
    BASIC: "Plays by the book.",
    PUBLISHED_HI_LO: _COUNTS,
    COUNTER: _COUNTS,
    OWN_CHART: "Follows a chart of their own.",
    "perfect": "Remembers every card, and always finds the best play.",
    "dealer": "Copies the dealer: hits up to 17, and never doubles or splits.",
    "never-bust": "Never takes a card that could go over 21.",
}
_INSURANCE = {
    InsuranceHabit.ALWAYS: "Always insures.",
    InsuranceHabit.EVEN_MONEY: "Insures only with a blackjack.",
    InsuranceHabit.BY_COUNT: "Insures when many tens are left.",
    InsuranceHabit.EXACT: "Insures when many tens are left.",
}
_RARE_SLIPS, _FREQUENT_SLIPS = 0.05, 0.25


def story_of(seat: SeatSetup) -> str:
    if seat.human:
        return "Plays from this keyboard."
    return BIOS[seat.name].story if seat.name in BIOS else "A computer player of your own making."


def tag_of(seat: SeatSetup) -> str:
    """A character's skill and style in a few words, while nothing about them has been edited."""
    return BIOS[seat.name].tag if seat.spec and seat.spec == CHARACTERS.get(seat.name) else ""


def habits_of(seat: SeatSetup) -> str:
    """A character's own words hold only while nothing about them has been edited."""
    if helper := seat.assistant:
        return f"An assistant plays the hands that it does not ask about. {_play_sentence(helper)}"
    if seat.spec is None:
        return "Places their own bets, and plays their own hands."
    if seat.spec == CHARACTERS.get(seat.name):
        return BIOS[seat.name].habits
    spec = seat.spec
    if spec.plugin:
        return _play_sentence(spec)
    lines = _play_sentence(spec), _slips(spec), sentence(spec.betting.describe()), _INSURANCE.get(spec.insurance)
    return " ".join(line for line in lines if line)


def _play_sentence(spec: PlayerSpec) -> str:
    if len(spec.plays) > 1:
        return "Plays some hands one way, and some another."
    if spec.play in (PUBLISHED_HI_LO, COUNTER) and spec.best_indices == 0:
        return "Counts the cards, but plays by the book."
    return _PLAYS.get(spec.play) or sentence(spec.play_phrase())


def _slips(spec: PlayerSpec) -> str:
    if spec.mistake_rate >= _FREQUENT_SLIPS:
        return "Often makes a mistake."
    if spec.mistake_rate > _RARE_SLIPS or spec.habits:
        return "Makes a mistake now and then."
    return "Makes a rare mistake." if spec.mistake_rate else ""
