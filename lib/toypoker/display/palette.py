"""One colour an action, and one a toy's hand, throughout. No two may have the same code in the light theme.

The actions' hues are Okabe and Ito's, which colour-blind readers can tell apart. A hand always shows its letter too.
"""

from ..charts.pieces import TOY_HANDS

COLOURS = {  # name: (light theme, dark theme)
    "check": ("#009e73", "#2fbf96"),
    "call": ("#0072b2", "#56b4e9"),
    "fold": ("#9aa1ab", "#8b939f"),
    "bet": ("#e69f00", "#f0b429"),
    "raise": ("#cc79a7", "#dd8fba"),
    "all-in": ("#e06418", "#f07a35"),
    "accent": ("#6f47b8", "#b79cf0"),
    "ink": ("#1f2630", "#e3e8ee"),
    "muted": ("#59626e", "#a6afbb"),
    "grid": ("#dfe3e8", "#343c47"),
    "A": ("#b01e3c", "#ff9aa8"),
    "K": ("#2447a8", "#a3b8ff"),
    "Q": ("#00706b", "#5cd8cb"),
    "J": ("#855400", "#e6bd6e"),
    "T": ("#8d2b91", "#e9a4ea"),
    "page": ("#fffefb", "#17161d"),
    "card": ("#fffffe", "#efece6"),
    "black-suit": ("#1f2631", "#1f2631"),
    "red-suit": ("#c2410c", "#c2410c"),
    "rail": ("#a98a6b", "#6b5644"),
}
AREA_OPACITY = 0.2


def light(name: str) -> str:
    return COLOURS[name][0]


def themed(name: str) -> str:
    """A CSS colour that follows the website's theme, and is the light one anywhere else."""
    return f"var(--toy-{name}, {light(name)})"


def stylesheet() -> str:
    def variables(theme: int) -> str:
        return " ".join(f"--toy-{name}: {pair[theme]};" for name, pair in COLOURS.items())

    hands = "".join(f".toy-{hand} {{ color: var(--toy-{hand}); }}\n" for hand in TOY_HANDS)
    return hands + (
        f":root {{ {variables(0)} --toy-area-opacity: {AREA_OPACITY}; }}\n"
        f'@media screen {{ html[data-theme="dark"] {{ {variables(1)} }} }}\n'
    )
