"""The icon in each system's format, drawn from the SVG. Qt writes only one size to an .ico or an .icns."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from installers.project import ROOT

_SIZES = (16, 24, 32, 48, 64, 128, 256)
_MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def write_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pictures = {size: _png(size) for size in _SIZES}
    for size, state in pictures.items():
        (folder / f"{size}.png").write_bytes(state)
    (folder / "bjdesk.ico").write_bytes(_ico(pictures))
    (folder / "bjdesk.icns").write_bytes(_icns())
    _setup_picture().save(str(folder / "setup.bmp"))


def _draw_icon(image: QImage, place: QRectF) -> None:
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "assets" / "icon.svg")).render(painter, place)


def _setup_picture() -> QImage:
    """For the side of the Windows installer's pages, at the size that NSIS shows."""
    image = QImage(164, 314, QImage.Format.Format_RGB32)
    image.fill(QColor("#10261c"))
    _draw_icon(image, QRectF(18, 36, 128, 128))
    return image


def _png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    _draw_icon(image, QRectF(image.rect()))
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _ico(pictures: dict[int, bytes]) -> bytes:
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, state in pictures.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(state), offset)
        offset += len(state)
    return directory + b"".join(pictures.values())


def _icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, _png(size)) for kind, size in _MACOS_SIZES.items()))
