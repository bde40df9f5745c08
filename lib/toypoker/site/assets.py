"""The files that the website serves beside its pages: ours, and the pinned ones from npm."""

import hashlib
import json
import shutil
import subprocess
import sys
from concurrent.futures import Future
from pathlib import Path
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

from ..charts.prepared import PACKAGE, Prepared
from ..display.palette import stylesheet
from ..figures import declared
from ..language import EDITIONS, compiled
from .steps import on_every_core

WEB = PACKAGE / "display" / "browser" / "web"
PAGES = Path(__file__).with_name("web")

FROM_NPM = {
    "pyodide": ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    "highs/build": ("highs.mjs", "highs.wasm"),
    "d3/dist": ("d3.min.js",),
    "@observablehq/plot/dist": ("plot.umd.min.js",),
    "mathjax/es5": ("tex-chtml.js", "output/chtml/fonts/woff-v2/*", "input/tex/extensions/*"),
    "minisearch/dist/umd": ("index.js",),
    "uqr/dist": ("index.mjs",),
    "@fontsource-variable/inter": ("wght.css", "files/*-wght-normal.woff2"),
    "@fontsource-variable/literata": ("wght.css", "wght-italic.css", "files/*-wght-*.woff2"),
}

NUMPY_VERSION = "2.6.0rc1"
PLATFORM = "pyemscripten_2026_0_wasm32"
SHA256 = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"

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
"""The theme's markup names Font Awesome's icons, and these Bootstrap Icons stand in for them."""


def fingerprint(root: Path) -> str:
    """Changes whenever anything that a figure depends on does."""
    files = sorted(file for kind in ("py", "json", "js", "css", "html", "po") for file in PACKAGE.rglob(f"*.{kind}"))
    files.append(root / "package-lock.json")
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def fetch_libraries(root: Path) -> None:
    """Run `npm ci` unless what is installed is newer than the lock file, and add NumPy."""
    installed = root / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (root / "package-lock.json").stat().st_mtime:
        npm = [str(shutil.which("npm")), "ci", "--no-audit", "--no-fund", "--no-progress", "--loglevel=error"]
        if subprocess.run(npm, cwd=root, stdout=subprocess.DEVNULL).returncode:
            raise SystemExit("`npm ci` could not fetch the site's browser libraries; its message is above.")
    numpy_wheel(root)


def write_assets(root: Path, target: Path) -> None:
    shutil.copytree(WEB, target, dirs_exist_ok=True)
    shutil.copytree(PAGES, target, dirs_exist_ok=True)
    (target / "icons.css").write_text(icon_sheet(root), encoding="utf-8")
    (target / "palette.css").write_text(stylesheet(), encoding="utf-8")
    write_prepared(target / "prepared")
    bundler, pyodide = Path(__file__).with_name("bundle.js"), root / "node_modules" / "pyodide"
    subprocess.run(["node", bundler, pyodide, PACKAGE.parent, numpy_wheel(root), target], check=True)
    for code in EDITIONS:
        with ZipFile(shutil.copy(target / "gettext.zip", target / f"{code}.zip"), "a", ZIP_DEFLATED) as archive:
            archive.writestr("words.mo", compiled(code))
    (target / "gettext.zip").unlink()
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}  # we load none of them
    (target / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    for folder, patterns in FROM_NPM.items():
        source = root / "node_modules" / folder
        for file in (file for pattern in patterns for file in source.glob(pattern)):
            copy = target / "vendor" / folder.lstrip("@") / file.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            # Many file servers do not know .mjs as JavaScript, and browsers then refuse it.
            shutil.copyfile(file, copy.with_name(copy.name.replace(".mjs", ".js")))


def solve_ahead(*also: Future[None]) -> None:
    """Fill the cache of prepared results. Those with few keys are the slowest for each, so they start first."""
    results = sorted(enumerate(declared(Prepared)), key=lambda result: len(result[1].keys))
    jobs = [(index, key) for index, result in results for key in result.keys if not result.sums_up]
    on_every_core("prepared", _solve, jobs, *also)


def _solve(index: int, key: str) -> None:
    [*declared(Prepared)][index].text(key)


def write_prepared(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for table in (PACKAGE / "cards").glob("*.json"):
        shutil.copy(table, folder)
    for result in declared(Prepared):
        for key in result.keys:
            (folder / result.file_name(key)).write_text(result.text(key), encoding="utf-8")


def numpy_wheel(root: Path) -> Path:
    """Its makers' wheel for our Pyodide. It is kept with npm's files, so that a later build needs no network."""
    folder = root / "node_modules" / ".wheels"
    wheel = folder / f"numpy-{NUMPY_VERSION}-cp314-cp314-{PLATFORM}.whl"
    if not wheel.exists():
        folder.mkdir(parents=True, exist_ok=True)
        (pin := folder / "pin.txt").write_text(f"numpy=={NUMPY_VERSION} --hash=sha256:{SHA256}", encoding="utf-8")
        target = ["--only-binary=:all:", "--python-version=3.14", f"--platform={PLATFORM}", f"--dest={folder}"]
        if subprocess.run([sys.executable, "-m", "pip", "download", "--quiet", "-r", pin, *target]).returncode:
            raise SystemExit("pip could not fetch the website's NumPy; its message is above.")
    return wheel


def icon_sheet(root: Path) -> str:
    folder = root / "node_modules" / "bootstrap-icons" / "icons"
    pictures = {name: quote((folder / f"{ours}.svg").read_bytes(), safe=" /=:") for name, ours in ICONS.items()}
    return "".join(f'.fa-{name} {{ --toy-icon: url("data:image/svg+xml,{svg}"); }}\n' for name, svg in pictures.items())
