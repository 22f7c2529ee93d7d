"""The other profiles that are used from one home profile. Nothing is written outside them."""

import os
from contextlib import suppress

from mailglass.profile.preferences import RECENT_PROFILES
from mailglass.profile.profile import Profile
from mailglass.store import files, history
from mailglass.util.errors import MailglassError
from mailglass.util.files import names_in, portable_name
from mailglass.util.phrases import phrase
from mailglass.util.text import printable

_MAX_RECENT = 10
_MAX_NAME_LENGTH = 60


class ProfileRegistry:
    def __init__(self, home: Profile) -> None:
        self.home = home
        self._folder = os.path.join(home.directory, files.PROFILES)

    def directories(self) -> list[str]:
        """Home, the ones opened lately, then the rest of those that were made from here."""
        made = [os.path.join(self._folder, name) for name in self._names()]
        listed = dict.fromkeys([self.home.directory, *self.home.preference(RECENT_PROFILES), *made])
        return list(filter(_is_profile, listed))

    def name_of(self, directory: str) -> str | None:
        """None for home."""
        return None if directory == self.home.directory else printable(os.path.basename(directory))

    def create(self, typed: str, *, with_spam: bool) -> Profile:
        name = " ".join(typed.split())
        if not 0 < len(name) <= _MAX_NAME_LENGTH or not name.isprintable():
            raise MailglassError(
                phrase("A profile needs a name of 1 to {most} characters.", most=_MAX_NAME_LENGTH)
            )
        if portable_name(name) != name:  # its folder may be copied to any system
            raise MailglassError(
                phrase("“{name}” cannot name a folder. Use letters, digits and spaces.", name=name)
            )
        if name.casefold() in map(str.casefold, self._names()):
            raise MailglassError(phrase("There is a profile called “{name}” already.", name=name))
        profile = Profile(os.path.join(self._folder, name))
        if not with_spam:
            profile.teacher.label({}, retired=("spam", "ham"))
            with profile.store.writing() as db:
                history.clear(db)
        return profile

    def open(self, directory: str) -> Profile:
        """Refuses a folder that is no profile, which could be someone's mail."""
        if not _is_profile(directory):
            raise MailglassError(
                phrase("There is no Mailglass profile in {path}.", path=printable(directory))
            )
        if os.path.samefile(directory, self.home.directory):
            return self.home
        profile = Profile(directory)
        recent = dict.fromkeys([profile.directory, *self.home.preference(RECENT_PROFILES)])
        with suppress(MailglassError):  # a read-only home must not bar the way
            self.home.set_preference(RECENT_PROFILES, list(recent)[:_MAX_RECENT])
        return profile

    def _names(self) -> list[str]:
        return sorted(names_in(self._folder), key=str.casefold)


def _is_profile(directory: str) -> bool:
    return os.path.isfile(os.path.join(directory, files.STORE))
