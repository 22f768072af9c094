"""Small talk to count through. It is full of numbers, and none of them has to do with the cards."""

import random

from bjdesk.engine.events import DEALER
from bjdesk.game.table_state import TableState
from bjdesk.game.talk import Remark

CHATTER_CHANCE = 0.12  # at each card
_PLAYERS = (
    "My flight is at {hour}, from gate {teen}.",
    "They moved us from floor {small} to floor {teen}.",
    "It was minus {small} at home this morning.",
    "My niece turns {teen} on Sunday.",
    "Is it {hour} already? My watch says {small}.",
    "We were {small} points up, and lost by {teen}.",
    "A table for {small}, at {hour}. Or was it {teen}?",
    "{teen} dollars for a sandwich!",
    "Take bus {teen}, and get off after {small} stops.",
    "I shot {small} over par. Well, {teen}.",
    "Where are you from? How long is the drive?",
    "What is {teen} take away {small}? I owe my brother.",
    "I have had {small} coffees since {hour}.",
    "You are quiet. What do you do for a living?",
)
_DEALER = (
    "My break is in {teen} minutes.",
    "I have dealt here for {small} years.",
    "The show starts at {hour}, on level {small}.",
    "They need a fill on table {teen}.",
    "Anything to drink? It takes {small} minutes.",
    "Are you staying with us? For how many nights?",
    "I park on level {small}, row {teen}.",
    "The kitchen closes at {hour} tonight.",
)


def small_talk(state: TableState, rng: random.Random) -> Remark:
    seat = rng.choice([DEALER, *(seat for seat in state.spots if not state.seats[seat].human)])
    line = rng.choice(_DEALER if seat == DEALER else _PLAYERS)
    return Remark(seat, line.format(small=rng.randint(2, 6), hour=rng.randint(7, 11), teen=rng.randint(12, 19)))
