"""The hint about a profile's own label that has a built-in label's name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mailglass.cli.terminal import print_error

if TYPE_CHECKING:
    from mailglass.profile import Profile


def mention_namesakes(profile: Profile) -> None:
    for name, meant in profile.teacher.namesakes().items():
        print_error(
            f"This profile has its own label “{name}”, apart from the built-in “{meant}” that the "
            "name now means. Open the window (mailglass-gui) to merge the two."
        )
