"""The profile's tables. A released step never changes: a new format is one more step."""

import contextlib
import re
import sqlite3

APPLICATION_ID = 0x626A646B  # "bjdk"
ALL_TIME = 0  # in place of a session's id, wherever a column is named `scope`

# Money is cents, times are Unix seconds, and seats are counted from 0.
_VERSION_1 = """
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE people (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, human INTEGER NOT NULL, bankroll INTEGER NOT NULL,
    UNIQUE (name, human)
);
CREATE TABLE sittings (id INTEGER PRIMARY KEY, started INTEGER NOT NULL, practice INTEGER NOT NULL);
CREATE TABLE stakes (
    person INTEGER NOT NULL REFERENCES people, sitting INTEGER NOT NULL REFERENCES sittings,
    time INTEGER NOT NULL, amount INTEGER NOT NULL
);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY, sitting INTEGER NOT NULL REFERENCES sittings, time INTEGER NOT NULL,
    rules TEXT NOT NULL, shoe_seed TEXT NOT NULL, forced TEXT NOT NULL, position INTEGER NOT NULL,
    actions TEXT NOT NULL, standards TEXT NOT NULL, awaits_review INTEGER NOT NULL
);
CREATE INDEX rounds_awaiting_review ON rounds (id) WHERE awaits_review;
CREATE TABLE spots (
    round INTEGER NOT NULL REFERENCES rounds, seat INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people,
    human INTEGER NOT NULL, bet INTEGER NOT NULL, funds INTEGER NOT NULL, net INTEGER NOT NULL,
    PRIMARY KEY (round, seat)
) WITHOUT ROWID;
CREATE INDEX human_spots ON spots (round) WHERE human;
CREATE TABLE totals (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, figures TEXT NOT NULL,
    PRIMARY KEY (scope, person)
);
CREATE TABLE bankroll_curve (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, rounds INTEGER NOT NULL,
    bankroll INTEGER NOT NULL, PRIMARY KEY (scope, person, rounds)
) WITHOUT ROWID;
CREATE TABLE decisions (
    round INTEGER NOT NULL REFERENCES rounds, number INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people,
    row TEXT NOT NULL, upcard INTEGER NOT NULL, true_count INTEGER NOT NULL, standard TEXT NOT NULL,
    action TEXT NOT NULL, advised TEXT NOT NULL, mistake INTEGER NOT NULL, cost REAL,
    PRIMARY KEY (round, number)
) WITHOUT ROWID;
CREATE INDEX mistakes ON decisions (round) WHERE mistake;
CREATE TABLE grades (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, figures TEXT NOT NULL,
    PRIMARY KEY (scope, person)
);
CREATE TABLE luck_curve (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, rounds INTEGER NOT NULL,
    net INTEGER NOT NULL, expected REAL NOT NULL, cost REAL NOT NULL, variance REAL NOT NULL,
    PRIMARY KEY (scope, person, rounds)
) WITHOUT ROWID;
CREATE TABLE lab_runs (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, name TEXT NOT NULL, run TEXT NOT NULL);
"""

# A style is JSON. A plan holds from its round on, so that a round is graded by the plan that it was played under.
_VERSION_2 = """
CREATE TABLE plans (first_round INTEGER PRIMARY KEY, style TEXT NOT NULL);
CREATE TABLE rulings (round INTEGER PRIMARY KEY REFERENCES rounds, rulings TEXT NOT NULL);
CREATE TABLE players (name TEXT PRIMARY KEY, style TEXT NOT NULL);
CREATE TABLE drill_runs (
    id INTEGER PRIMARY KEY, time INTEGER NOT NULL, drill TEXT NOT NULL, variant TEXT NOT NULL,
    asked INTEGER NOT NULL, correct INTEGER NOT NULL, seconds REAL NOT NULL
);
CREATE TABLE review_cards (
    key TEXT PRIMARY KEY, due INTEGER NOT NULL, cost REAL NOT NULL, misses INTEGER NOT NULL, card TEXT NOT NULL
);
"""

# A round's events are its cards, actions and settlements, as `event_text` writes them. Earlier rounds get theirs later,
# from `migration`. A tournament and its rounds are JSON, apart from all that bankrolls and statistics are made of.
# The checksum covers a round with its spots. A damaged record is set aside as JSON: its rows, by table.
# A round's count is the owner's before the deal. An index play belongs to the decision of the same round and number.
_VERSION_3 = """
CREATE TABLE round_events (round INTEGER PRIMARY KEY REFERENCES rounds, events TEXT NOT NULL, checksum INTEGER);
CREATE TABLE set_aside (id INTEGER PRIMARY KEY, name TEXT NOT NULL, record TEXT NOT NULL);
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, record TEXT NOT NULL);
CREATE TABLE tournament_rounds (
    tournament INTEGER NOT NULL REFERENCES tournaments, number INTEGER NOT NULL, record TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
);
CREATE TABLE round_counts (
    round INTEGER PRIMARY KEY REFERENCES rounds, person INTEGER NOT NULL REFERENCES people, system TEXT NOT NULL,
    running REAL NOT NULL, true_count INTEGER, for_bet INTEGER NOT NULL, decks_left REAL NOT NULL,
    planned_bet INTEGER, planned_hands INTEGER
);
CREATE TABLE index_plays (
    round INTEGER NOT NULL REFERENCES rounds, number INTEGER NOT NULL, seat INTEGER NOT NULL, reading INTEGER NOT NULL,
    action TEXT NOT NULL, threshold INTEGER NOT NULL, below TEXT NOT NULL, PRIMARY KEY (round, number)
) WITHOUT ROWID;
CREATE TABLE counting (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, figures TEXT NOT NULL,
    PRIMARY KEY (scope, person)
);
INSERT INTO state SELECT 'rounds to fill', id FROM rounds ORDER BY id DESC LIMIT 1;
"""

STEPS = (_VERSION_1, _VERSION_2, _VERSION_3)
VERSION = len(STEPS)
_COLUMNS = """
SELECT t.name, c.name, c.type, c.pk FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' UNION ALL
SELECT t.name, k."from", k."table", 0 FROM sqlite_master t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table'
"""


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def misfit(connection: sqlite3.Connection) -> str:
    """How its tables differ from those of its format, if they do."""
    with contextlib.closing(sqlite3.connect(":memory:")) as whole:
        whole.executescript("".join(STEPS[: version_of(connection)]))
        wanted, found = set(whole.execute(_COLUMNS)), set(connection.execute(_COLUMNS))
    if missing := wanted - found:
        table, column, *_ = min(missing)
        return f"it lacks {table}.{column}"
    later = "".join(STEPS[version_of(connection) :])
    return "its format's number is wrong" if any(f"TABLE {table} (" in later for table, *_ in found - wanted) else ""


def add_empty_stand_ins(connection: sqlite3.Connection) -> None:
    """Gives an older profile that is only being read the tables of later formats, in memory."""
    connection.execute("PRAGMA temp_store = MEMORY")
    for step in STEPS[version_of(connection) :]:
        for table in re.findall(r"CREATE (TABLE [^;]+)", step):
            connection.execute(f"CREATE TEMP {table}")


def migrate(connection: sqlite3.Connection) -> None:
    """Each step and its version number are one transaction, so a kill leaves a whole version."""
    for done in range(version_of(connection), VERSION):
        connection.executescript(
            f"BEGIN IMMEDIATE; {STEPS[done]} PRAGMA application_id = {APPLICATION_ID};"
            f" PRAGMA user_version = {done + 1}; COMMIT;"
        )
