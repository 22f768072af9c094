from bjdesk import warm_up
from bjdesk.ui.app.warm_up_model import WarmUp


def test_kernels_compile_in_the_background_once(sit):
    you = sit()
    first = WarmUp(you.window.app.jobs)
    first.start()
    you.press(" ")
    you.qtbot.waitUntil(lambda: not first.remaining, timeout=240_000)
    assert warm_up.uncompiled() == []

    jobs = sit().window.app.jobs
    WarmUp(jobs).start()
    assert not jobs.awake
