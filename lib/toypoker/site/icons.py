"""The theme's icons as a small style sheet. Its markup names Font Awesome's, and Bootstrap Icons stand in for them."""

from pathlib import Path
from urllib.parse import quote

ICONS = {
    "angle-left": "chevron-left",
    "angle-right": "chevron-right",
    "arrow-up": "arrow-up",
    "bars": "list",
    "chevron-down": "chevron-down",
    "circle-half-stroke": "circle-half",
    "download": "download",
    "file": "file-earmark-code",
    "file-pdf": "printer",
    "github": "github",
    "list": "list-nested",
    "magnifying-glass": "search",
    "moon": "moon",
    "rocket": "rocket-takeoff",
    "sun": "sun",
}


def icon_sheet(root: Path) -> str:
    folder = root / "node_modules" / "bootstrap-icons" / "icons"
    pictures = {name: quote((folder / f"{ours}.svg").read_bytes(), safe=" /=:") for name, ours in ICONS.items()}
    return "".join(f'.fa-{name} {{ --toy-icon: url("data:image/svg+xml,{svg}"); }}\n' for name, svg in pictures.items())
