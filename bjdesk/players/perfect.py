"""The player who takes the exact best action for the unseen cards."""

from dataclasses import dataclass

from bjdesk.analysis.api import assess
from bjdesk.analysis.results import NoExactValueError
from bjdesk.engine.actions import Action, Question
from bjdesk.engine.streams import Stream
from bjdesk.strategy.player import Player
from bjdesk.strategy.plays import Play, play_for
from bjdesk.strategy.situation import Situation


@dataclass(frozen=True)
class PerfectPlay:
    fallback: Play  # where no action has an exact value: a thin shoe, or a house rule

    def choose(self, situation: Situation, stream: Stream) -> Action:
        try:
            return assess(situation).best
        except NoExactValueError:
            return self.fallback.choose(situation, stream)


def needs_analyzer(player: Player, situation: Situation) -> bool:
    exact = isinstance(play_for(player.play, situation), PerfectPlay)
    return exact and not situation.rules.house_name and situation.turn.question is not Question.INSURANCE
