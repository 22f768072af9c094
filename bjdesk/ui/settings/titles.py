"""What the window calls the choices among the preferences."""

from bjdesk.coach.grading import Standard
from bjdesk.preferences import CoachLevel, Speed

LEVEL_TITLES = {
    CoachLevel.OFF: "Off",
    CoachLevel.HINT: "Hint on request",
    CoachLevel.WARN: "Warn before a costly move",
    CoachLevel.ALWAYS: "Always show",
}
STANDARD_TITLES = {
    Standard.BASIC: "Basic strategy",
    Standard.INDICES: "My count and strategy",
    Standard.PERFECT: "Perfect play",
}

SPEED_TITLES = {speed: speed.capitalize() for speed in Speed}
