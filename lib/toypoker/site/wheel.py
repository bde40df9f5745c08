"""The website's NumPy: its makers' wheel for our Pyodide, pinned by its hash."""

import subprocess
import sys
from pathlib import Path

NUMPY_VERSION = "2.6.0rc1"
PLATFORM = "pyemscripten_2026_0_wasm32"
SHA256 = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"


def numpy_wheel(root: Path) -> Path:
    """It is kept with the other browser libraries, so that a later build needs no network."""
    folder = root / "node_modules" / ".wheels"
    wheel = folder / f"numpy-{NUMPY_VERSION}-cp314-cp314-{PLATFORM}.whl"
    if not wheel.exists():
        folder.mkdir(parents=True, exist_ok=True)
        (pin := folder / "pin.txt").write_text(f"numpy=={NUMPY_VERSION} --hash=sha256:{SHA256}", encoding="utf-8")
        target = ["--only-binary=:all:", "--python-version=3.14", f"--platform={PLATFORM}", f"--dest={folder}"]
        if subprocess.run([sys.executable, "-m", "pip", "download", "--quiet", "-r", pin, *target]).returncode:
            raise SystemExit("pip could not fetch the website's NumPy; its message is above.")
    return wheel
