"""The commands export, import and forget."""

from argparse import Namespace

from mailglass.cli.arguments import Commands, add_command, add_paths, paths_of, profile_of
from mailglass.cli.terminal import print_error, report
from mailglass.util.errors import MailglassError
from mailglass.util.phrases import phrase
from mailglass.util.progress import Progress


def register(commands: Commands) -> None:
    for name, purpose, run in (
        ("export", "write all that was taught to a file", _export),
        ("import", "merge an exported file into the profile", _import),
    ):
        parser = add_command(commands, name, purpose)
        parser.add_argument("file", metavar="FILE", help="JSON Lines, with labelled mail's text")
        parser.set_defaults(run=run)
    parser = add_command(commands, "forget", "remove messages' labels and text from the profile")
    add_paths(parser, required=False)
    parser.add_argument(
        "--key",
        action="append",
        default=[],
        help="a message's key in an export, if its file has gone",
    )
    parser.add_argument(
        "--stop", action="store_true", help="let all forgotten mail be listed and imported again"
    )
    parser.set_defaults(run=_forget)


def _export(options: Namespace) -> None:
    from mailglass.portability import export_to

    print_error(f"{export_to(options.file, profile_of(options).store, Progress()).description}.")


def _import(options: Namespace) -> None:
    from mailglass.portability import import_from

    profile = profile_of(options)
    step = import_from(options.file, profile.store, Progress())
    for problem in step.skipped:
        report(*problem)
    print_error(f"{step.description}.")
    profile.learn()


def _forget(options: Namespace) -> int:
    from mailglass.portability.records import key_from
    from mailglass.session import forgetting

    if options.stop == bool(options.paths or options.key):
        raise MailglassError(phrase("Give either the mail to forget, or --stop."))
    profile = profile_of(options)
    if options.stop:
        print_error(f"{forgetting.stop_forgetting(profile).description}.")
        return 0
    keys, problems = forgetting.keys_under(paths_of(options))
    keys += forgetting.checked_keys(profile, list(map(key_from, options.key)))
    for problem in problems:
        report(*problem)
    if not keys:
        raise MailglassError(phrase("No messages were found, so nothing was forgotten."))
    had_set_aside = forgetting.has_set_aside_stores(profile)
    step = forgetting.forget(profile, keys)
    print_error(
        f"{step.description}. Your own files are untouched, and only train brings one back."
    )
    if had_set_aside:
        print_error("The damaged stores that had been set aside were deleted too.")
    return 0
