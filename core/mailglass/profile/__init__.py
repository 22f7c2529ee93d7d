"""A profile: its store, its model and the calls that scripts make."""

from mailglass.profile.profile import Profile
