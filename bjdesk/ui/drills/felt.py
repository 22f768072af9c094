"""A question, laid out on the felt."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF

from bjdesk.drills.questions import DrillQuestion, Hands
from bjdesk.engine.cards import Card
from bjdesk.engine.hand import Hand
from bjdesk.engine.money import DOLLAR
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.strategy.counts import format_count
from bjdesk.text.hands import short_total
from bjdesk.ui.drills.drill_model import TIMES, DrillPhase
from bjdesk.ui.drills.sprites import PLAQUE_HEIGHT, FigureSprite, PileSprite, TagSprite
from bjdesk.ui.felt.animator import Placement, Sprite
from bjdesk.ui.felt.cards import CardSprite
from bjdesk.ui.felt.chips import StackSprite
from bjdesk.ui.felt.labels import BadgeSprite, CircleSprite, RibbonSprite
from bjdesk.ui.felt.layers import CARDS, CHIPS, FURNITURE, LABELS, PRINTED, SPEECH
from bjdesk.ui.felt.layout import Fan, dealer_fan, lay_out_seats
from bjdesk.ui.felt.printing import PrintSprite
from bjdesk.ui.felt.view import FeltView
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.widgets.paint import LOSS, PUSH, WIN

_TALL = 556  # the height that these scenes are laid out for; a taller table centres them
_PER_ROW = 13
_CIRCLE_PITCH, _CIRCLES_HEIGHT = 70, 280
_DEAL_SHARE = 0.55  # of the table's time for a move: the clock is running
_PRAISE_SECONDS = 0.8


class Frame(NamedTuple):
    question: DrillQuestion
    phase: DrillPhase = DrillPhase.ASKING
    flash: int = 0
    entry: str = ""
    correction: str = ""


class DrillFelt(FeltView):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._frame: Frame | None = None
        self.setAccessibleName("Drill table")

    def show_frame(self, frame: Frame, *, at_once: bool = False) -> None:
        rules, self._frame = self.rules(), frame
        if rules != self.rules():
            self.update()
        self.animator.show(self.placements(), 0 if at_once or frame.question.scene.flashes else self._deal_seconds)

    def praise(self) -> None:
        at = self._at(250, 330) if self.rules() else self._at(0, 470)
        tick = Placement("praise", RibbonSprite("Right", "", WIN, 130, 20), at - QPointF(0, 24), SPEECH, at, gone=True)
        self.animator.fling([tick], _PRAISE_SECONDS)

    def rules(self) -> Rules | None:
        return self._frame.question.lesson.rules if self._frame and self._frame.question.scene.upcard else None

    def placements(self) -> Iterator[Placement]:
        frame = self._frame
        if frame is None:
            return
        scene, foot = frame.question.scene, self._at(0, 452)
        if scene.upcard:
            yield from self._hand_to_play(frame, scene.upcard)
            foot = self.table.printing
        elif scene.flashes:
            yield from self._countdown(frame)
        elif scene.hand:
            yield from self._cards(id(frame.question), scene.hand, Fan(self._at(0, 180), 132, 140, len(scene.hand)))
            yield self._entry(frame, "Total", self._at(0, 355))
        else:
            yield from self._shoe(frame)
        if frame.correction:
            yield Placement("correction", RibbonSprite(frame.correction, "", LOSS, 480, 20), foot, SPEECH)

    @property
    def _deal_seconds(self) -> float:
        return _DEAL_SHARE * self.move_seconds

    def _at(self, across: float, down: float) -> QPointF:
        return QPointF(self.table.middle + across, down + (self.table.height - _TALL) / 2)

    def _hand_to_play(self, frame: Frame, upcard: Card) -> Iterator[Placement]:
        table, scene, rules = self.table, frame.question.scene, frame.question.lesson.rules
        dealer = Fan(table.dealer + QPointF(0, 6), 88, 94, 1 + rules.peeks)
        yield from self._cards((id(frame.question), "dealer"), [upcard, None][: dealer.count], dealer)
        hand = Fan(
            QPointF(table.middle, table.height - 170), 104, min(110, 150 / (len(scene.hand) - 1)), len(scene.hand)
        )
        yield from self._cards(id(frame.question), scene.hand, hand)
        total = BadgeSprite(short_total(Hand(scene.hand), pair=True), "", 150, active=True)
        yield Placement("total", total, QPointF(table.middle, hand.box.bottom() + 18), LABELS)
        if not frame.correction:
            yield Placement("print", PrintSprite.of(rules), table.printing, PRINTED)
        for name, figure in scene.facts:
            yield Placement(name, FigureSprite(name, figure), hand.centre - QPointF(262, 46), FURNITURE)

    def _countdown(self, frame: Frame) -> Iterator[Placement]:
        scene = frame.question.scene
        if frame.phase is DrillPhase.READY:
            for level in range(6):
                deck = CardSprite(None, 132, back=self.settings.now.card_back)
                yield Placement(("deck", level), deck, self._at(-level, 184 - 2 * level), CARDS + level)
            yield Placement("start", FigureSprite(*scene.facts[0]), self._at(0, 355), FURNITURE)
        elif frame.phase is DrillPhase.ASKING:
            yield self._entry(frame, "Running count", self._at(0, 250))
        elif frame.phase is DrillPhase.MISSED:
            yield from self._recount(frame.question)
        elif len(hands := scene.flashes[frame.flash]) > 1:
            yield from self._whole_table(hands)
        else:
            # Each lands a little aside from the last, so that a card is seen to follow its twin.
            fan = Fan(self._at(10 if frame.flash % 2 else -10, 245), 180, 192, len(hands[0]))
            yield from self._cards("flash", hands[0], fan)

    def _whole_table(self, hands: Hands) -> Iterator[Placement]:
        dealer, *players = hands
        yield from self._cards("dealer", dealer, dealer_fan(self.table, len(dealer)))
        slots = lay_out_seats(self.table, {seat: [len(hand)] for seat, hand in enumerate(players)})
        for seat, slot in slots.items():
            yield Placement(("circle", seat), CircleSprite(False), slot.circle, PRINTED)
            yield from self._cards(seat, players[seat], slot.hands[0].fan)

    def _recount(self, question: DrillQuestion) -> Iterator[Placement]:
        count = question.lesson.count
        running = count.start(question.lesson.rules.decks)
        for place, card in enumerate(card for hands in question.scene.flashes for hand in hands for card in hand):
            (line, column), tag = divmod(place, _PER_ROW), count.tag(card)
            running += tag
            at = self._at(58 * (column - (_PER_ROW - 1) / 2), 56 + 96 * line)
            yield Placement(("seen", place), CardSprite(card, 48, self.settings.now.four_colours), at, CARDS)
            sprite = TagSprite(format_count(tag), format_count(running), WIN if tag > 0 else LOSS if tag < 0 else PUSH)
            yield Placement(("tag", place), sprite, at + QPointF(0, 46), LABELS)

    def _shoe(self, frame: Frame) -> Iterator[Placement]:
        scene = frame.question.scene
        pile = PileSprite(
            scene.discards or 0,
            frame.question.lesson.rules.decks,
            bool(frame.correction),
            frame.question.lesson.deck.size,
            self.settings.now.card_back,
        )
        yield Placement("pile", pile, self._at(-112, 214), FURNITURE)
        pitch = PLAQUE_HEIGHT + 14
        top = 226 - pitch * len(scene.facts) / 2
        for place, fact in enumerate(scene.facts):
            yield Placement(("fact", place), FigureSprite(*fact), self._at(176, top + place * pitch), FURNITURE)
        at = self._at(176, top + len(scene.facts) * pitch)
        yield self._entry(frame, scene.asked, at)
        if scene.betting:
            yield from self._bets(frame.entry, at + QPointF(142, 0))

    def _bets(self, entry: str, middle: QPointF) -> Iterator[Placement]:
        """A circle for each hand, one above another."""
        hands, _, dollars = entry.partition(".")[0].rpartition(TIMES)
        circles = min(max(int(hands or 1), 1), MAX_SEATS)
        for place in range(circles):
            circle = middle - QPointF(0, place * min(_CIRCLE_PITCH, _CIRCLES_HEIGHT / circles))
            yield Placement(("circle", place), CircleSprite(False), circle, PRINTED)
            if dollars.isdigit() and int(dollars):
                yield Placement(("bet", place), StackSprite(int(dollars) * DOLLAR), circle, CHIPS - place / 100)

    def _entry(self, frame: Frame, name: str, at: QPointF) -> Placement:
        typed = frame.entry.replace("-", "−")
        if typed and frame.question.scene.betting:
            typed = typed.replace(TIMES, f" {TIMES} $") if TIMES in typed else f"${typed}"
        return Placement("entry", FigureSprite(name, typed, lit=not frame.correction), at, LABELS)

    def _cards(self, key: Hashable, cards: Sequence[Card | None], fan: Fan) -> Iterator[Placement]:
        now = self.settings.now
        for place, card in enumerate(cards):
            sprite: Sprite = CardSprite(card, fan.card_width, now.four_colours, back=now.card_back)
            away = QPointF(-fan.card_width, fan.centre.y())
            yield Placement((key, place), sprite, fan.card(place), CARDS + place / 100, self.table.shoe, away)
