def test_the_badge_comes_soon_after_a_mistake_and_right_play_starts_no_analyzer(sit):
    you = sit("T 9 T 9 " + "T 9 3 9")
    you.press(" s")
    assert not (you.window.app.jobs.awake or you.window.app.grader._timer.isActive())
    you.press(" s")
    you.wait_for(lambda: you.window.navigation.buttons[you.window.menus.learn].badge == 1)
