"""What the window remembers in a profile."""

from typing import Literal, TypedDict

from mailglass.session import Preference
from mailglass_gui.base import language
from mailglass_gui.base.theme import Mode


class WindowState(TypedDict, total=False):
    geometry: str  # Qt's own record, in hexadecimal
    theme: Mode


class ListState(TypedDict, total=False):
    """Where the user was on the Mail page."""

    view: str
    folder: str | None
    order: tuple[int, bool]  # the column, and whether it descends
    key: int | None  # of the selected message
    newest: int  # the date of the latest mail: what arrives after it is marked as new
    sizes: list[list[int]]  # of each splitter's panes


Tinting = Literal["telling", "all", "none"]  # which words of a message get a tint

LANGUAGE = Preference("language", language.SYSTEM)
WINDOW = Preference("window", WindowState())
LIST_STATE = Preference("place", ListState())
TINTING: Preference[Tinting] = Preference("tinting", "telling")
MESSAGE_BESIDE_LIST = Preference("message_beside_list", False)
RETRAIN_AUTOMATICALLY = Preference("retrain_automatically", True)
DECLINED_FOLDERS: Preference[list[str]] = Preference("declined_folders", [])  # not to be learned
