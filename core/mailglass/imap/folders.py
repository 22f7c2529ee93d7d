"""A server's folders, and the directory names under which they are mirrored."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import NamedTuple

from mailglass.imap.account import Account
from mailglass.sources.roles import folder_role, special_use
from mailglass.util import modified_utf7
from mailglass.util.files import portable_name

INBOX = "INBOX"
JUNK = "Junk"

_VIEWS = {"\\all", "\\flagged", "\\important"}  # of mail that is in another folder too
_SPECIAL_USES = ("sent", "drafts", "trash")
_MAX_DIRECTORY_LENGTH = 100  # leaves room for the profile within Windows' 260 characters
_MAX_PART_LENGTH = 50  # 255 bytes hold it in any script
# A walk through the mirror would take these for a mail program's own structure.
_STRUCTURAL = re.compile(r"^(cur|new|tmp|MailData|lost\+found)$|\.(eml|sbd|mbox|mozmsgs|wdseml)$")


class ServerFolder(NamedTuple):
    wire_name: str  # the server's own bytes, as Latin-1
    delimiter: str
    attributes: tuple[str, ...]  # in lower case

    @property
    def parts(self) -> list[str]:
        name = self.wire_name.encode("latin-1")
        try:
            text = modified_utf7.decode(name) if name.isascii() else name.decode()
        except UnicodeError:
            text = self.wire_name
        return text.split(self.delimiter) if self.delimiter else [text]

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    @property
    def is_inbox(self) -> bool:
        return self.wire_name.upper() == INBOX

    @property
    def is_marked_junk(self) -> bool:
        return "\\junk" in self.attributes

    @property
    def is_junk(self) -> bool:
        return self.is_marked_junk or folder_role(self.name) == "spam"

    @property
    def special_use(self) -> str | None:
        """Sent, Drafts or Trash, by the server's mark or else by its name. They need no triage."""
        marked = (use for use in _SPECIAL_USES if f"\\{use}" in self.attributes)
        return next(marked, None if self.is_marked_junk else special_use(self.name))

    @property
    def is_view(self) -> bool:
        return not _VIEWS.isdisjoint(self.attributes)

    def is_fetched(self, account: Account) -> bool:
        usual = not self.is_view and not self.special_use
        return account.folder_choices.get(self.wire_name, usual)


def directory_for(folder: ServerFolder, taken: Collection[str]) -> str:
    """A relative path, "/" between levels, that differs from all `taken` on any file system."""
    parts = folder.parts
    if parts[0].upper() == INBOX:
        parts[0] = "Inbox"
    if folder.is_marked_junk and folder_role(folder.name) != "spam":
        parts[-1] = JUNK  # whatever its language, it is then known for what it is
    wanted = "/".join(map(safe_name, parts))
    if len(wanted) > _MAX_DIRECTORY_LENGTH:
        wanted = safe_name(parts[-1])
    folded = {directory.casefold() for directory in taken}
    directory, number = wanted, 1
    while directory.casefold() in folded:
        number += 1
        directory = f"{wanted} ({number})"
    return directory


def likeliest_junk(folders: Iterable[str]) -> str:
    """Of several that hold spam, "Junk" is preferred to "Phishing" and "Junk/2023"."""
    return min(
        folders,
        key=lambda name: (name.rpartition("/")[2].lower() not in ("junk", "spam"), name.count("/")),
        default=JUNK,
    )


def safe_name(text: str) -> str:
    """A portable file name that no walk takes for a mail program's own."""
    name = portable_name(unicodedata.normalize("NFC", text)[:_MAX_PART_LENGTH])
    return _STRUCTURAL.sub(r"\g<0>_", name) or "_"
