"""Draw the manual's sheet of portraits: python assets/contact_sheet.py docs/images/characters.jpg"""

import sys

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QImage, QPainter

from bjdesk.players.characters import BIOS, DEALER_NAME
from bjdesk.players.faces import DEALER_FACE, FACES, Expression
from bjdesk.ui.felt.faces import draw_face

COLUMNS, WIDTH, HEIGHT = 7, 140, 204


def main() -> None:
    _application = QGuiApplication(["contact-sheet", "-platform", "offscreen"])
    names = {DEALER_FACE: DEALER_NAME} | {bio.face: name for name, bio in BIOS.items()}
    sheet = QImage(COLUMNS * WIDTH, -(-len(FACES) // COLUMNS) * HEIGHT, QImage.Format.Format_RGB32)
    sheet.fill(QColor("#14402f"))
    with QPainter(sheet) as painter:
        painter.setPen(QColor("#fbf1d8"))
        painter.setFont(QFont(painter.font().family(), 11, QFont.Weight.Bold))
        for number, face in enumerate(FACES):
            x, y = number % COLUMNS * WIDTH, number // COLUMNS * HEIGHT
            draw_face(painter, QRectF(x + 8, y + 8, 124, 124), face)
            for step, expression in enumerate(list(Expression)[1:]):
                draw_face(painter, QRectF(x + 8 + 42 * step, y + 135, 40, 40), face, expression)
            painter.drawText(QRectF(x, y + 177, WIDTH, 22), Qt.AlignmentFlag.AlignCenter, names.get(face, ""))
    if not sheet.save(sys.argv[1], quality=88):
        sys.exit(f"cannot write {sys.argv[1]}")


if __name__ == "__main__":
    main()
