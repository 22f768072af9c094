"""The table in words: for the log, screen readers and the labels on the felt."""

from collections.abc import Iterable

from bjdesk.engine import events
from bjdesk.engine.actions import Action, Outcome, Question, Turn
from bjdesk.engine.cards import Card
from bjdesk.engine.description import odds_text, upcard_text
from bjdesk.engine.events import DEALER, Event
from bjdesk.engine.hand import Hand
from bjdesk.engine.money import format_money
from bjdesk.engine.rules import Rules
from bjdesk.engine.side_bets import SIDE_BETS
from bjdesk.game.bet_slip import BetSlip
from bjdesk.game.setup import DEFAULT_NAME
from bjdesk.game.table_state import ShownHand, ShownSpot, TableState
from bjdesk.game.talk import Remark
from bjdesk.players.characters import DEALER_NAME
from bjdesk.text.hands import ACTION_NAMES, OUTCOME_NAMES, short_total
from bjdesk.text.names import isolated

_LOSSES = Outcome.LOSS, Outcome.BUST


def seat_text(state: TableState, seat: int, index: int | None = None) -> str:
    """A name, with the seat and the hand wherever the name alone would be ambiguous."""
    if seat == DEALER:
        return "Dealer"
    person = state.seats[seat]
    details = [f"seat {seat + 1}"] if list(state.seats.values()).count(person) > 1 else []
    if index is not None and len(state.spots[seat].hands) > 1:
        details.append(f"hand {index + 1}")
    return isolated(person.name) + (f" ({', '.join(details)})" if details else "")


def called_total(state: TableState, shown: ShownHand, *, pair: bool = False) -> str:
    """A hand's total, as far as the table gives it away. With totals hidden the dealer calls only the end of a hand."""
    hand = shown.hand
    if shown.face_down or not hand.cards:
        return ""
    if shown is state.dealer and state.rules.dealer_pushes(hand):
        return str(hand.total)
    if state.totals_hidden and not hand.natural:
        return "Bust" if hand.bust else ""
    return short_total(hand, pair=pair)


def action_name(acted: events.Acted, hand: Hand) -> str:
    """As it is called at the table. `hand` is what the action has left."""
    if acted.tokens:
        return "Free double" if acted.action is Action.DOUBLE else "Free split"
    return "Rescue" if acted.action is Action.SURRENDER and hand.doubled else ACTION_NAMES[acted.action]


def outcome_name(state: TableState, shown: ShownHand) -> str:
    """Empty until the hand is settled."""
    if shown.outcome is Outcome.BONUS and shown.bonus:
        return shown.bonus.name
    if shown.outcome is Outcome.DEALER_PUSH:
        return f"Push on {state.dealer.hand.total}"
    return OUTCOME_NAMES[shown.outcome] if shown.outcome else ""


def question_text(state: TableState, asked: events.Asked, *, now: bool = True) -> str:
    shown = state.spots[asked.seat].hands[asked.hand]
    hand = shown.hand
    who, half = seat_text(state, asked.seat, asked.hand), format_money(hand.stake // 2)
    if now and state.seats[asked.seat].name == DEFAULT_NAME:
        who = who.replace(DEFAULT_NAME, "Your turn", 1)
    total = called_total(state, shown, pair=state.rules.max_hands > 1).lower() or _cards_text(shown)
    holding = f"{who}: {total} against {upcard_text(state.dealer.hand.cards[0].value)}."
    if asked.question is Question.EARLY_SURRENDER:
        return f"{holding} Give up {half} before the dealer checks for blackjack?"
    if asked.question is Question.PLAY and hand.doubled:
        return f"{holding} Stay, or rescue the hand and take back {half}?"
    if asked.question is Question.PLAY:
        return " ".join([holding, *_token_notes(state, asked)])
    if state.rules.is_even_money(hand):
        return f"{holding} Take even money, a sure {format_money(hand.stake)}?"
    return f"{holding} Insure for {half}? It pays 2 to 1 if the dealer has blackjack."


def _token_notes(state: TableState, asked: events.Asked) -> list[str]:
    rules, hands = state.rules, state.spots[asked.seat].hands
    hand = hands[asked.hand].hand
    notes = ["This hand is on a token."] if hand.on_token else []
    turn = Turn(Question.PLAY, hand, state.dealer.hand.cards[0], len(hands), funds=0)
    free = {Action.DOUBLE: "Doubling is free.", Action.SPLIT: "Splitting is free."}
    return notes + [note for move, note in free.items() if rules.is_free(move, hand) and not rules.refusal(move, turn)]


def result_text(state: TableState) -> str:
    """How the round went for the people at the table."""
    spots: dict[str, list[ShownSpot]] = {}
    for seat, spot in state.spots.items():
        if (person := state.seats[seat]).human:
            spots.setdefault(person.name, []).append(spot)
    return " ".join(_result_of(name, held, state.rules) for name, held in spots.items())


def _result_of(name: str, spots: list[ShownSpot], rules: Rules) -> str:
    net = sum(spot.net for spot in spots)
    insurance = sum(spot.insurance_net or 0 for spot in spots if not rules.is_even_money(spot.hands[0].hand))
    result = f"{'won' if net > 0 else 'lost'} {format_money(abs(net))}" if net else "broke even"
    aside = (
        f", including {format_money(abs(insurance))} {'won' if insurance > 0 else 'lost'} on insurance"
        if insurance
        else ""
    )
    side_net = sum(spot.side_net for spot in spots)
    sides = ""
    if any(spot.side_bets for spot in spots):
        main, side = (format_money(part, signed=True) for part in (net - side_net, side_net))
        sides = f" Main bet {main}, side bets {side}."
    return f"{isolated(name)} {result}{aside}.{sides}"


def bet_text(state: TableState, slip: BetSlip) -> str:
    """Whose bet is being set, and what it is."""
    who = seat_text(state, slip.selected)
    if slip.side_bet:
        words = f"Side bet on {slip.side_bet.title}: {format_money(slip.amount)}."
        return words if len(slip.bets) == 1 else f"{who} · {words}"
    whose = (
        who.replace(DEFAULT_NAME, "Your bet", 1)
        if state.seats[slip.selected].name == DEFAULT_NAME
        else f"Bet for {who}"
    )
    return f"{whose}: {format_money(slip.amount)}."


def between_rounds_text(state: TableState, slip: BetSlip, broke: list[str], *, newcomer: bool) -> str:
    if not slip.bets:
        return "You are watching. To join in, pause and click an empty seat."
    if slip.side_bet:
        return f"{bet_text(state, slip)} {slip.side_bet.wins_on} V: next circle. O: odds."
    if broke:
        how = "Choose their circle for a new stake." if any(slip.bets.values()) else "Take a new stake to play on."
        advice = f"{' and '.join(map(isolated, broke))} cannot pay the minimum bet. {how}"
    elif len(slip.bets) > 1:
        advice = f"{bet_text(state, slip)} Click another circle, or press Left or Right, to set its bet."
    elif state.shuffle_due:
        advice = "The next round comes from a fresh shoe."
    elif state.spots:
        advice = "Deal again, or change your bet."
    elif state.assisted:
        advice = "Press Space or click Deal. Your assistant plays the hands that it does not ask you about."
    elif state.rules.side_bets:
        advice = "Your bet is ready: press Space or click Deal. For a side bet, click a small circle or press V."
    elif newcomer:
        advice = "Your bet is ready: press Space or click Deal. New to blackjack? Press F1, or see Help in the menu."
    else:
        advice = "Your bet is ready: press Space or click Deal."
    return f"{result_text(state)} {advice}".strip()


def remark_text(state: TableState, remark: Remark) -> str:
    return f"{DEALER_NAME if remark.seat == DEALER else seat_text(state, remark.seat)} says: “{remark.words}”"


def recap(state: TableState, happened: Iterable[Event]) -> list[str]:
    """The log of a round that is being resumed, from the table as it was before the deal."""
    lines = []
    for event in happened:
        state.apply(event)
        lines.append(narrate(event, state))
    return [line for line in lines if line]


def narrate(event: Event, state: TableState) -> str:
    """A line for an event that `state` has just been given; empty where there is nothing to say."""
    line = _line(event, state)
    if state.turned_up and isinstance(
        event, events.CardDealt | events.Acted | events.HandSettled | events.SideBetSettled
    ):
        return f"{seat_text(state, event.seat)} turns over {_names(state.turned_up)}. {line}"
    return line


def _line(event: Event, state: TableState) -> str:
    match event:
        case events.Shuffled():
            return "The dealer shuffles."
        case events.RoundStarted():
            bets = ", ".join(f"{seat_text(state, seat)} {format_money(bet)}" for seat, bet in event.bets)
            return f"New round. Bets: {bets}."
        case events.CardDealt(seat=seat, hand=index):
            shown = state.dealer if seat == DEALER else state.spots[seat].hands[index]
            card = event.card.name if shown.hand.cards else "a card face down"
            total = called_total(state, shown).lower() if len(shown.hand.cards) > 1 else ""
            return f"{seat_text(state, seat, index)}: {_listed(card, total)}."
        case events.HoleShown():
            return f"Dealer turns over the {_listed(event.card.name, called_total(state, state.dealer).lower())}."
        case events.Peeked():
            return f"{announcement(state)}."
        case events.SideBetPlaced():
            return f"{seat_text(state, event.seat)}: {format_money(event.stake)} on {SIDE_BETS[event.name].title}."
        case events.SideBetSettled():
            who, title, net = seat_text(state, event.seat), SIDE_BETS[event.name].title, format_money(abs(event.net))
            return (
                f"{who}: {title} wins {net}. {_line_pays(state, event)}."
                if event.line
                else f"{who}: {title} loses {net}."
            )
        case events.BonusEarned():
            return f"{seat_text(state, event.seat, event.hand)}: {announcement(state)}."
        case events.DealerPushed():
            return f"{announcement(state)}."
        case events.Acted() if event.tokens:
            move = "free double" if event.action is Action.DOUBLE else "free split"
            return f"{seat_text(state, event.seat, event.hand)}: {move}, with a {format_money(event.tokens)} token."
        case events.Acted(action=Action.SURRENDER) if state.spots[event.seat].hands[event.hand].hand.doubled:
            return f"{seat_text(state, event.seat, event.hand)}: rescue."
        case events.Acted():
            stake = f" for {format_money(event.staked)}" if event.staked else ""
            return f"{seat_text(state, event.seat, event.hand)}: {ACTION_NAMES[event.action].lower()}{stake}."
        case events.CutCardShown():
            return "The cut card is out: this is the last round of the shoe."
        case events.ShoeRefilled(spare_deck=True):
            return "The shoe is empty and there are no discards: the dealer opens a spare deck."
        case events.ShoeRefilled():
            return "The shoe is empty: the dealer shuffles the discards."
        case events.InsuranceSettled():
            return f"{seat_text(state, event.seat)}: insurance {format_money(event.net, signed=True)}."
        case events.HandSettled():
            shown = state.spots[event.seat].hands[event.hand]
            net = f" {format_money(event.net, signed=True)}" if event.net else ""
            free = " The token costs nothing." if shown.hand.tokens and event.outcome in _LOSSES else ""
            return f"{seat_text(state, event.seat, event.hand)}: {outcome_name(state, shown).lower()}{net}.{free}"
    return ""


def announcement(state: TableState) -> str:
    """What the dealer calls out at this moment, if anything."""
    match state.last:
        case events.Shuffled():
            return "Shuffling a fresh shoe"
        case events.CutCardShown():
            return "Cut card: last round of this shoe"
        case events.ShoeRefilled(spare_deck=spare_deck):
            return f"Out of cards: {'opening a spare deck' if spare_deck else 'shuffling the discards'}"
        case events.BonusEarned(name=name, pays=pays):
            return f"{name} pays {odds_text(pays)}"
        case events.SideBetSettled(line=line) if line:
            return f"{seat_text(state, state.last.seat)}: {_line_pays(state, state.last)}"
        case events.DealerPushed(total=total):
            return f"Dealer has {total}: a push"
        case events.Peeked(blackjack=blackjack):
            return f"Dealer checks: {'blackjack' if blackjack else 'no blackjack'}"
    return ""


def _line_pays(state: TableState, won: events.SideBetSettled) -> str:
    return f"{won.line} pays {odds_text(won.net // state.spots[won.seat].side_bets[won.name].stake)}"


def describe_table(state: TableState) -> str:
    """Everything on the felt, for someone who cannot see it."""
    parts = []
    if state.dealer.hand.cards:
        hidden = " and one face down" if state.hole_down else ""
        parts.append(f"Dealer: {_cards_text(state.dealer)}{hidden}.")
    for seat, spot in state.spots.items():
        for index, shown in enumerate(spot.hands):
            hand, result = shown.hand, outcome_name(state, shown) or (shown.bonus.name if shown.bonus else "")
            stake = "" if hand.on_token else f"stake {format_money(hand.stake)}"
            tokens = f"{format_money(hand.tokens)} in tokens" if hand.tokens else ""
            holding = _listed(_cards_text(shown), called_total(state, shown).lower(), stake, tokens, result.lower())
            parts.append(f"{seat_text(state, seat, index)}: {holding}.")
        for name, bet in spot.side_bets.items():
            result = "" if bet.net is None else f"won {format_money(bet.net)}" if bet.line else "lost"
            parts.append(f"Side bet: {_listed(f'{format_money(bet.stake)} on {SIDE_BETS[name].title}', result)}.")
    bankrolls = ", ".join(f"{isolated(name)} {format_money(cents)}" for name, cents in state.bankrolls.items())
    return " ".join([*parts, f"Bankrolls: {bankrolls}."])


def side_bets_text(state: TableState, slip: BetSlip) -> str:
    """Those that the next deal would make."""
    return " ".join(
        f"Next side bet of {seat_text(state, seat)}: {format_money(stake)} on {SIDE_BETS[name].title}."
        for seat, stakes in slip.side_bets.items()
        for name, stake in stakes.items()
    )


def _cards_text(shown: ShownHand) -> str:
    return _listed(("", "one card face down", "two cards face down")[len(shown.face_down)], _names(shown.hand.cards))


def _names(cards: Iterable[Card]) -> str:
    return _listed(*(card.name for card in cards))


def _listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))
