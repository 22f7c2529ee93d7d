"""Outlook's data files, read by libpff."""

from collections.abc import Iterator
from functools import cached_property
from typing import IO, Any

from mailglass.reading.limits import check_message_size
from mailglass.reading.outlook.codepages import WESTERN
from mailglass.reading.outlook.items import TAGS, Item, Properties, Tag
from mailglass.reading.outlook.rfc822 import as_rfc822
from mailglass.sources.containers import Container, Member, damaged, fingerprint, no_longer_there
from mailglass.sources.names import below
from mailglass.util.errors import UnreadableMail
from mailglass.util.phrases import phrase
from mailglass.util.text import printable

_NOT_MAIL = (
    "ipm.contact",
    "ipm.distlist",
    "ipm.appointment",
    "ipm.task",
    "ipm.stickynote",
    "ipm.activity",
)
_NORMAL_FOLDER = 0x02  # the low bits of an identifier; search folders repeat others' mail
_MESSAGE_SIZE = 0x0E08
_LIBRARY_ERRORS = (OSError, ValueError, MemoryError, SystemError)


class Pst(Container):
    def __init__(self, stream: IO[bytes], name: str) -> None:
        super().__init__(stream)
        try:
            import pypff
        except ImportError:
            raise UnreadableMail(
                phrase(
                    "Outlook data files need the “pst” extra. Start Mailglass with "
                    "“uv run --extra pst mailglass-gui”, or install it as “mailglass[pst]”."
                )
            ) from None
        self._name = name
        self._file = pypff.file()
        try:
            self._file.open_file_object(stream)
            self._root = self._file.get_root_folder()
        except _LIBRARY_ERRORS as error:
            raise UnreadableMail(damaged()) from error
        if self._root is None:
            raise UnreadableMail(damaged())

    def entries(self) -> Iterator[Member]:
        for identifier, (folder, levels, count) in self._folders.items():
            folders = (self._shown(levels),)
            if count is None:
                yield Member(f"{identifier:x}", folders, b"", damaged())
            for index in range(count or 0):
                key = f"{identifier:x}.{index:x}"
                try:
                    if raw := _message_bytes(folder, index):
                        yield Member(f"{key}.{fingerprint(raw)}", folders, raw)
                except UnreadableMail as error:
                    yield Member(key, folders, b"", error.reason)

    def read(self, key: str) -> bytes:
        if key.count(".") != 2:
            raise UnreadableMail(damaged())
        identifier, index, expected = key.split(".")
        folder, _, count = self._folders.get(int(identifier, 16), (None, (), 0))
        if int(index, 16) < (count or 0):
            raw = _message_bytes(folder, int(index, 16))
            if fingerprint(raw) == expected:
                return raw
        raise UnreadableMail(no_longer_there())

    @cached_property
    def _folders(self) -> dict[int, tuple[Any, tuple[Properties, ...], int | None]]:
        """Each folder with its ancestry and its number of items, or None where it is damaged."""
        folders: dict[int, tuple[Any, tuple[Properties, ...], int | None]] = {}
        waiting: list[tuple[Any, tuple[Properties, ...]]] = [(self._root, ())]
        while waiting:
            folder, levels = waiting.pop()
            identifier = folder.identifier
            if identifier in folders or identifier & 0x1F != _NORMAL_FOLDER:
                continue
            try:
                levels = (*levels, _properties(folder))
                waiting += [(child, levels) for child in reversed(list(folder.sub_folders))]
                folders[identifier] = folder, levels, folder.number_of_sub_messages
            except _LIBRARY_ERRORS:
                folders[identifier] = folder, levels, None
        return folders

    @cached_property
    def _codepage(self) -> int:
        """Folders of the format before 2003 don't say how their names are written. Items do."""
        for folder, _, count in self._folders.values():
            try:
                if count:
                    return _properties(folder.get_sub_message(0)).codepage()
            except _LIBRARY_ERRORS:
                continue
        return WESTERN

    def _shown(self, levels: tuple[Properties, ...]) -> str:
        # Outlook shows neither the root nor "Top of Outlook data file".
        names = (level.text(self._codepage, Tag.DISPLAY_NAME) for level in levels[2:])
        shown = (printable(name).replace("/", "∕") for name in names if name != "IPM_SUBTREE")
        return below(self._name, "/".join(filter(None, shown)))


def _message_bytes(folder: Any, index: int) -> bytes:
    """Empty for contacts, appointments and the like."""
    try:
        message = folder.get_sub_message(index)
        size = message.get_record_set(0).get_entry_by_type(_MESSAGE_SIZE)
        check_message_size(size.data_as_integer if size else 0)
        properties = _properties(message)
        kind = properties.text(WESTERN, Tag.MESSAGE_CLASS).lower()
        if kind.startswith(_NOT_MAIL):
            return b""
        if not hasattr(message, "recipients"):  # of a class that libpff does not know as mail
            return as_rfc822(Item(properties, [], [], bytes)) if Tag.BODY in properties else b""
        table = message.recipients
        recipients = [_row(row) for row in table.record_sets] if table else []
        attachments: list[tuple[Properties, Item | None]] = [
            (_properties(attachment), None) for attachment in message.attachments
        ]
        return as_rfc822(Item(properties, recipients, attachments, lambda: _rtf(message)))
    except _LIBRARY_ERRORS as error:
        raise UnreadableMail(damaged()) from error


def _rtf(message: Any) -> bytes:
    try:
        return message.rtf_body or b""
    except _LIBRARY_ERRORS as error:
        raise UnreadableMail(damaged()) from error


def _properties(item: Any) -> Properties:
    return _row(item.get_record_set(0))


def _row(record_set: Any) -> Properties:
    wanted = (entry for entry in record_set.entries if entry.entry_type in TAGS)
    return Properties({entry.entry_type: (entry.value_type, entry.data or b"") for entry in wanted})
