"""One colour an action, throughout. The hues are Okabe and Ito's, which colour-blind readers can tell apart."""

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

    return (
        f":root {{ {variables(0)} --toy-area-opacity: {AREA_OPACITY}; }}\n"
        f'@media screen {{ html[data-theme="dark"] {{ {variables(1)} }} }}\n'
    )
