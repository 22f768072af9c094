from dataclasses import replace

from bjdesk.preferences import CountChecks
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.storage.round_counts import CountTotals
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp
from bjdesk.ui.statistics.counting_page import count_bands


def test_rare_counts_join_their_neighbours_and_no_round_is_lost():
    bands = count_bands(
        {-9: CountTotals(1), -1: CountTotals(99), 0: CountTotals(200), 1: CountTotals(99), 7: CountTotals(1)}
    )
    assert {title: band.seen for title, band in bands.items()} == {"+1 to +7": 100, "0": 200, "−9 to −1": 100}
    wide = count_bands({count: CountTotals(5) for count in range(-30, 12)})
    assert (len(wide), sum(band.seen for band in wide.values())) == (14, 210)


def test_history_and_statistics_show_the_count_and_the_ramps_bet(sit):
    you = sit("5 6 4 T 5 T 9 T T", rules="1D MIN5 MAX30", prefer={"count_checks": CountChecks.ALWAYS})
    you.model.settings.change_plan(replace(USUAL_PLAN, betting=Betting(BetStyle.RAMP, ramp=parse_ramp("3:4"))))
    you.press(" sy", "3", "\r", " s")
    history = you.open("history")
    assert [history.model.index(0, column).data() for column in (4, 5, 6)] == ["+3", "$10", "$30"]
    assert history.bet.text().endswith("At a true count of +3 your ramp bets $30, not $10.")
    assert history.count_now.text().startswith("Hi-Lo now: running 0, true 0")
    pages = you.open("statistics").pages
    pages.tabs.setCurrentWidget(pages.counting)
    assert (pages.counting.running.figure.text(), pages.counting.bets.figure.text()) == ("100%", "50%")
    assert [cell.text for cell in pages.counting.by_count.rows[0][:6]] == ["+3", "1", "1", "$10", "$30", "0%"]
    assert not pages.tabs.isTabVisible(pages.tabs.indexOf(pages.side_bets))
