"""Export, import, forgetting, and notices about the state of the profile."""

from mailglass_gui.safekeeping.actions import SafekeepingActions
from mailglass_gui.safekeeping.notices import ProfileNotices

__all__ = ["ProfileNotices", "SafekeepingActions"]
