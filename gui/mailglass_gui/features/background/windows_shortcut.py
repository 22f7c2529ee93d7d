"""Writes a Windows shortcut through the shell's IShellLinkW. Qt's links cannot have arguments."""

import ctypes
import sys
from typing import Any
from uuid import UUID

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
_IN_PROCESS = 1
# Places in the interfaces' tables of methods.
_QUERY_INTERFACE, _RELEASE, _SAVE, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 0, 2, 6, 11, 17, 20


def write_shortcut(path: str, target: str, arguments: str, icon: str) -> None:
    """Raises `OSError`."""
    if sys.platform != "win32":
        raise NotImplementedError

    def call(interface: ctypes.c_void_p, place: int, *values: Any) -> None:
        methods = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        prototype = ctypes.WINFUNCTYPE(ctypes.HRESULT, ctypes.c_void_p, *map(type, values))
        prototype(methods[place])(interface, *values)

    ole, link, file = ctypes.oledll.ole32, ctypes.c_void_p(), ctypes.c_void_p()
    ole.CoInitialize(None)
    try:
        ole.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK, ctypes.byref(link))
        call(link, _SET_PATH, ctypes.c_wchar_p(target))
        call(link, _SET_ARGUMENTS, ctypes.c_wchar_p(arguments))
        call(link, _SET_ICON, ctypes.c_wchar_p(icon), ctypes.c_int(0))
        call(link, _QUERY_INTERFACE, ctypes.c_char_p(_I_PERSIST_FILE), ctypes.pointer(file))
        call(file, _SAVE, ctypes.c_wchar_p(path), ctypes.c_int(True))
    finally:
        for interface in filter(None, (file, link)):
            call(interface, _RELEASE)
        ctypes.windll.ole32.CoUninitialize()
