"""Moving what was taught between profiles. docs/profile.md describes the file."""

from mailglass.portability.exporting import export_to
from mailglass.portability.importing import import_from
