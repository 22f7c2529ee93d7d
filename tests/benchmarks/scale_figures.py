"""Timing things side by side, and the table of the results."""

import subprocess
import sysconfig
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

HEADING = "| What | Mail | Mailglass | Baseline | Ratio | Target | Met |\n" + "|---" * 7 + "|"
MAILGLASS = Path(sysconfig.get_path("scripts"), "mailglass")


class Figure(NamedTuple):
    what: str
    mail: str
    value: float
    unit: str  # "s" or "MB"
    baseline: float | None = None
    most: float | None = None  # of the ratio, or of the value if there is no baseline

    def __str__(self):
        if self.baseline is None:
            judged, compared = self.value, ["", ""]
            target = self.most and f"≤ {self._amount(self.most)}"
        else:
            judged = self.value / self.baseline
            faster = self.most is not None and self.most < 1
            ratio = f"{1 / judged:.3g}× as fast" if faster else f"{judged:.3g}×"
            compared = [self._amount(self.baseline), ratio]
            target = self.most and (f"≥ {1 / self.most:g}×" if faster else f"≤ {self.most:g}×")
        met = self.most and ("yes" if judged <= self.most else "**no**")
        cells = [self.what, self.mail, self._amount(self.value), *compared, target or "", met or ""]
        return f"| {' | '.join(cells)} |"

    def _amount(self, number):
        if self.unit == "s" and number < 1:
            return f"{1000 * number:.3g} ms"
        return f"{number:.3g} s" if self.unit == "s" else f"{number:,.0f} MB"


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def side_by_side(ours, baseline, repeats):
    """The median of each. They take turns, so that a busy moment hits both."""
    pairs = [(ours(), baseline()) for _ in range(repeats)]
    return tuple(map(median, zip(*pairs, strict=True)))


def run(*command):
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr)


def bogofilter(database, paths, *flags):
    command = ["bogofilter", "-C", "-d", database, "-b", *flags]
    listed = "".join(f"{path}\n" for path in paths)
    done = subprocess.run(command, input=listed, text=True, stdout=subprocess.DEVNULL)
    if done.returncode > 2:  # 0 to 2 are verdicts
        raise RuntimeError("bogofilter failed")
