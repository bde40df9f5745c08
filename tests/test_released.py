"""What a release showed its users is still there: `reference/released.json` and `links.json` record it."""

from pkgutil import resolve_name

from harness import pages
from support import reference
from toypoker.figures import all_figures

RELEASED = reference("released")


def exists(name):
    try:
        resolve_name(name)
    except (AttributeError, ImportError):
        owner, _, member = name.rpartition(".")
        return exists(owner) and member in getattr(resolve_name(owner), "__dataclass_fields__", ())
    return True


def test_every_documented_name_exists():
    assert [name for name in RELEASED["names"] if not exists(name)] == []
    assert not exists("toypoker.solver.Solution.nonsense") and not exists("toypoker.nonsense.solve")


def test_every_page_keeps_its_address():
    assert set(RELEASED["pages"]) <= set(pages())


def test_every_link_opens():
    """`links.json` holds, for each figure, the extreme values that a link of an earlier release can carry."""
    released = reference("links")
    explorables = {figure.id: figure for figure in all_figures() if figure.controls}
    assert set(released) == set(explorables), "add each new explorable to links.json, and remove none"
    for name, controls in released.items():
        for key, promised in controls.items():
            control = explorables[name].control(key)
            assert getattr(control, "unit", "").removesuffix(" or chips") == promised.get("unit", "")
            assert [control.write(control.read(text)) for text in promised["values"]] == promised["values"]
