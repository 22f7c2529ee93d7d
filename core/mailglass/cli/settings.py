"""The command settings, and the options that choose settings for other commands."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from mailglass.cli.arguments import Commands, add_command, profile_of
from mailglass.cli.terminal import json_line, print_error, use_utf8
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase

if TYPE_CHECKING:
    from mailglass.model import Settings
    from mailglass.profile import Profile

_SWITCHES = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}


def register(commands: Commands) -> None:
    parser = add_command(commands, "settings", "show or change the model's settings")
    add_setting_options(parser)
    parser.add_argument("--json", action="store_true", help="print the settings as JSON")
    parser.set_defaults(run=_run)


def add_setting_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--preset", metavar="NAME", help="start from recommended, textbook or chinese-news"
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a setting, such as counting=bag; `mailglass settings` lists them",
    )
    parser.add_argument(
        "--stop-words", metavar="FILE", help="a text file of words that are not to count"
    )


def chosen_settings(options: Namespace, settings: Settings) -> Settings:
    from mailglass.model import PRESETS
    from mailglass.model.stop_words import read_stop_words

    if options.preset is not None:
        if options.preset.lower() not in PRESETS:
            raise MailglassError(phrase("The presets are: {all}.", all=", ".join(PRESETS)))
        settings = PRESETS[options.preset.lower()]
    for assignment in options.set:
        typed, is_assigned, text = assignment.partition("=")
        if not is_assigned:
            raise MailglassError(phrase("Give {name} a value, as in NAME=VALUE.", name=typed))
        name = setting_named(typed)
        settings = settings.changed(**{name: value_of(name, text)})
    if options.stop_words is not None:
        settings = settings.changed(own_stop_words=read_stop_words(options.stop_words))
    return settings


def setting_named(typed: str) -> str:
    return typed.strip().lower().replace("-", "_")


def value_of(name: str, typed: str) -> Any:
    """What cannot be converted stays text, for `Settings` to refuse with its reason."""
    from mailglass.model import Settings
    from mailglass.model.stop_words import words_in

    text, default = typed.strip().lower(), Settings._field_defaults.get(name)
    if isinstance(default, bool):
        return _SWITCHES.get(text, text)
    if isinstance(default, tuple):
        return words_in(text)
    if isinstance(default, str):
        return text.replace("-", "")
    try:
        return float(text)
    except ValueError:
        return text


def value_text(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"({len(value)} words)" if isinstance(value, tuple) else str(value)


def apply_settings(profile: Profile, settings: Settings) -> None:
    from mailglass.model.setting_terms import SETTINGS_CHANGED

    profile.teacher.teach(SETTINGS_CHANGED, settings=settings)
    profile.learn()
    print_error(f"{SETTINGS_CHANGED}.")


def _run(options: Namespace) -> None:
    from mailglass.model.setting_terms import SETTING_TERMS, preset_of
    from mailglass.store.training_state import read_training_state

    profile = profile_of(options)
    with profile.store.reading() as db:
        before = read_training_state(db).settings
    settings = chosen_settings(options, before)
    if settings != before:
        apply_settings(profile, settings)
    if options.json:
        use_utf8()
        sys.stdout.write(json_line({"preset": preset_of(settings), **settings.to_dict()}))
        return
    for name, term in SETTING_TERMS.items():
        print(f"{name:21} {value_text(getattr(settings, name)):12} {term.meaning}")
