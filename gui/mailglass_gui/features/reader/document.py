"""Writes composed blocks into a Qt document, through its cursor and never as markup."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
    QTextLength,
    QTextTableCellFormat,
    QTextTableFormat,
)

from mailglass_gui.base import theme
from mailglass_gui.features.reader.composition import Block, Figure, Table
from mailglass_gui.features.reader.paragraphs import Paragraph, Role, Style

QUOTE_INDENT, PARAGRAPH_GAP, LINE_GAP = 12, 10, 2
_LIST_INDENT = 22
_BUTTON_GAP, _HTML_GAP = 7, 4
_HEADING_SCALES = {1: 1.45, 2: 1.25, 3: 1.1}
_LARGE_SCALE, _SMALL_SCALE = 1.2, 0.9


class DocumentWriter:
    """Only appends, so a block keeps its number."""

    def __init__(self, document: QTextDocument, font: QFont, is_html: bool) -> None:
        self.paragraphs: dict[int, Paragraph] = {}  # by block number, in order
        self.figures: dict[int, int] = {}  # block numbers, by their images' keys
        self.cursor = QTextCursor(document)
        self._document, self._font = document, font
        self._formats: dict[tuple[int, float, bool], QTextCharFormat] = {}
        self._is_block_empty = True
        self._gap = _HTML_GAP if is_html else 0  # in plain text, a line is no paragraph

    def write(self, block: Block) -> int:
        """Returns roughly how much work its layout is, in characters."""
        match block:
            case Table(rows):
                self._write_table(rows)
                return sum(len(cell.text) + 100 for row in rows for cell in row)
            case Figure():
                self._write_figure(block)
                return 500
        self._start_block(self._block_format(block))
        self._write_runs(block)
        return len(block.text) + 20 * len(block.runs) + 20

    def _start_block(self, shape: QTextBlockFormat) -> None:
        if self._is_block_empty:
            self.cursor.setBlockFormat(shape)
        else:
            self.cursor.insertBlock(shape, QTextCharFormat())
        self._is_block_empty = False

    def _write_runs(self, paragraph: Paragraph) -> None:
        self.paragraphs[self.cursor.blockNumber()] = paragraph
        is_heading = paragraph.role is Role.HEADING
        is_muted = paragraph.quote > 0 or paragraph.is_hidden or paragraph.role is Role.CAPTION
        for run in paragraph.runs:
            style, scale = run.style, _LARGE_SCALE if run.style & Style.LARGE else 1.0
            if style & Style.PICTURE:
                style, scale = style & (Style.PICTURE | Style.LINK), _SMALL_SCALE
            elif style & Style.BUTTON:
                style, scale = Style.BOLD | Style.LINK, 1.0
            elif is_heading:
                style, scale = style | Style.BOLD, _HEADING_SCALES.get(paragraph.level, 1.0)
            self.cursor.insertText(run.text, self._char_format(style, scale, is_muted))

    def _char_format(self, style: int, scale: float, is_muted: bool) -> QTextCharFormat:
        if made := self._formats.get((style, scale, is_muted)):
            return made
        made = self._formats[style, scale, is_muted] = QTextCharFormat()
        font = theme.scaled_font(self._font, scale, bold=bool(style & Style.BOLD))
        font.setItalic(bool(style & Style.ITALIC))
        font.setStrikeOut(bool(style & Style.STRUCK))
        if style & Style.CODE:
            fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
            font = theme.scaled_font(font, _SMALL_SCALE)
            font.setFamilies(fixed.families())
        made.setFont(font)
        if style & Style.LINK:
            made.setForeground(theme.colors().accent)
        elif is_muted or style & Style.PICTURE:
            made.setForeground(theme.colors().muted)
        return made

    def _block_format(self, paragraph: Paragraph) -> QTextBlockFormat:
        shape = QTextBlockFormat()
        distance = QTextBlockFormat.LineHeightTypes.LineDistanceHeight
        shape.setLineHeight(LINE_GAP, distance.value)
        is_spaced = paragraph.is_spaced or paragraph.role is Role.HEADING
        if not self._document.isEmpty():
            shape.setTopMargin(PARAGRAPH_GAP if is_spaced else self._gap)
        shape.setLeftMargin(paragraph.quote * QUOTE_INDENT + paragraph.indent * _LIST_INDENT)
        if paragraph.marker:
            shape.setTextIndent(-QFontMetricsF(self._font).horizontalAdvance(paragraph.marker))
        if paragraph.role is Role.HEADING:
            shape.setHeadingLevel(paragraph.level)
        if any(run.style & Style.BUTTON for run in paragraph.runs):
            shape.setLineHeight(_BUTTON_GAP + LINE_GAP, distance.value)
            shape.setTopMargin(PARAGRAPH_GAP + _HTML_GAP)
        return shape

    def _write_table(self, rows: list[list[Paragraph]]) -> None:
        shape, cell_shape = QTextTableFormat(), QTextTableCellFormat()
        shape.setBorder(0)
        shape.setCellSpacing(0)
        shape.setBorderCollapse(True)
        shape.setTopMargin(PARAGRAPH_GAP / 2)
        shape.setBottomMargin(PARAGRAPH_GAP + _HTML_GAP)
        cell_shape.setPadding(4)
        cell_shape.setRightPadding(20)
        cell_shape.setBottomBorder(1)
        cell_shape.setBottomBorderBrush(theme.colors().border)
        cell_shape.setBottomBorderStyle(QTextTableFormat.BorderStyle.BorderStyle_Solid)
        columns = max(map(len, rows))
        table = self.cursor.insertTable(len(rows), columns, shape)
        for at, row in enumerate(rows):
            for column in range(columns):
                table.cellAt(at, column).setFormat(cell_shape)
            # Empty cells are not recorded. A short row is most often a total, whose sum comes last.
            for column, cell in zip([*range(len(row) - 1), columns - 1], row, strict=True):
                self.cursor.setPosition(table.cellAt(at, column).firstPosition())
                self._write_runs(cell)
        self.cursor.movePosition(QTextCursor.MoveOperation.End)
        self._is_block_empty = True

    def _write_figure(self, figure: Figure) -> None:
        name = QUrl(f"mailglass-picture:{figure.image.cacheKey()}")
        self._document.addResource(QTextDocument.ResourceType.ImageResource, name, figure.image)
        picture, shape = QTextImageFormat(), QTextBlockFormat()
        picture.setName(name.toString())
        picture.setWidth(figure.image.deviceIndependentSize().width())
        picture.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
        shape.setTopMargin(PARAGRAPH_GAP / 2)
        shape.setBottomMargin(PARAGRAPH_GAP / 2)
        self._start_block(shape)
        self.figures[figure.image.cacheKey()] = self.cursor.blockNumber()
        self.cursor.insertImage(picture)
