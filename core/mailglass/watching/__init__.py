"""Watching the open mail: fetching it, learning from the user's moves, and moving new spam."""

from mailglass.store.activity import Entry, Kind
from mailglass.watching.activity import Activity, Day
from mailglass.watching.digest import Digest, rows_in
from mailglass.watching.passes import Report
from mailglass.watching.watcher import Watcher
