"""Whether an event is under way, without loading what plays it."""

from bjdesk.storage.errors import ProfileError
from bjdesk.storage.profile import Profile

UNDER_WAY_KEY = "tournament under way"
_TITLE = "SELECT json_extract(value, '$.record.title') FROM state WHERE key = ? AND json_valid(value)"


def waiting_title(profile: Profile) -> str:
    """Empty where there is none, or it cannot be read: the Tournaments page reports that."""
    try:
        return next((str(title) for (title,) in profile.rows(_TITLE, UNDER_WAY_KEY) if title), "")
    except ProfileError:
        return ""
