"""The preferences that the core keeps. The window declares its own."""

from mailglass.store.preferences import Preference

ROOTS: Preference[list[str]] = Preference("roots", [])  # the open folders
RECENT_PROFILES: Preference[list[str]] = Preference("recent_profiles", [])
# When it was turned on, for each mailbox. Empty while it is off everywhere.
AUTOMATIC_MOVING: Preference[dict[str, float]] = Preference("automatic_moving", {})
