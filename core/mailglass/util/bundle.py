"""Where the files that ship with Mailglass are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries them inside the package; a checkout has them at its top.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]

RESOURCES = _ROOT / "resources"
SAMPLE_MAIL = _ROOT / "sample_mail"
