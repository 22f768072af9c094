"""The deck and the icon, drawn as SVG that QtSvg renders faithfully: groups, paths and gradients only."""
