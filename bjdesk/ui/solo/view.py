"""Solo 21 on the felt: one large hand and its score."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF

from bjdesk.ui.felt.animator import Placement
from bjdesk.ui.felt.cards import CardSprite
from bjdesk.ui.felt.celebration import CelebrationSprite, rays
from bjdesk.ui.felt.labels import RibbonSprite
from bjdesk.ui.felt.layers import CARDS, FURNITURE, LABELS, PRINTED
from bjdesk.ui.felt.layout import Fan
from bjdesk.ui.felt.printing import PrintSprite
from bjdesk.ui.felt.view import FeltView
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.solo.model import SoloModel
from bjdesk.ui.widgets.paint import GOLD, LOSS, PUSH, WIN

_CARD_WIDTH = 136
_NEW_BEST = 0.55  # the size of its celebration
_PRINT = PrintSprite(
    "SOLO 21", "Get as close to 21 as you can, without going over", "ACES 1 OR 11  ·  PICTURE CARDS 10"
)


class SoloView(FeltView):
    def __init__(self, model: SoloModel, settings: Settings) -> None:
        super().__init__(settings)
        self._model = model
        self.setAccessibleName("Solo 21")
        model.changed.connect(self.animate)

    def rules(self) -> None:
        return None

    def placements(self) -> Iterator[Placement]:
        table, game, number = self.table, self._model.game, self._model.games
        yield Placement("print", _PRINT, QPointF(table.middle, table.height * 0.19), PRINTED)
        deck = QPointF(table.shoe.x() - 10, 92)
        deck_card = CardSprite(None, 84, back=self.settings.now.card_back)
        for level in range(4):
            yield Placement(("deck", level), deck_card, deck - QPointF(level, 2 * level), FURNITURE + level / 10)
        yield from self._best()
        if game is None:
            return
        cards, back = game.hand.cards, CardSprite(None, _CARD_WIDTH, back=self.settings.now.card_back)
        step = min(_CARD_WIDTH * 1.06, (700 - _CARD_WIDTH) / (len(cards) - 1))
        fan = Fan(QPointF(table.middle, table.height * 0.55), _CARD_WIDTH, step, len(cards))
        for place, card in enumerate(cards):
            sprite = CardSprite(card, _CARD_WIDTH, self.settings.now.four_colours)
            away = QPointF(-_CARD_WIDTH, fan.centre.y())
            layer, delay = CARDS + place / 100, 0.5 if place == 1 else 0
            yield Placement(
                (number, place), sprite, fan.card(place), layer, deck, away, back=back, spin=-25, delay=delay
            )
        tint = LOSS if game.hand.bust else GOLD if game.verdict else WIN if game.over else PUSH
        words = game.verdict or ("You stay on" if game.over else "Your score:")
        score = RibbonSprite(words, str(game.hand.total), tint, 360, size=22)
        yield Placement((number, score), score, QPointF(table.middle, fan.box.bottom() + 40), LABELS, delay=0.7)

    def _best(self) -> Iterator[Placement]:
        best, new, at = self._model.best, self._model.new_best, QPointF(self.table.tray.x() + 60, 42)
        if best.total:
            words = f"{best.total} with {best.cards} cards"
            plaque = CelebrationSprite("NEW PERSONAL BEST" if new else "YOUR BEST", words, 0.1 * new)
            yield Placement(("best", best, new), plaque, at, LABELS, grow=0.4 if new else 1, delay=0.7 * new)
        if new and not self.settings.now.reduced_motion:
            yield from rays(at, _NEW_BEST)
