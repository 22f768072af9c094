"""The table as a model: views call its methods and redraw on its signals."""

import contextlib
from collections.abc import Callable, Collection, Mapping
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from bjdesk.coach.second_thoughts import second_thought
from bjdesk.engine.actions import Action
from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.events import Event
from bjdesk.engine.money import DOLLAR, format_money, whole_dollars
from bjdesk.game import launch, narration
from bjdesk.game.bet_slip import BetSlip
from bjdesk.game.checkpoint import TableChange
from bjdesk.game.launch import Tables
from bjdesk.game.saved_tables import table_title
from bjdesk.game.session import Session
from bjdesk.game.setup import SeatSetup
from bjdesk.game.table_state import TableState
from bjdesk.game.talk import TableTalk
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.schema import ALL_TIME
from bjdesk.storage.totals import TOTALS
from bjdesk.strategy.situation import Situation
from bjdesk.strategy.table import SideBets
from bjdesk.ui.settings.model import TIME_SCALES, Settings
from bjdesk.ui.table.playback_model import Playback

_BETWEEN_WATCHED_ROUNDS_MS = 1800
_HELD_MS = 400
_NEWCOMERS_ROUNDS = 5
_RESULT_BEFORE_CHANGE_MS = 3000  # at any speed, or the result would never be seen


class Phase(Enum):
    BETTING = auto()
    SHOWING = auto()  # the shown state is behind the game, or an opponent is thinking, so no input is taken
    DECIDING = auto()
    CONFIRMING = auto()


class Confirmation(NamedTuple):
    action: Action
    question: str
    amount: int | None = None  # of a double for less


class TableModel(QObject):
    state_changed = Signal()
    controls_changed = Signal()
    event_shown = Signal(object)
    narrated = Signal(str)
    bet_changed = Signal()
    side_bets_changed = Signal()  # those on the slip
    bet_told = Signal(str)  # for a screen reader
    table_replaced = Signal()  # the shown state starts afresh
    about_to_deal = Signal(bool)  # whether the people are betting
    renamed = Signal()
    figures_changed = Signal()  # the stored results have caught up with the shown state
    acted = Signal(object, object)  # the situation and the person's action
    refused = Signal(str)
    remarked = Signal(str)
    said = Signal(object)  # a Remark, of the table talk
    failed = Signal(str)
    plugin_failed = Signal(object)

    def __init__(self, tables: Tables, settings: Settings, *, stay_in_practice: bool = True) -> None:
        """Without `stay_in_practice`, a practice table is left once its unfinished hand is over."""
        super().__init__()
        self.settings = settings
        self.warning_for: Callable[[Action], str] = lambda _action: ""  # the coach's say
        self.as_shown: Callable[[list[Event]], list[Event]] = list  # where a dealer may seem to pay wrongly
        self.held: Callable[[], bool] = bool  # whether the person's attention is elsewhere, so that no round starts
        self.away: Collection[str] = ()  # the opponents who are taking a break
        self.standing = False  # the people keep their seats, but watch
        self.confirmation: Confirmation | None = None
        self.doubling_for: int | None = None  # while the person is choosing how much to double for
        self.side_bets: SideBets = {}  # on the slip, in cents by seat and name
        self.paused = False  # of a table that is only watched
        self._tables = tables
        self._newcomer = True
        self._talk = TableTalk()
        self.gains: dict[str, int] = {}  # how far each person is up in this session, as far as has been shown
        self._stay_in_practice = stay_in_practice
        self._linger = QTimer(self, singleShot=True)
        self._linger.timeout.connect(self._move_on)
        self._fault_timer = QTimer(self, singleShot=True)
        self._fault_timer.timeout.connect(self._report_faults)
        self._playback = Playback(self.session.state(), self)
        self._playback.event_shown.connect(self._tell)
        self._playback.state_changed.connect(self.state_changed)
        self._playback.finished.connect(self._caught_up)
        settings.changed.connect(self._follow_settings)
        self._start_afresh()

    @property
    def session(self) -> Session:
        return self._tables.practice or self._tables.own

    @property
    def state(self) -> TableState:
        return self._playback.state

    @property
    def phase(self) -> Phase:
        if self._playback.busy or self.session.thinking:
            return Phase.SHOWING
        if not self.session.in_round:
            return Phase.BETTING
        return Phase.CONFIRMING if self.confirmation else Phase.DECIDING

    @property
    def seeds_in_play(self) -> set[int]:
        """Of the shoes that are still to be dealt from, which must stay secret."""
        sessions = [session for session in (self._tables.own, self._tables.practice) if session]
        showing = self._playback.busy
        return {each.table.shoe.seed for each in sessions if showing or each.in_round or not each.table.shoe.spent}

    @property
    def title(self) -> str:
        if self.session.saved.hard_hands:
            return "Practice table"
        return self.name + (" (practice)" if self.session.practice else "")

    @property
    def summary(self) -> str:
        """The whole table in words."""
        coming = narration.side_bets_text(self.state, self.slip) if self.phase is Phase.BETTING else ""
        return f"{self.title}. {narration.describe_table(self.state)} {coming}".strip()

    @property
    def watching(self) -> bool:
        return self.standing or not self.session.setup.human_seats

    @property
    def situation(self) -> Situation | None:
        """What the person is being asked, once the shown state has caught up."""
        return None if self.phase is Phase.SHOWING else self.session.situation

    @property
    def opponents_situation(self) -> Situation | None:
        """What a thinking opponent is being asked, once the shown state has caught up."""
        return self.session.situation if self.session.thinking and not self._playback.busy else None

    @property
    def prompt(self) -> str:
        if self.confirmation:
            return self.confirmation.question
        if self.doubling_for is not None:
            return f"Double for how much? Type whole dollars, from $1 to {format_money(self.double_cost)}."
        if self.opponents_situation and self.state.asked:
            return f"{narration.seat_text(self.state, self.state.asked.seat)} is working out the odds…"
        if self.situation and self.state.asked:
            return narration.question_text(self.state, self.state.asked)
        if self.phase is Phase.BETTING and self._change_due():
            return f"{narration.result_text(self.state)} The table is about to change.".strip()
        if self.standing:
            return "You are watching without betting."
        if self.phase is Phase.BETTING:
            return narration.between_rounds_text(self.state, self.slip, self.session.broke, newcomer=self._newcomer)
        return ""

    @property
    def double_cost(self) -> int:
        """The most that a double of the hand in play could stake."""
        return self.state.rules.cost(Action.DOUBLE, self.situation.turn) if self.situation else 0

    def recap(self) -> list[str]:
        """What the log would have said of the round on the table."""
        record = self.session.record()
        if record is None:
            return [self.summary]
        before = TableState.before(record)
        before.totals_hidden = self.state.totals_hidden
        return narration.recap(before, record.events)

    def action_refusal(self, action: Action, amount: int | None = None) -> str:
        played = self.session.table.round
        return played.refusal(action, amount) if played and self.situation else "It is not your turn."

    def double_for_less_refusal(self) -> str:
        if not self.state.rules.double_for_less:
            return "This table does not allow doubling for less."
        if refusal := self.action_refusal(Action.DOUBLE):
            return refusal
        if not self.double_cost:
            return "This double is free."
        return "" if self.double_cost > DOLLAR else "No double can be for less than $1."

    def deal(self) -> None:
        if self._ready_to_bet() and not self._refuse(self.slip.deal_refusal()):
            self._deal(betting=True)

    def sit_out(self) -> None:
        if self._ready_to_bet():
            self._deal(betting=False)

    def request(self, action: Action, amount: int | None = None) -> None:
        """Take an action, unless it is one to ask about first. Asking for it twice confirms it."""
        if self.situation is None or self._refuse(self.action_refusal(action, amount)):
            return
        if action is Action.DOUBLE and amount is None:
            amount = self.confirmation.amount if self.confirmation else self.doubling_for
        self.doubling_for = None
        if self.confirmation is None or self.confirmation.action is not action:
            question = self.warning_for(action) or self._second_thought(self.situation, action)
            self.confirmation = Confirmation(action, question, amount) if question else None
            if self.confirmation:
                self.controls_changed.emit()
                return
        situation, self.confirmation = self.situation, None
        if not self._attempt(lambda: self._act(situation, action, amount)):
            self.controls_changed.emit()

    def begin_double_for_less(self) -> None:
        if self.situation and not self._refuse(self.double_for_less_refusal()):
            self.confirmation, self.doubling_for = None, whole_dollars(self.double_cost // 2)
            self.controls_changed.emit()

    def set_double(self, amount: int) -> bool:
        if self.doubling_for is None or self._refuse(self.action_refusal(Action.DOUBLE, amount)):
            return False
        self.doubling_for = amount
        self.controls_changed.emit()
        return True

    def answer_opponent(self, situation: Situation, best: Action) -> None:
        if situation == self.opponents_situation:
            self._attempt(lambda: self._show(self.session.act_for_opponent(best)))

    def confirm(self) -> None:
        if self.confirmation:
            self.request(self.confirmation.action)

    def think_again(self) -> None:
        if self.confirmation or self.doubling_for is not None:
            self.confirmation = self.doubling_for = None
            self.controls_changed.emit()

    def set_bet(self, amount: int) -> bool:
        return self._edit_slip(lambda: self.slip.set_amount(amount))

    def add_to_bet(self, amount: int) -> bool:
        return self._edit_slip(lambda: self.slip.set_amount(max(self.slip.amount + amount, 0)))

    def undo_bet(self) -> None:
        self._edit_slip(lambda: self.slip.undo())

    def select_spot(self, seat: int, side_bet: str = "") -> bool:
        """Its main bet's circle, or that of the side bet with this name."""
        return self._edit_slip(lambda: self.slip.select(seat, side_bet))

    def select_next_circle(self) -> None:
        self._edit_slip(lambda: self.slip.select_next_circle())

    def select_next_spot(self, step: int) -> None:
        self._edit_slip(lambda: self.slip.select_next(step))

    def take_new_stake(self) -> None:
        if self._ready_to_bet() and (broke := self.session.broke):
            broke.sort(key=lambda name: name != self.session.setup.seats[self.slip.selected].name)
            amount = format_money(self.session.new_stake)
            if self._attempt(lambda: self.session.take_new_stake(broke[0])):
                self._start_afresh()
                self.remarked.emit(f"{broke[0]} took a new stake of {amount}. It does not count as winnings.")

    def change_table(self, change: TableChange) -> None:
        self.catch_up()
        if not self._attempt(lambda: self.session.change_table(change)):
            return
        if self.session.saved.waiting_change:
            self.remarked.emit("The table will change when this round is over.")
        else:
            self._start_afresh()

    def reseat(
        self, seating: tuple[SeatSetup, ...], bets: Mapping[int, int], selected: int, side_bets: SideBets
    ) -> bool:
        """Between rounds. The shoe goes on, and with it the count and the cards behind a check."""
        before = self.state
        if not (self._ready_to_bet() and self._attempt(lambda: self.session.reseat(seating, bets, side_bets))):
            return False
        if self.session.state().fingerprint != before.fingerprint:
            self._start_afresh()
            self.slip.select(selected)
        else:
            self._take_state(selected)
            self.state.seen, self.state.rounds = before.seen, before.rounds
            self.controls_changed.emit()
        self.state_changed.emit()
        return True

    def leave_shoe(self) -> bool:
        left = self._ready_to_bet() and self._attempt(self.session.leave_shoe)
        if left:
            self._start_afresh()
        return left

    def set_standing(self, standing: bool) -> None:
        self.standing = standing
        self.set_paused(False)
        self.state_changed.emit()

    def set_haste(self, haste: float) -> None:
        self._playback.haste = haste

    def start_again(self) -> None:
        self.catch_up()
        if self._attempt(self.session.start_again):
            self._start_afresh()

    def practise(self, start: Callable[[], Session]) -> None:
        """The person's own table waits, as it is, until the practice is left."""

        def begin() -> None:
            self._tables.practice = start()

        self.catch_up()
        if self._attempt(begin):
            self._stay_in_practice = True
            self._start_afresh()

    def start_practice_table(self) -> None:
        self.practise(lambda: launch.start_hard_hands(self.session.profile, self._tables.own.setup))

    def leave_practice(self) -> None:
        self.catch_up()
        if self._attempt(lambda: launch.leave_practice(self.session.profile)):
            self._tables.practice, self.standing = None, False
            self._start_afresh()

    def read_name(self) -> None:
        self.name = self.session.saved.title or table_title(self.session.profile, self.session.saved.setup)
        self.renamed.emit()

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self._plan_ahead()
        self.controls_changed.emit()

    def catch_up(self) -> None:
        self._playback.skip()

    def stop(self) -> None:
        """Nothing more happens by itself."""
        self.catch_up()
        self._linger.stop()
        self._fault_timer.stop()

    def _deal(self, *, betting: bool) -> None:
        self.about_to_deal.emit(betting)  # which may move the seats
        bets = {number: 0 for number, seat in enumerate(self.session.setup.seats) if seat.name in self.away}
        bets, side_bets = (bets | self.slip.bets, self.slip.side_bets) if betting else (bets, {})
        self.session.pitched = self.settings.now.conditions.face_down
        if not self._attempt(lambda: self._show(self.session.deal(bets, side_bets))) and self.watching:
            self.paused = True
            self.controls_changed.emit()

    def _second_thought(self, situation: Situation, action: Action) -> str:
        hard_17 = self.settings.now.check_hard_17
        return second_thought(situation, action, hard_17=hard_17, totals=not self.state.totals_hidden)

    def _act(self, situation: Situation, action: Action, amount: int | None) -> None:
        happened = self.session.act(action, self.settings.now.standard, amount)
        self.acted.emit(situation, action)
        self._show(happened)

    def _show(self, happened: list[Event]) -> None:
        self._linger.stop()
        self._playback.play(self.as_shown(happened))
        if self._playback.busy:
            self.controls_changed.emit()

    def _edit_slip(self, edit: Callable[[], None]) -> bool:
        bets, side_bets = dict(self.slip.bets), self.slip.side_bets
        if not (self._ready_to_bet() and self._attempt(edit)):
            return False
        if (self.slip.bets, self.slip.side_bets) != (bets, side_bets):
            self.bet_changed.emit()
        self._follow_side_bets()
        self.bet_told.emit(narration.bet_text(self.state, self.slip))
        self.state_changed.emit()
        self.controls_changed.emit()
        if any(not self.slip.bets[seat] for seat in side_bets):
            self.remarked.emit("The side bets came off with the main bet.")
        return True

    def _follow_side_bets(self) -> None:
        if self.side_bets != self.slip.side_bets:
            self.side_bets = self.slip.side_bets
            self.side_bets_changed.emit()

    def _ready_to_bet(self) -> bool:
        """Input that finds the table about to change only brings the change on: nobody bets on a table unseen."""
        return self.phase is Phase.BETTING and not self._change_if_due()

    def _change_due(self) -> bool:
        return bool(self.session.saved.waiting_change) or (self.session.practice and not self._stay_in_practice)

    def _change_if_due(self) -> bool:
        if not self._change_due():
            return False
        if not self.session.saved.waiting_change:
            self.leave_practice()
        elif self._attempt(self.session.apply_waiting_change):
            self._start_afresh()
        return True

    def _attempt(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except IllegalActionError as error:
            self.refused.emit(str(error))
        except ProfileError as error:
            self.failed.emit(f"{error}\n\nThe table is as it was: nothing has been won or lost.")
        else:
            return True
        return False

    def _refuse(self, refusal: str) -> bool:
        if refusal:
            self.refused.emit(refusal)
        return bool(refusal)

    def _tell(self, event: Event) -> None:
        self.event_shown.emit(event)
        if line := narration.narrate(event, self.state):
            self.narrated.emit(line)
        if self.settings.now.table_talk and (remark := self._talk.observe(event, self.state)):
            self.said.emit(remark)

    def _take_state(self, selected: int | None) -> None:
        specs = [seat.spec or seat.assistant for seat in self.session.setup.seats]
        self.confirmation = self.doubling_for = None
        self._playback.state = self.session.state()
        self.state.assisted = {number for number, seat in enumerate(self.session.setup.seats) if seat.assistant}
        self._playback.paces = {number: spec.pace for number, spec in enumerate(specs) if spec}
        self._playback.shuffles_every_round = self.session.saved.hard_hands or not self.state.rules.penetration
        self._follow_settings()
        self._new_slip(selected)

    def _start_afresh(self) -> None:
        self._take_state(None)
        self.read_name()
        self._read_totals()
        self.table_replaced.emit()
        self.narrated.emit(self.summary)
        self._caught_up()

    def _new_slip(self, selected: int | None) -> None:
        session, saved, bankrolls = self.session, self.session.saved, dict(self.session.table.bankrolls)
        self.slip = BetSlip(session.setup, bankrolls, saved.usual_bets, session.owner, saved.usual_side_bets)
        if selected is not None:
            self.slip.select(selected)
        self.opponents_bets = {
            wager.seat: wager.bet for wager in session.table.wagers({}) if wager.owner not in self.away
        }
        self._follow_side_bets()

    def _read_totals(self) -> None:
        profile, people = self.session.profile, self.session.setup.people.values()
        with contextlib.suppress(ProfileError):  # the next action reports it
            totals = TOTALS.everyone(profile, self.session.saved.session.id)
            self.gains = {person.name: totals[person].net for person in people if person.human and person in totals}
            if self._newcomer:
                played = TOTALS.everyone(profile, ALL_TIME)
                self._newcomer = sum(played[person].rounds for person in played if person.human) < _NEWCOMERS_ROUNDS

    def _caught_up(self) -> None:
        if not self.session.in_round:
            self._new_slip(self.slip.selected)
            self._read_totals()
            self.figures_changed.emit()
        self._plan_ahead()
        self.controls_changed.emit()
        if self.session.faults:
            self._fault_timer.start(0)  # later, so that a window still being built hears it too

    def _report_faults(self) -> None:
        while self.session.faults:
            self.plugin_failed.emit(self.session.faults.popleft())

    def _plan_ahead(self) -> None:
        self._linger.stop()
        if self.phase is not Phase.BETTING:
            return
        if self._change_due():
            self._linger.start(_RESULT_BEFORE_CHANGE_MS)
        elif self.watching and not self.paused:
            self._linger.start(round(_BETWEEN_WATCHED_ROUNDS_MS * TIME_SCALES[self.settings.now.speed]))

    def _move_on(self) -> None:
        if self._ready_to_bet() and self.watching and not self.paused:
            self._linger.start(_HELD_MS) if self.held() else self._deal(betting=False)

    def _follow_settings(self) -> None:
        self._playback.speed = self.settings.now.speed
        self.state.totals_hidden = self.settings.now.conditions.hide_totals
