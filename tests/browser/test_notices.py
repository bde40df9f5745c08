"""The built site and its zip carry the licence of everything in them."""

import json
import re
from fnmatch import fnmatchcase
from importlib.metadata import version
from zipfile import ZipFile

import pytest

from harness import SITE
from support import ROOT
from toypoker.site import notices
from toypoker.site.assets import PAGES, WEB
from toypoker.site.downloads import FOLDER, ZIP

NOTICES = "_static/third-party-notices.txt"
OURS = "Poker Toy Games"
CODE_AND_FONTS = {".js", ".mjs", ".css", ".wasm", ".woff", ".woff2", ".ttf", ".otf", ".eot"}
PICTURES = {".svg", ".png", ".gif", ".jpg", ".ico"}

# The start of a notice's heading → its files in `_static`. No pattern is wide enough to take in a new package.
FILES = {
    OURS: [
        *("favicon.svg", "search-data*.js", "toypoker/palette.css"),
        *(f"toypoker/{file.name}" for folder in (WEB, PAGES) for file in folder.iterdir()),
    ],
    "@fontsource-variable/inter": ["toypoker/vendor/fontsource-variable/inter/*"],
    "@fontsource-variable/literata": ["toypoker/vendor/fontsource-variable/literata/*"],
    "bootstrap-icons": ["toypoker/icons.css"],
    "minisearch": ["toypoker/vendor/minisearch/dist/umd/index.js"],
    "uqr": ["toypoker/vendor/uqr/dist/index.js"],
    "pyodide": ["toypoker/vendor/pyodide/pyodide.*"],
    "numpy": ["toypoker/numpy.zip"],
    "highs": ["toypoker/vendor/highs/build/highs.*"],
    "d3": ["toypoker/vendor/d3/dist/d3.min.js"],
    "@observablehq/plot": ["toypoker/vendor/observablehq/plot/dist/plot.umd.min.js"],
    "mathjax": ["toypoker/vendor/mathjax/es5/*.js"],
    "MathJax's fonts": ["toypoker/vendor/mathjax/es5/output/chtml/fonts/woff-v2/MathJax_*.woff"],
    "sphinx": [
        *("basic.css", "doctools.js", "documentation_options.js", "language_data.js", "searchtools.js"),
        *("sphinx_highlight.js", "file.png", "minus.png", "plus.png", "../searchindex.js"),
    ],
    "pydata-sphinx-theme": ["scripts/pydata-sphinx-theme.js", "styles/pydata-sphinx-theme.css", "styles/theme.css"],
    "Bootstrap": ["scripts/bootstrap.js"],
    "Font Awesome": ["scripts/fontawesome.js", "vendor/fontawesome/webfonts/fa-*"],
    "sphinx-book-theme": ["scripts/sphinx-book-theme.js", "styles/sphinx-book-theme.css", "images/logo_*"],
    "sphinx-copybutton": ["copybutton.css", "copybutton.js", "copybutton_funcs.js"],
    "clipboard.js": ["clipboard.min.js"],
    "Tabler Icons": ["check-solid.svg", "copy-button.svg"],
    "sphinx-togglebutton": ["togglebutton.css", "togglebutton.js"],
    "sphinx-design": ["design-tabs.js", "sphinx-design.min.css"],
    "sphinx-exercise": ["exercise.css"],
    "myst-nb": ["mystnb.*.css"],
    "pygments": ["pygments.css"],
}


@pytest.fixture(scope="module")
def sections():
    """Heading → text, in order, with each run of white space as one space."""
    assert (SITE / NOTICES).exists(), "build the site first: make site"
    _, *parts = (" ".join(part.split()) for part in (SITE / NOTICES).read_text(encoding="utf-8").split(notices.RULE))
    return dict(zip(parts[::2], parts[1::2], strict=True))


def notice(sections, name):
    return " ".join(text for heading, text in sections.items() if re.match(rf"{re.escape(name)}($|[ ,])", heading))


def unaccounted(site):
    """The scripts, styles, fonts and WebAssembly, and the pictures in `_static`, that FILES gives to nobody."""
    for file in site.rglob("*"):
        path = file.relative_to(site).as_posix()
        name = path.removeprefix("_static/") if path.startswith("_static/") else f"../{path}"
        name = re.sub(r"^toypoker/\w+/", "toypoker/", name)  # the build's fingerprint
        counts = file.suffix in CODE_AND_FONTS or (file.suffix in PICTURES and path.startswith("_static/"))
        if counts and not any(fnmatchcase(name, pattern) for patterns in FILES.values() for pattern in patterns):
            yield path


def test_our_own_licence_comes_first(sections):
    assert next(iter(sections.items())) == (OURS, " ".join((ROOT / "LICENSE").read_text(encoding="utf-8").split()))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("pyodide", "Its source is at https://github.com/pyodide/pyodide"),
        ("pyodide", "3.2. Distribution of Executable Form"),
        ("CPython", "PSF hereby grants Licensee a nonexclusive, royalty-free, world-wide license"),
        ("CPython's list", "Makoto Matsumoto and Takuji Nishimura"),
        ("CPython's list", "Stefan Krah"),
        ("CPython's list", "Microsoft Corporation, Daan Leijen"),
        ("Emscripten", "Emscripten is available under 2 licenses"),
        ("musl", "Rich Felker"),
        ("libc++", "LLVM Exceptions to the Apache 2.0 License"),
        ("bzip2", "Julian R Seward"),
        ("highs", "Permission is hereby granted, free of charge"),
        ("numpy", "NumPy Developers"),
        ("numpy", "The University of Tennessee"),
        ("pdqsort", "Orson Peters"),
        ("@fontsource-variable/inter", "SIL OPEN FONT LICENSE"),
        ("@fontsource-variable/literata", "SIL OPEN FONT LICENSE"),
        ("d3", "Mike Bostock"),
        ("@observablehq/plot", "Observable, Inc."),
        ("mathjax", "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION"),
        ("MathJax's fonts", "with Reserved Font Name MathJax_Main"),
        ("MathJax's fonts", "Neither the Font Software nor any of its individual components"),
        ("sphinx", "the Sphinx team"),
        ("Bootstrap", "The Bootstrap Authors"),
        ("Popper", "Federico Zivolo"),
        ("Font Awesome", "Creative Commons Attribution 4.0 International License"),
        ("Font Awesome", "Neither the Font Software nor any of its individual components"),
        ("clipboard.js", "Zeno Rocha"),
    ],
)
def test_a_notice_holds_its_licence(sections, name, words):
    assert words in notice(sections, name)


def test_the_zip_has_the_same_notices():
    with ZipFile(SITE / ZIP) as archive:
        assert archive.read(f"{FOLDER}/{NOTICES}") == (SITE / NOTICES).read_bytes()


def test_every_file_belongs_to_a_package_with_a_notice(sections):
    assert list(unaccounted(SITE)) == [], "give its package a notice in site/notices.py, then add it to FILES"
    assert [name for name in FILES if not notice(sections, name)] == []


@pytest.mark.parametrize(
    "path", ["_static/new.js", "_static/new.svg", "_static/toypoker/0a/vendor/new/new.wasm", "_new/basic.css"]
)
def test_a_new_file_is_noticed(tmp_path, path):
    (tmp_path / path).parent.mkdir(parents=True)
    (tmp_path / path).touch()
    assert list(unaccounted(tmp_path)) == [path]


def test_all_that_the_themes_bundle_has_a_notice(sections):
    """Their source maps name the npm packages that went in."""
    sources = " ".join(source for file in SITE.rglob("*.map") for source in json.loads(file.read_bytes())["sources"])
    bundled = set(re.findall(r"node_modules/((?:@[\w-]+/)?[\w.-]+)", sources))
    assert "bootstrap" in bundled
    assert bundled <= set(re.findall(r"[\w@/.-]+", " ".join(sections).lower()))


@pytest.mark.parametrize("name", notices.REVIEWED)
def test_an_upgrade_prompts_a_look_inside(name):
    pinned = json.loads((ROOT / "package.json").read_bytes())["dependencies"].get(name) or version(name)
    assert pinned == notices.REVIEWED[name], f"see what {name} {pinned} bundles, then update INSIDE and REVIEWED"


def test_every_kept_text_is_printed(sections):
    for file in notices.LICENCES.glob("*.txt"):
        assert any(" ".join(file.read_text(encoding="utf-8").split()) in text for text in sections.values()), file.name


@pytest.mark.parametrize("file", ["README.md", "LICENSE"])
def test_a_missing_or_empty_licence_stops_the_build(tmp_path, file):
    (tmp_path / "LICENSE").write_text("Ours")
    (tmp_path / "package-lock.json").write_text(json.dumps({"packages": {"node_modules/bare": {"version": "1.0"}}}))
    (tmp_path / "node_modules" / "bare").mkdir(parents=True)
    (tmp_path / "node_modules" / "bare" / file).touch()
    with pytest.raises(SystemExit, match=r"bare 1\.0"):
        notices.licence_notices(tmp_path)
