"""What How to Play says."""

from typing import NamedTuple


class HelpTopic(NamedTuple):
    title: str
    words: str
    hands: dict[str, str] | None = None  # to illustrate it: each hand's cards, and the words under them


BASICS = (
    HelpTopic("Add up your cards", "Number cards count as marked. A jack, queen or king counts 10.", {"7h Ks": "17"}),
    HelpTopic(
        "An ace is 11 or 1",
        "It drops to 1 if 11 is too much. A hand with an ace at 11 is “soft”; any other is “hard”.",
        {"Ad 6c": "Soft 17", "Ah 6s Td": "Hard 17"},
    ),
    HelpTopic("Over 21 is a bust", "You lose at once, whatever the dealer goes on to draw.", {"Qc 6d 9s": "25: bust"}),
    HelpTopic(
        "The dealer plays last",
        "The dealer turns up the hidden card, then must draw to at least 17, and can bust too.",
        {"9d ?": "Dealer shows 9"},
    ),
    HelpTopic(
        "The higher total wins",
        "A win pays as much as you bet. A tie, called a “push”, gives your bet back.",
        {"Kh Tc": "You: 20", "9d 9c": "Dealer: 18"},
    ),
    HelpTopic(
        "Blackjack is the best hand",
        "It is an ace and a card worth 10 as your first two. At most tables it pays extra.",
        {"As Jh": "Blackjack"},
    ),
)
PLAYS = (
    HelpTopic(
        "Hit (H)",
        "Take another card. You may hit again and again, until you stay or bust.",
        {"5c 3h Js": "8 becomes 18"},
    ),
    HelpTopic(
        "Stay (S)", "Keep what you have, and end your turn. Casinos also call it “stand”.", {"Qd 9s": "19 is enough"}
    ),
    HelpTopic(
        "Double (D)",
        "Double your bet and take exactly one more card. It is often right on 10 or 11.",
        {"6h 5s Kd": "11 becomes 21"},
    ),
    HelpTopic(
        "Split (P)",
        "Make two hands of a pair, with a second bet. Each gets a new card.",
        {"8s 3d": "First hand", "8h Tc": "Second hand"},
    ),
    HelpTopic(
        "Surrender (R)",
        "Give up a bad hand and get half your bet back, if the table allows it.",
        {"Th 6c": "You: 16", "Ks ?": "Dealer: 10"},
    ),
    HelpTopic(
        "Insurance (I, or N for no)",
        "A side bet that the dealer has blackjack. Unless you count cards, say no.",
        {"Ac ?": "Dealer shows an ace"},
    ),
)
PLACES = {
    "On the navigation bar": (
        HelpTopic("Play", "Click chips to bet, then Deal. It is play money: if you run out, take a new stake."),
        HelpTopic(
            "Learn",
            "Drills lead you from your first hand to counting cards. The chart has the best play for every hand.",
        ),
        HelpTopic("Lab", "Plays millions of rounds, to show what a strategy or a rule is really worth."),
        HelpTopic("Daily", "Twenty hands, the same for everyone that day. Decisions score, and luck does not."),
        HelpTopic("Tournaments", "Play the other players for the most chips, and win the circuit's trophies."),
    ),
    "At the table": (
        HelpTopic(
            "Change tables", "Click the table's sign to open the lobby, with other rules and limits to choose from."
        ),
        HelpTopic(
            "Meet the players", "Click a name plate for that player's card. Click an empty seat to add a player."
        ),
        HelpTopic("Statistics", "Your results so far, and how much of them was skill and how much luck."),
        HelpTopic("Cash Out", "Opens a review of your session, with your costliest mistakes to try again."),
    ),
    "Other ways to play": (
        HelpTopic("Practice Table", "Deals the difficult hands, and leaves your money alone. It is in the Learn menu."),
        HelpTopic("Solo 21", "Teaches the totals, with no dealer and no money. It is in the Game menu."),
    ),
}
KEYS = {
    "Betting": {
        "Space": "Deal. Enter does the same",
        "1 to 5": "Add a chip",
        "Up, Down": "Raise or lower the bet",
        "B": "Type an amount",
        "U": "Undo the last change",
        "C": "Clear the bet",
        "Left, Right": "Choose among your bets, if you play several hands",
        "V": "Choose a side bet's circle",
    },
    "On your turn": {
        "H": "Hit",
        "S": "Stay",
        "D": "Double",
        "P": "Split",
        "L": "Double for less, if allowed",
        "R": "Surrender, or rescue a double",
        "I, N": "Take or decline insurance",
        "?": "Ask the coach for a hint",
    },
    "At the table": {
        "T": "Read the table aloud, with a screen reader",
        "O": "Show the side bets' odds",
        "Ctrl+L": "Show or hide a text log of play",
        "Ctrl+G": "Open the strategy chart",
        "Ctrl+E": "Cash out",
    },
}
