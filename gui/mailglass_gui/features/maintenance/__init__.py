"""Export, import, forgetting, and notices about the state of the profile."""

from mailglass_gui.features.maintenance.actions import MaintenanceCommands
from mailglass_gui.features.maintenance.notices import ProfileNotices
