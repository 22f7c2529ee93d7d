"""Why Qt cannot start on this machine. Qt's own answer is to abort."""

import ctypes
import sys

# What Qt needs of a Linux system, with the package that has it on Debian and on Fedora.
_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}


def explain_failed_start(qt_said: str) -> str:
    missing = [name for name in _LIBRARIES if sys.platform == "linux" and not _loads(name)]
    if missing:
        return install_advice(missing)
    return (
        "Mailglass cannot open a window. Start it from a desktop session; without a display, "
        f"use the `mailglass` command.\n\nQt reported:\n{qt_said}"
    )


def install_advice(missing: list[str]) -> str:
    debian, fedora = (
        " ".join(sorted(set(packages)))
        for packages in zip(*(_LIBRARIES[name] for name in missing), strict=True)
    )
    return (
        f"Mailglass cannot open a window, because Qt needs {', '.join(missing)}.\n"
        f"  On Debian or Ubuntu:  sudo apt install {debian}\n"
        f"  On Fedora:            sudo dnf install {fedora}"
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
