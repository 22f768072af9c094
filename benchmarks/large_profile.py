"""Fill the empty profile in BJDESK_HOME with a million rounds, a thousand really played and then copied, and export it.

An argument gives another number of thousands.
"""

import os
import sys
import time
from pathlib import Path

from bjdesk.coach.grading import Advice, Standard
from bjdesk.files.exports.export import Export, Subject
from bjdesk.folders import FILE_NAME
from bjdesk.game.launch import Launch, open_saved_tables
from bjdesk.storage.figures import on_curve
from bjdesk.storage.grades import GRADES, GradedRound, Grades
from bjdesk.storage.people import person_id
from bjdesk.storage.schema import ALL_TIME
from bjdesk.storage.totals import TOTALS, Totals

PLAYED = 1000


def main(home: Path, thousands: int) -> None:
    if (home / FILE_NAME).exists():
        sys.exit(f"{home} already holds a profile")
    home.mkdir(parents=True, exist_ok=True)
    session = open_saved_tables(home, Launch()).own
    profile, rounds = session.profile, []
    for _ in range(PLAYED):
        if session.broke:
            session.take_new_stake("You")
        session.deal({1: 5_00})
        while session.situation:
            session.act(Advice(session.situation, session.charts, None).advised(Standard.BASIC), Standard.BASIC)
        rounds.append(session.table.round)
    with profile.transaction():
        profile.run("UPDATE rounds SET awaits_review = 0")
        for offset in range(PLAYED, PLAYED * thousands, PLAYED):
            columns = "sitting, time, rules, shoe_seed, forced, position, actions, standards, awaits_review"
            profile.run(f"INSERT INTO rounds SELECT id + ?, {columns} FROM rounds WHERE id <= ?", offset, PLAYED)
            columns = "seat, person, human, bet, funds, net"
            profile.run(f"INSERT INTO spots SELECT round + ?, {columns} FROM spots WHERE round <= ?", offset, PLAYED)
            columns = "person, system, running, true_count, for_bet, decks_left, planned_bet, planned_hands"
            counts = f"INSERT INTO round_counts SELECT round + ?, {columns} FROM round_counts WHERE round <= ?"
            profile.run(counts, offset, PLAYED)
            profile.run(
                "INSERT INTO round_events SELECT round + ?, events, checksum FROM round_events WHERE round <= ?",
                offset,
                PLAYED,
            )
        profile.run("DELETE FROM bankroll_curve WHERE scope = ? AND rounds > 0", ALL_TIME)
        for seat, seated in enumerate(session.setup.seats):
            who, totals, grades = person_id(profile, seated.person), Totals(), Grades()
            for spot in [played.spots[seat] for played in rounds if seat in played.spots] * thousands:
                totals.add_round([spot], 1000_00 + totals.net)
                grades.add(GradedRound(seated.person, spot.net, 0, spot.wager.bet**2, ()))
                if on_curve(totals.rounds):
                    point = ALL_TIME, who, totals.rounds, totals.bankroll
                    profile.run("INSERT INTO bankroll_curve VALUES (?, ?, ?, ?)", *point)
                    profile.run("INSERT INTO luck_curve VALUES (?, ?, ?, ?, ?, ?, ?)", ALL_TIME, who, *grades.point)
            TOTALS.write(profile, ALL_TIME, who, totals)
            GRADES.write(profile, ALL_TIME, who, grades)
    profile.close()
    print(f"the profile is {(home / FILE_NAME).stat().st_size / 1e6:.0f} MB")
    for as_json in False, True:
        with Path(os.devnull).open("w", encoding="utf-8") as out:
            start = time.process_time()
            written = Export(Subject.HISTORY, as_json, home, session.setup.rules).write(out)
        print(
            f"{written.records:,} rounds as {'JSON' if as_json else 'CSV'}: {time.process_time() - start:.1f} s of CPU"
        )


if __name__ == "__main__":
    main(Path(os.environ["BJDESK_HOME"]), int(sys.argv[1]) if sys.argv[1:] else 1000)
