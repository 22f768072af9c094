"""The one sentence that goes with the coach's advice."""

from collections.abc import Mapping

from bjdesk.engine.actions import Action
from bjdesk.engine.money import format_money
from bjdesk.engine.rules import Rules
from bjdesk.strategy.situation import Situation, Standings
from bjdesk.text.hands import answer_name
from bjdesk.text.names import isolated
from bjdesk.tournament.chance import Chance
from bjdesk.tournament.rules_of_thumb import held, next_cut

_SAFE, _HOPELESS = 0.9995, 0.0005
_NEAR = 3  # hands
# By whether the bet is ahead of the rival's if both win, and if both lose.
_HIGH_AND_LOW = {
    (True, True): "{bet} stays ahead of {rival} if you both win, and if you both lose.",
    (True, False): "{bet} finishes ahead of {rival} if you both win.",
    (False, True): "{bet} keeps enough back to finish ahead of {rival} if you both lose.",
}


def bet_reason(rules: Rules, standings: Standings, bet: int, chances: Mapping[int, Chance]) -> str:
    chips, (hands, places) = standings.own.chips, _aim(rules, standings, bet)
    rival = sorted(standings.rivals, key=lambda one: -one.chips)[places - 1]
    lead, chance = chips - rival.chips, chances[bet]
    alike = not any(chance.beats(other) for other in chances.values())
    if chance.value > _SAFE:
        sentence = "{bet} leaves your rivals next to no chance of catching you."
    elif chance.value < _HOPELESS:
        sentence = "No bet gives you a real chance of catching {rival}."
    elif len(chances) == 1:
        sentence = "{bet} is the only bet that you can make."
    elif alike and chance.error:
        sentence = "No bet beats the minimum by more than the margin of error, so {bet} will do."
    elif hands > 1:
        sentence = _with_hands_left(lead, bet, smallest=bet == min(chances))
    elif rival.bet is None:
        sentence = _against_unknown_bet(lead, bet, held(rules, rival.chips, rival.chips))
    else:
        sentence = _against_known_bet(lead, bet, rival.bet, doubles=2 * bet <= chips)
    name = "your rival" if rival.name == "You" else isolated(rival.name)  # a friend is being advised
    return sentence.format(bet=format_money(bet), rival=name, gap=format_money(abs(lead)), hands=hands)


def _aim(rules: Rules, standings: Standings, bet: int) -> tuple[int, int]:
    """The hands and places that a bet is about: the next knock-out's if it is near and a threat, or else the end's."""
    hands, places = next_cut(standings)
    chips, lowest = standings.own.chips, min(rival.chips for rival in standings.rivals)
    threat = chips - bet <= lowest + held(rules, lowest, lowest)
    return (hands, places) if hands <= _NEAR and threat else (standings.hands_left, standings.places)


def _with_hands_left(lead: int, bet: int, *, smallest: bool) -> str:
    if lead > 0:
        if smallest:
            return "{bet} risks the least of your lead of {gap} over {rival}."
        return "Your lead of {gap} over {rival} is not safe yet, and a win with {bet} builds on it."
    if smallest:
        return "With {hands} hands to go there is time, and {bet} saves your chips for the end."
    if not lead:
        return "You are level with {rival}, and a win with {bet} takes you clear."
    if bet > -lead:
        return "A win with {bet} passes the chips that {rival} has now, with hands left to try again."
    return "{bet} starts to close the gap of {gap} to {rival} while there are hands left."


def _against_unknown_bet(lead: int, bet: int, most: int) -> str:
    if lead + bet > most:
        return "A win with {bet} stays ahead even if {rival} wins the largest bet."
    if bet < lead:
        return "Even if {bet} loses, {rival} must win a bet to pass you."
    if lead + bet > 0:
        return "A win with {bet} finishes ahead unless {rival} wins too."
    return "{bet} gives you the most ways to make up {gap} on {rival}."


def _against_known_bet(lead: int, bet: int, theirs: int, *, doubles: bool) -> str:
    if sentence := _HIGH_AND_LOW.get((lead + bet > theirs, lead - bet > -theirs)):
        return sentence
    if doubles and lead + 2 * bet > theirs:
        return "{bet} keeps enough back to double, which passes {rival} if you both win."
    if lead + bet > -theirs:
        return "{bet} finishes ahead if you win and {rival} loses."
    return "{bet} needs a double or a blackjack to catch {rival}."


def action_reason(situation: Situation, chances: Mapping[Action, Chance], best: Action, usual: Action) -> str:
    if min(chance.value for chance in chances.values()) > _SAFE:
        sentence = "You advance whatever you do."
    elif chances[best].value < _HOPELESS:
        sentence = "No play can take you through now."
    elif len({chance.value for chance in chances.values()}) == 1:
        sentence = "It is out of your hands: every play gives you {chance}."
    elif best is usual and any(chance.value > chances[best].value for chance in chances.values() if chance.error):
        sentence = "No play is better than the usual one by more than the margin of error: {best} gives you {chance}."
    elif best is usual:
        sentence = "The standings ask for nothing unusual: {best} gives you {chance}."
    elif chances[usual].value < _HOPELESS:
        sentence = "{usual} cannot take you through, and {best} gives you {chance}."
    elif best in (Action.DOUBLE, Action.SPLIT):
        sentence = "You need more on the table: {best} gives you {chance}, and {usual} only {other}."
    elif best is Action.SURRENDER or usual in (Action.DOUBLE, Action.SPLIT):
        sentence = "The chips that you keep back matter most: {best} gives you {chance}, and {usual} only {other}."
    else:
        sentence = "Only your place counts, not the chips: {best} gives you {chance}, and {usual} only {other}."
    names = {"best": answer_name(situation, best), "usual": answer_name(situation, usual)}
    return sentence.format(chance=Chance(chances[best].value), other=Chance(chances[usual].value), **names)
