"""The table of messages, for any page that lists mail."""

from mailglass_gui.widgets.messages.cells import PADDING
from mailglass_gui.widgets.messages.model import Column, MessageModel
from mailglass_gui.widgets.messages.table import MessageTable
from mailglass_gui.widgets.range_table import Positions
