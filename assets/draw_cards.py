"""Draw the cards, the portraits, the icon and the controls' marks: python3 assets/draw_cards.py [directory]"""

import argparse
from pathlib import Path

from artwork.back import classic
from artwork.back_lattice import lattice
from artwork.back_sunburst import sunburst
from artwork.cards import RANKS, back, face
from artwork.controls import marks
from artwork.icon import icon
from artwork.palette import FOUR_COLOUR_CHANGES, TWO_COLOUR
from artwork.portraits import portraits


def drawings() -> dict[str, str]:
    """Every file's text by its path under assets/."""
    files = {"icon.svg": icon(), "cards/back.svg": back(classic())}
    files |= {"cards/back-lattice.svg": back(lattice()), "cards/back-sunburst.svg": back(sunburst())}
    files |= {f"faces/{name}.svg": text for name, text in portraits().items()}
    files |= {f"controls/{name}.svg": text for name, text in marks().items()}
    for folder, palettes in (("cards", TWO_COLOUR), ("cards/four-colour", FOUR_COLOUR_CHANGES)):
        for suit, palette in palettes.items():
            for rank in RANKS:
                files[f"{folder}/{rank}{suit}.svg"] = face(rank, suit, palette)
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the artwork as SVG files.")
    parser.add_argument(
        "directory", nargs="?", type=Path, default=Path(__file__).parent, help="default: beside this script"
    )
    directory: Path = parser.parse_args().directory
    for name, text in drawings().items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
