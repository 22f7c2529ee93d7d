"""Decodes the pictures that a message carries, within limits. It is slow, so use a worker."""

from typing import NamedTuple

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from mailglass.reading import CarriedPicture, Message, carried_pictures, count_pictures
from mailglass_gui.features.reader.composition import Figure

MAX_PIXELS = 25_000_000  # of one picture, as it was sent
_MAX_SHOWN_PIXELS = 16_000_000  # of all together, as they are kept
_MAX_ORNAMENT_SIDE = 16  # spacers and bullets, which would each take a line
_LARGEST = QSize(1200, 3000)


class Figures(NamedTuple):
    shown: tuple[Figure, ...] = ()
    left_out: int = 0


def decode_figures(message: Message, raw: bytes) -> Figures:
    """A picture stands where the text first has it, or else after the text."""
    places = {picture.source: picture for picture in reversed(message.pictures) if picture.source}
    figures, room, left_out = [], _MAX_SHOWN_PIXELS, count_pictures(message)
    for picture in carried_pictures(message, raw):
        if room <= 0:
            break
        if image := _decoded(picture):
            left_out -= 1
            room -= image.width() * image.height()
            place = places.get(picture.source)
            if place and place.width and place.width < image.width():
                image.setDevicePixelRatio(image.width() / place.width)
            if not place or max(image.width(), image.height()) > _MAX_ORNAMENT_SIDE:
                figures.append(Figure(place.start if place else len(message.text), image))
    figures.sort(key=lambda figure: figure.start)
    return Figures(tuple(figures), max(0, left_out))


def _decoded(picture: CarriedPicture) -> QImage | None:
    if not picture.format:
        return None
    buffer = QBuffer()
    buffer.setData(picture.data)
    reader = QImageReader(buffer, QByteArray(picture.format.encode()))
    reader.setAutoDetectImageFormat(False)  # or Qt would try each of its other decoders
    reader.setAutoTransform(True)
    size = reader.size()
    if size.isEmpty() or size.width() * size.height() > MAX_PIXELS:
        return None
    if size != size.boundedTo(_LARGEST):
        fitted = size.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        return None
    # Mail is designed for a white page: dark lettering would vanish in the dark theme.
    page = QImage(image.size(), QImage.Format.Format_RGB32)
    page.fill(Qt.GlobalColor.white)
    with QPainter(page) as painter:
        painter.drawImage(0, 0, image)
    return page
