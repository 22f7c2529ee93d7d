"""The chosen message and the reasons for its verdict, side by side."""

from mailglass_gui.features.reader.inspector import Inspector
from mailglass_gui.features.reader.message_pane import MessagePane, Original, read_original
from mailglass_gui.features.reader.reader import Reader
from mailglass_gui.features.reader.why_panel import WhyPanel
