"""Practising a plan: a table like the game's, and the preferences that hold a person to the plan there."""

from dataclasses import replace

from bjdesk.coach.grading import Standard
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import fresh_seed
from bjdesk.game.launch import start_practice
from bjdesk.game.session import Session
from bjdesk.game.setup import SeatSetup, TableSetup, character
from bjdesk.lab.games import LabGame
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.spec import PlayerSpec
from bjdesk.preferences import CountChecks, Preferences
from bjdesk.storage.owner import owners_names
from bjdesk.storage.profile import Profile
from bjdesk.strategy.betting import MAX_COUNT
from bjdesk.strategy.seen_cards import SeenCards


def start_practice_at(profile: Profile, game: LabGame, plan: PlayerSpec, bankroll: int) -> Session:
    """A practice table with the game's rules and company, where everyone has that bankroll.

    The bet that waits in the person's circle is the first that the plan makes as the count rises.
    """
    person, rules = owners_names(profile)[-1], game.rules
    company = [character(name) for name in CHARACTERS if name != person][: game.others]
    middle = (len(company) + 1) // 2
    setup = TableSetup(rules, (*company[:middle], SeatSetup(person), *company[middle:]))
    bets = (plan.betting.bet(rules, bankroll, count) for count in range(_opening_count(plan, rules), MAX_COUNT + 1))
    return start_practice(
        profile,
        setup,
        fresh_seed(),
        bankrolls=dict.fromkeys(setup.people, bankroll),
        usual_bets={middle: next(filter(None, bets), rules.min_bet)},
        title=game.name,
    )


def watches_first(plan: PlayerSpec, rules: Rules) -> bool:
    """Whether it bets nothing on the first round of a shoe."""
    count = _opening_count(plan, rules)
    return not (plan.betting.hands(count) and plan.betting.plays(count, entered=False))


def for_practice(now: Preferences) -> Preferences:
    """With bets and play graded by the plan, the count checked, and a counter's moves on offer."""
    return replace(
        now,
        grade_bets=True,
        standard=Standard.INDICES,
        count_checks=CountChecks.RARELY if now.count_checks is CountChecks.OFF else now.count_checks,
        conditions=replace(now.conditions, moves=True),
    )


def _opening_count(plan: PlayerSpec, rules: Rules) -> int:
    return plan.count.for_bet(SeenCards(rules.decks, (), rules.deck).view)
