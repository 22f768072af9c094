import csv
from pathlib import Path

import pytest

from bjdesk.analysis import api
from bjdesk.engine.rules import Rules
from bjdesk.strategy.correlations import EFFECTS_OF_REMOVAL, betting_correlation, insurance_correlation
from bjdesk.strategy.counts import COUNTS, find_count

REFERENCE = Path(__file__).parents[1] / "data" / "reference" / "counting_systems.csv"
SYSTEMS = list(csv.DictReader(REFERENCE.read_text().splitlines()))


def test_every_system_has_reference_figures():
    assert {find_count(row["system"]) for row in SYSTEMS} == set(COUNTS.values())


@pytest.mark.parametrize("row", SYSTEMS, ids=lambda row: row["system"])
def test_tags_starts_and_correlations_agree_with_the_reference(row):
    count = find_count(row["system"])
    assert count.tags == tuple(map(float, row["tags"].split()))
    assert [count.start(1), count.start(6)] == [int(row["start_1_deck"]), int(row["start_6_decks"])]
    for name, figure in ("betting", betting_correlation(count)), ("insurance", insurance_correlation(count)):
        assert figure == pytest.approx(float(row[name]), abs=1e-4)
        if published := row[f"published_{name}"]:
            assert figure == pytest.approx(float(published), abs=0.01)


def test_the_kept_effects_of_removal_are_the_analyzers():
    assert api.effects_of_removal(Rules.parse("1D S17 NDAS")) == pytest.approx(EFFECTS_OF_REMOVAL, abs=1e-7)
