from bjdesk.engine.actions import Action
from bjdesk.storage.bests import Feat, best_sentence, bests_set_in, personal_bests
from bjdesk.storage.grades import GRADES, GradedDecision, GradedRound, Grades
from bjdesk.storage.people import Person, person_id, start_session
from bjdesk.storage.profile import Profile
from bjdesk.storage.totals import TOTALS, Totals

YOU = Person("You", human=True)


def add_session(profile, marks, wins, *, person=YOU, practice=False):
    session, who, grades = start_session(profile, practice=practice).id, person_id(profile, person), Grades()
    decisions = tuple(GradedDecision(0, "H16", 10, 0, "b", Action.HIT, Action.HIT, mark == "x", 0) for mark in marks)
    grades.add(GradedRound(person, 0, 0, 0, decisions))
    GRADES.write(profile, session, who, grades)
    TOTALS.write(profile, session, who, Totals(longest_wins=wins))
    return session


def test_bests_leave_out_practice_other_people_and_a_short_sessions_accuracy():
    profile = Profile.unsaved()
    add_session(profile, "....x" * 4, 2)
    add_session(profile, "." * 6, 1)
    add_session(profile, "." * 30, 9, practice=True)
    add_session(profile, "." * 30, 9, person=Person("Al", human=True))
    bests = {feat: best.value for feat, best in personal_bests(profile, YOU).items()}
    assert bests == {Feat.RIGHT_RUN: 6, Feat.ACCURACY: 0.8, Feat.WIN_RUN: 2}


def test_a_session_sets_only_the_bests_that_it_beats():
    profile = Profile.unsaved()
    first, second = add_session(profile, "....x" * 4, 2), add_session(profile, ".....x" * 4, 2)
    add_session(profile, "." * 40, 5)
    assert bests_set_in(profile, YOU, first) == {}
    assert [best_sentence(*found) for found in bests_set_in(profile, YOU, second).items()] == [
        "New personal best: 5 right decisions in a row.",
        "New personal best: 83.3% of a session’s decisions right.",
    ]
