"""Helpers that know nothing about mail."""

from mailglass.util.bundle import RESOURCES
from mailglass.util.downloads import safe_name, save_download
from mailglass.util.errors import Cancelled, MailglassError, UnreadableMail
from mailglass.util.files import saving
from mailglass.util.formatting import share
from mailglass.util.logs import ErrorLog, format_frames, log_fault
from mailglass.util.phrases import Count, LabelName, Phrase, cause_of, phrase
from mailglass.util.progress import Progress
from mailglass.util.spreadsheet import Cell, save_csv
from mailglass.util.text import BIDI_OVERRIDES, CONTROLS, printable
