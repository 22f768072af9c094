"""An event in words: for the prompt, the standings, the plaques and screen readers."""

from typing import NamedTuple

from bjdesk.engine import events
from bjdesk.engine.actions import Action
from bjdesk.engine.events import Event
from bjdesk.engine.money import format_money
from bjdesk.game import narration
from bjdesk.game.setup import DEFAULT_NAME
from bjdesk.game.tournaments.shown import News, ShownEvent
from bjdesk.text.hands import ACTION_NAMES
from bjdesk.text.names import isolated
from bjdesk.text.numbers import plural
from bjdesk.tournament import happenings as told
from bjdesk.tournament.entrants import Entrant
from bjdesk.tournament.formats import EventFormat

_NOTHING = format_money(0)  # what a secret stake is in the events


class Plaque(NamedTuple):
    caption: str
    words: str
    size: float  # from 0 to 1, as a celebration's


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place if place < 20 else place % 10, 'th') }"


def entrant_text(entrant: Entrant) -> str:
    return f"{entrant.temper} {entrant.level}" if entrant.level else ""


def move_text(move: int | Action) -> str:
    return ACTION_NAMES[move] if isinstance(move, Action) else format_money(move)


def terms_text(terms: EventFormat) -> str:
    players = f"{terms.tables} tables of {terms.seats}" if terms.tables > 1 else plural(terms.seats, "player")
    return f"{players} · {plural(terms.hands, 'hand')}"


def stage_text(number: int, *, final: bool, play_off: bool) -> str:
    return f"Play-off hand {number}" if play_off else f"Final, hand {number}" if final else f"Hand {number}"


def hand_text(shown: ShownEvent) -> str:
    hand = shown.hand
    if not hand.number:
        return "Taking seats"
    return f"{stage_text(hand.number, final=shown.final, play_off=hand.play_off)} of {hand.hands}"


def aim_text(shown: ShownEvent) -> str:
    hand = shown.hand
    if hand.knockouts:
        when = hand.knockouts[0]
        return "The lowest stack leaves after this hand" if when == hand.number else f"Knock-out after hand {when}"
    if hand.places > 1:
        return f"The top {hand.places} go through"
    return "The most chips come through" if hand.play_off else "The most chips win"


def gap_text(shown: ShownEvent, seat: int) -> str:
    """How far that seat is from the last place that advances, or from a knock-out that is near."""
    placing = next((placing for placing in shown.board if placing.seat == seat), None)
    if placing is None:
        return "Waiting for the play-off" if shown.board else ""
    if placing.gap is None or shown.closed:
        return f"Finished {ordinal(placing.place)} at this table"
    gap, places = shown.gap(seat), shown.places
    amount = format_money(abs(gap))
    if shown.knockout_near:
        return f"{amount} clear of last place" if gap > 0 else f"Last, by {amount}" if gap else "Level for last place"
    if gap > 0:
        return f"{amount} ahead of {ordinal(places + 1)} place"
    return f"{amount} behind {ordinal(places)} place" if gap else f"Level for {ordinal(places)} place"


def standings_text(shown: ShownEvent) -> str:
    lines = []
    for placing in shown.board:
        line = f"{ordinal(placing.place)}: {isolated(shown.name(placing.seat))}, {format_money(placing.chips)}"
        if placing.gap is None:
            line += ", out"
        elif placing.seat in shown.bets:
            bet = shown.bets[placing.seat]
            line += f", bet {format_money(bet)}" if bet else ", secret bet"
        lines.append(f"{line}.")
    return " ".join([f"{hand_text(shown)}. {aim_text(shown)}.", *lines])


def table_text(shown: ShownEvent) -> str:
    cards = narration.describe_table(shown.table).replace(f"stake {_NOTHING}", "a secret stake")
    return f"{standings_text(shown)} {cards.partition('Bankrolls: ')[0]}".strip()


def question_text(shown: ShownEvent, asked: events.Asked) -> str:
    return narration.question_text(shown.table, asked).replace(f" {_NOTHING}", " the secret amount")


def bet_prompt(shown: ShownEvent, seat: int) -> str:
    name, after = shown.name(seat), len(shown.hand.order) - len(shown.bets) - 1
    whose = "Your bet." if name == DEFAULT_NAME else f"{isolated(name)}, your bet."
    if not after:
        return f"{whose} You bet last, with every other bet on the table."
    return f"{whose} One player bets after you." if after == 1 else f"{whose} {after} players bet after you."


def news_text(shown: ShownEvent, news: News) -> str:
    if isinstance(news, told.SeatOut):
        name, place = isolated(shown.name(news.seat)), ordinal(news.place)
        why = "the lowest stack" if news.knocked_out else "too few chips for the minimum bet"
        return f"You are out in {place} place, with {why}." if name == DEFAULT_NAME else f"{name} is out, with {why}."
    if isinstance(news, told.PlayOffOpened):
        return f"A tie: {_names(shown, news.seats)}. It is played off over three hands, with fresh chips."
    if len(news.advancing) > 1:
        return f"Through from this table: {_names(shown, news.advancing)}."
    name = isolated(shown.name(news.advancing[0]))
    return "You finish first." if name == DEFAULT_NAME else f"{name} finishes first."


def plaque(shown: ShownEvent) -> Plaque | None:
    """The moment that the felt is marking, if any."""
    hand = shown.hand
    match shown.news[-1] if shown.news else None:
        case told.SeatOut(seat, place, knocked_out):
            caption = "KNOCKED OUT" if knocked_out else "OUT OF CHIPS"
            return Plaque(f"{caption} · {ordinal(place)} place", shown.name(seat), 0.3)
        case told.PlayOffOpened():
            return Plaque("", "PLAY-OFF", 0.45)
        case told.TableClosed(advancing=advancing):
            size = 0.9 if set(advancing) & set(shown.people) else 0.3
            return Plaque("FIRST PLACE" if len(advancing) == 1 else "THROUGH", _names(shown, advancing), size)
    if shown.betting and hand.hands_left == 1:
        return Plaque("", "FINAL HAND", 0.45)
    if shown.betting and hand.number in hand.knockouts:
        return Plaque("", "KNOCK-OUT HAND", 0.3)
    return Plaque("", "THE FINAL", 0.45) if shown.betting and shown.final and hand.number == 1 else None


def narrate(happened: told.Happening, shown: ShownEvent) -> str:
    """A line for what `shown` has just been given; empty where there is nothing to say."""
    match happened:
        case told.HandOpened():
            return f"{hand_text(shown)}. {aim_text(shown)}."
        case told.BetPlaced(seat, amount):
            return f"{isolated(shown.name(seat))}: {format_money(amount) if amount else 'a secret bet'}."
        case told.SecretShown(seat, amount):
            return f"{isolated(shown.name(seat))}: the secret bet was {format_money(amount)}."
    if isinstance(happened, Event) and not isinstance(happened, events.RoundStarted):
        return narration.narrate(happened, shown.table)
    return ""


def _names(shown: ShownEvent, seats: tuple[int, ...]) -> str:
    return ", ".join(isolated(shown.name(seat)) for seat in seats)
