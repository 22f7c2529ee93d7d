"""Mail as programs keep it on disk, handed out as raw RFC 822 messages."""

from mailglass.sources.files import fetch, fetch_many, messages_in
from mailglass.sources.flags import Flags
from mailglass.sources.places import MailFile, Place, RawMessage
from mailglass.sources.walking import walk
