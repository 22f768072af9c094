import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from bjdesk.engine.variants import VARIANTS
from bjdesk.preferences import Felt
from bjdesk.ui.felt.chips import StackSprite
from bjdesk.ui.felt.cloth import cloth_colours

CLOTHS = {cloth_colours(felt, variant)[0] for felt in Felt for variant in VARIANTS.values()}  # where they are lightest


def luminance(colour):
    red, green, blue = (part**2.2 for part in colour.getRgbF()[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("dollars", [1, 5, 25, 35, 100, 500, 1000, 5000, 25_000, 100_000])
def test_the_lowest_chip_of_a_stack_stands_out_on_every_cloth(qapp, dollars):
    image = QImage(200, 200, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        painter.translate(100, 100)
        painter.scale(2, 2)
        StackSprite(dollars * 100).paint(painter)
    for x in range(76, 125, 4):
        edge = next(pixel for y in range(199, 0, -1) if (pixel := image.pixelColor(x, y)).alpha() == 255)
        assert all((luminance(edge) + 0.05) / (luminance(QColor(cloth)) + 0.05) >= 3 for cloth in CLOTHS)
