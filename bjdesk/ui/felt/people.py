"""Where the people of a scene go: plates and portraits, empty seats, and a remark."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from bjdesk.engine.events import DEALER
from bjdesk.engine.money import format_money
from bjdesk.game.table_state import TableState
from bjdesk.game.talk import Remark, expression_of
from bjdesk.players.faces import DEALER_FACE, face_of
from bjdesk.ui.felt import plates
from bjdesk.ui.felt.animator import Placement
from bjdesk.ui.felt.layers import FURNITURE, SPEECH
from bjdesk.ui.felt.layout import PLATE_HEIGHT, Geometry, SeatSlot, dealer_fan, empty_seats

_DEALER_RADIUS = 31


class People:
    def __init__(self, state: TableState, geometry: Geometry, slots: Mapping[int, SeatSlot]) -> None:
        self._state, self._geometry, self._slots = state, geometry, slots

    def seated(self, faces: Mapping[str, str]) -> Iterator[Placement]:
        state = self._state
        dealer = plates.PortraitSprite(DEALER_FACE, expression_of(state, DEALER), _DEALER_RADIUS)
        yield Placement(("face", DEALER), dealer, self._geometry.dealer_face, FURNITURE)
        for seat, slot in self._slots.items():
            person, width = state.seats[seat], round(slot.plate_width)
            active = state.asked is not None and state.asked.seat == seat
            name = f"{person.name} · assisted" if seat in state.assisted else person.name
            yield Placement(
                ("plate", seat), plates.PlateSprite(name, width, person.human, active), slot.plate, FURNITURE
            )
            face, away = face_of(person.name, person.human, faces), state.in_round and seat not in state.spots
            portrait = plates.PortraitSprite(
                face, expression_of(state, seat), plates.portrait_radius(width), active, away
            )
            yield Placement(("face", seat), portrait, self._face_at(seat), FURNITURE + 0.1)
            yield self.bankroll(seat, state.bankrolls[person.name])

    def bankroll(self, seat: int, cents: int) -> Placement:
        slot, state = self._slots[seat], self._state
        room = plates.text_room(round(slot.plate_width))
        words = format_money(cents) + " · out" * (state.in_round and seat not in state.spots)
        sprite = plates.BankrollSprite(words, room.width(), state.seats[seat].human)
        return Placement(("bankroll", seat), sprite, slot.plate + room.center() + QPointF(0, 9), FURNITURE + 0.1)

    def gains(self, nets: Mapping[str, int]) -> Iterator[Placement]:
        for seat, slot in self._slots.items():
            if net := nets.get(self._state.seats[seat].name):
                at = slot.plate_box.topRight() + QPointF(-4, -5)  # above the name
                yield Placement(("gain", seat), plates.GainSprite(net), at, FURNITURE + 0.2)

    def vacancies(self) -> Iterator[Placement]:
        for place, at in empty_seats(self._geometry, self._slots).items():
            yield Placement(("empty seat", place), plates.EmptySeatSprite(), at, FURNITURE)

    def speech(self, remark: Remark) -> Iterator[Placement]:
        """Beside the speaker's face, where it covers no card and no plate. With no such place it is left out."""
        if remark.seat != DEALER and remark.seat not in self._slots:  # the speaker has just left
            return
        sprite, face, state = plates.SpeechSprite(remark.words), self._face_at(remark.seat), self._state
        size, table = sprite.box, QRectF(2, 0, self._geometry.width - 4, self._geometry.height - 2)
        taken = [hand.fan.box for seat in state.spots for hand in self._slots[seat].hands]
        taken += [dealer_fan(self._geometry, len(state.dealer.serials)).box]
        taken += [slot.plate_box for slot in self._slots.values()]
        reach = size.height() / 2 + (_DEALER_RADIUS if remark.seat == DEALER else PLATE_HEIGHT / 2 + 5) + 8
        aside = size.width() / 2 - 18
        outward = 1 if face.x() > self._geometry.middle else -1
        for down in reach, -reach:
            for across in outward * aside, 0, -outward * aside:
                box = size.translated(face + QPointF(across, down))
                if table.contains(box) and not any(map(box.intersects, taken)):
                    pointed = replace(sprite, tail_x=-across, tail_up=down > 0)
                    # The dealer's lies under the cards, which fly past it from the shoe.
                    layer = FURNITURE + 0.5 if remark.seat == DEALER else SPEECH
                    yield Placement(("remark", remark, across, down), pointed, box.center(), layer, grow=0.6)
                    return

    def _face_at(self, seat: int) -> QPointF:
        if seat == DEALER:
            return self._geometry.dealer_face
        slot = self._slots[seat]
        radius = plates.portrait_radius(round(slot.plate_width))
        inset = radius if slot.plate_width >= 100 else radius + 2
        return slot.plate + QPointF(inset - slot.plate_width / 2, min(25 - radius, 0))
