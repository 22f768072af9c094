import pytest

from bjdesk.text.names import isolated


@pytest.mark.parametrize("name", ["דנה", "ليلى", "Dana כהן", "٣", "\u202eAnn"])
def test_a_name_that_would_reorder_its_line_is_isolated(name):
    assert isolated(name) == f"\u2068{name}\u2069"


@pytest.mark.parametrize("name", ["Ann", "Zoë 2", "Łукаш", "明", ""])
def test_any_other_name_is_left_alone(name):
    assert isolated(name) == name
