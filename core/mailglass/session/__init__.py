"""Open mail with its labels and verdicts, kept up to date for a window."""

from mailglass.index.folders import Folder
from mailglass.learning.correspondents import Correspondents
from mailglass.learning.explanation import Explanation, WordEvidence
from mailglass.learning.label_names import (
    MAX_LABEL_LENGTH,
    built_in_label,
    checked_label,
    namesakes,
)
from mailglass.learning.teacher import Category, Step
from mailglass.model import Hold, Readiness
from mailglass.pipeline.intake import Problem
from mailglass.profile import Profile
from mailglass.profile.preferences import AUTOMATIC_MOVING
from mailglass.profile.registry import ProfileRegistry
from mailglass.session.listing import Listing, Query, Row
from mailglass.session.maintenance import Condition, Maintenance
from mailglass.session.search.hints import Hint, search_hints
from mailglass.session.search.progress import SearchProgress
from mailglass.session.search.syntax import SearchError
from mailglass.session.session import Session
from mailglass.session.snapshot import Snapshot
from mailglass.session.spreadsheet import LISTED_COLUMNS, listed_rows
from mailglass.session.subfolders import (
    has_topics,
    likeliest_parent,
    parents,
    preview_learning,
    suggested_label,
)
from mailglass.session.views import LabelView, StandardView, View, parse_view
from mailglass.sources import Flags
from mailglass.sources.discovery import MailStore, find_stores
from mailglass.sources.watching import watch
from mailglass.store.preferences import Preference
from mailglass.tokens import FIELDS

__all__ = [
    "AUTOMATIC_MOVING",
    "FIELDS",
    "LISTED_COLUMNS",
    "MAX_LABEL_LENGTH",
    "Category",
    "Condition",
    "Correspondents",
    "Explanation",
    "Flags",
    "Folder",
    "Hint",
    "Hold",
    "LabelView",
    "Listing",
    "MailStore",
    "Maintenance",
    "Preference",
    "Problem",
    "Profile",
    "ProfileRegistry",
    "Query",
    "Readiness",
    "Row",
    "SearchError",
    "SearchProgress",
    "Session",
    "Snapshot",
    "StandardView",
    "Step",
    "View",
    "WordEvidence",
    "built_in_label",
    "checked_label",
    "find_stores",
    "has_topics",
    "likeliest_parent",
    "listed_rows",
    "namesakes",
    "parents",
    "parse_view",
    "preview_learning",
    "search_hints",
    "suggested_label",
    "watch",
]
