"""The `mailglass` command."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence

from mailglass import __version__
from mailglass.cli import (
    accounts,
    evaluate,
    filter,
    mail,
    maintenance,
    review,
    settings,
    watch,
    windows,
    words,
)
from mailglass.cli.arguments import profile_directory
from mailglass.cli.terminal import print_error
from mailglass.concurrency.tuning import tune_for_batches
from mailglass.util.errors import MailglassError
from mailglass.util.logs import ErrorLog, log_fault

# Each module has `register(commands)`, and imports the core only when its command runs: numpy and
# the model take 0.2 s, which --help is spared and during which workers already read mail.
_COMMAND_MODULES = (mail, review, words, filter, watch, accounts, evaluate, settings, maintenance)
_PROFILE_HELP = "the profile's folder (default: MAILGLASS_PROFILE, or your data folder)"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mailglass", description="Sort mail with a filter that explains its verdicts."
    )
    parser.add_argument("--version", action="version", version=f"mailglass {__version__}")
    parser.add_argument("--profile", metavar="DIR", help=_PROFILE_HELP)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in _COMMAND_MODULES:
        module.register(commands)
    for command in commands.choices.values():
        command.add_argument(
            "--profile", metavar="DIR", default=argparse.SUPPRESS, help=_PROFILE_HELP
        )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would spin at start
    if windows.IS_WINDOWS:
        windows.use_utf8_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", write_through=False)
    parser = _parser()
    options, unknown = parser.parse_known_args(arguments)
    if unknown:  # `filter` refuses with the status that makes a delivery agent keep the mail
        getattr(options, "refuse", parser.error)(f"unrecognized arguments: {' '.join(unknown)}")
    tune_for_batches(frugal=getattr(options, "runs_for_long", False))
    with ErrorLog(lambda: profile_directory(options), f"Mailglass {__version__}").attached():
        return _run(options)


def _run(options: argparse.Namespace) -> int:
    try:
        status: int | None = options.run(options)
        sys.stdout.flush()
    except MailglassError as error:
        print_error(str(error))
        return 1
    except OSError as error:
        if windows.is_closed_pipe(error):  # as with `| head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        else:
            print_error(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        log_fault("The command failed", error)
        raise
    finally:
        gc.freeze()  # or Python would search every object for cycles as it exits
    return status or 0
