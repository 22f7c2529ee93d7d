"""Moving mail between folders, undoing that, and exporting mail that may not be moved."""

from mailglass.moving.automatic import Automatic
from mailglass.moving.export import export_files, export_mbox
from mailglass.moving.filing import Direction, Filed, Filer
from mailglass.moving.mailbox import Candidate, Mailbox, Outcome, checked_folder
from mailglass.moving.mover import LoggedMove, Mover
from mailglass.moving.planning import Group, Planner
from mailglass.store.kept import KEPT_DAYS
