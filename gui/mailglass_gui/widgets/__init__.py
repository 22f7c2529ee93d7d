"""The pieces that the window's pages share."""

from mailglass_gui.widgets.advice import Advice, Banner, EmptyState, Offer, OfferRow, Panel
from mailglass_gui.widgets.controls import (
    ContextMenu,
    FlatTabs,
    OutlinedMenu,
    Picture,
    button,
    flat_button,
    heading,
    is_enter,
)
from mailglass_gui.widgets.dialogs import Checklist, TableDialog
from mailglass_gui.widgets.file_dialogs import (
    ask_for_file,
    ask_for_files,
    ask_for_folder,
    ask_to_download,
    ask_to_save,
)
from mailglass_gui.widgets.layouts import (
    INHERIT,
    MARGIN,
    STRETCH,
    Divider,
    Pane,
    Sheet,
    Splitter,
    column,
    indented,
    keep_narrow,
    row,
)
from mailglass_gui.widgets.painting import draw_elided, fill_rounded
from mailglass_gui.widgets.tables import FlatModel, Index, PlainTable, aligned, detach_headers
