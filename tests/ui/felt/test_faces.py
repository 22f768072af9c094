"""Portraits as the window draws them."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from bjdesk.players.faces import FACES, Expression
from bjdesk.ui.felt.faces import draw_face, face_pixmap


def test_every_portrait_fills_its_medallion_and_stays_inside_it(qapp):
    def ring(radius):
        return [(int(100 + radius * math.cos(a / 40)), int(100 + radius * math.sin(a / 40))) for a in range(252)]

    for face in FACES:
        for expression in Expression:
            image = face_pixmap(face, 200, 1, expression).toImage()
            outside = [at for at in ring(102) if image.valid(*at)]
            assert not any(image.pixelColor(*at).alpha() for at in outside), (face, expression)
            assert all(image.pixelColor(*at).alpha() == 255 for at in ring(90)), (face, expression)


def test_a_pixmap_is_sharp_on_a_dense_screen(qapp):
    pixmap = face_pixmap("vera", 40, 1.5)
    assert (pixmap.width(), pixmap.deviceIndependentSize().width()) == (60, 40)


def test_a_portrait_stays_round_in_a_wide_box(qapp):
    image = QImage(120, 40, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        draw_face(painter, QRectF(image.rect()), "otis")
    assert [image.pixelColor(x, 20).alpha() for x in (35, 45, 75, 85)] == [0, 255, 255, 0]
