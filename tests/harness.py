"""A browser, the built site and JupyterLab, all on loopback: for the browser tests and the benchmarks."""

import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from support import ROOT
from toypoker.language import TRANSLATED
from toypoker.site.pdf import find_chromium

SITE = ROOT / "_build" / "html"
SUB_PATH = "/a/project/"
ROOM = "classroom.test"
ONLY_LOOPBACK = f"--host-resolver-rules=MAP {ROOM} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
ALL_SETTLED = "!document.querySelector('.explorable[data-state=static]')"
KERNEL_IDLE = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
RUN_ALL = "jupyterapp.commands.execute('notebook:run-all-cells')"

CHANGE = """([id, name, text]) => new Promise((resolve) => {
  const figure = document.getElementById(id);
  const field = figure.querySelector(`[name="${name}"]`);
  let reply = null;
  figure.addEventListener("drawn", (event) => (reply = event.detail), { once: true });
  figure.addEventListener("settled", () => {
    figure.getBoundingClientRect(); // forces the layout, so that it is timed too
    resolve({ reply, ms: performance.now() - start });
  }, { once: true });
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new Event(field.type === "range" ? "input" : "change"));
})"""
"""Set one control in the page, and resolve with the chart that was drawn and the time that it took."""

SCALES = """(pictures) => pictures
  .filter((svg) => svg.clientWidth)
  .map((svg) => svg.getBoundingClientRect().width / svg.viewBox.baseVal.width)"""
"""How many times each visible picture is magnified."""


@contextmanager
def chromium(*flags, executable=None):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=executable or find_chromium(), args=[ONLY_LOOPBACK, *flags]
        )
        yield browser
        browser.close()


def find_firefox():
    return next(filter(None, map(shutil.which, (os.environ.get("FIREFOX", ""), "firefox", "firefox-esr"))), None)


@contextmanager
def firefox():
    """Playwright cannot drive a stock Firefox, so this is Mozilla's own driver."""
    from marionette_driver.marionette import Marionette

    port = _free_port()
    with tempfile.TemporaryDirectory() as profile:
        (Path(profile) / "user.js").write_text(f'user_pref("marionette.port", {port});')
        command = [find_firefox(), "--headless", "--marionette", "--no-remote", "--profile", profile]
        with _running(command, env=os.environ | {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}):
            driver = Marionette("127.0.0.1", port)
            driver.start_session(timeout=120)
            yield driver
            driver.delete_session()


def find_webkit():
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


@contextmanager
def webkit():
    """Yields a function that posts a WebDriver command to WebKitGTK. It has no headless mode, so it gets a screen."""
    port, direct = _free_port(), build_opener(ProxyHandler({}))

    def send(path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        with direct.open(Request(f"http://127.0.0.1:{port}/{path}", data, method=method)) as response:
            return json.load(response)["value"]

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        folders = dict.fromkeys(("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), home)
        with _running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as screen:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            software = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            with _running([find_webkit(), f"--port={port}"], env=os.environ | folders | display | software):
                _wait_for(lambda: _is_listening(port), "WebKit's driver")
                session = f"session/{send('session', capabilities={})['sessionId']}"
                try:
                    yield lambda command, **body: send(f"{session}/{command}", **body)
                finally:
                    send(session, "DELETE")


@contextmanager
def _running(command, stdout=subprocess.DEVNULL, **options):
    with subprocess.Popen(command, stdout=stdout, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _wait_for(has_started, name):
    for _ in range(1200):
        if has_started():
            return
        time.sleep(0.1)
    raise TimeoutError(f"{name} did not start")


class SubPathHandler(SimpleHTTPRequestHandler):
    """Serves the site below SUB_PATH only, as GitHub Pages would, and notes each file asked for."""

    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        file = super().translate_path(path.removeprefix(SUB_PATH) if inside else "outside-the-site")
        self.server.served.append(Path(file))
        return file

    def log_message(self, *args):
        pass


@contextmanager
def site_server(folder=SITE, handler=SubPathHandler):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        server.served = []
        server.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.handle_error = lambda *args: None  # a page that closes mid-download
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def sheets_of_paper(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


@cache
def parsed(address):
    """A built page, less its pictures' marks, which are most of it. It is shared, so change only a copy."""
    from bs4 import BeautifulSoup

    return BeautifulSoup(re.sub(rb"(?s)<svg.*?</svg>", b"<svg></svg>", (SITE / address).read_bytes()), "html.parser")


def assets():
    """The folder of the site's scripts, archives and early replies."""
    (worker,) = SITE.glob("_static/toypoker/*/worker.js")
    return worker.parent


def early_replies(figure):
    """Pairs of texts and the file of the reply that native Python gave them during the build."""
    folder = assets() / "replies"
    listed = json.loads((folder / f"{figure.name}.json").read_bytes())
    return [(entry["texts"], folder / entry["file"]) for entry in listed]


def pages():
    """Every page of the book, as its address within the site."""
    sources = [*(ROOT / "book").glob("**/[!.]*.ipynb"), *(ROOT / "book").glob("**/*.md")]
    visible = (source for source in sources if not {".ipynb_checkpoints", "solver-assignment.ipynb"} & {*source.parts})
    return sorted(source.relative_to(ROOT).with_suffix(".html").as_posix() for source in visible)


def translated_pages(code):
    return [f"{code}/book/{page}.html" for page in TRANSLATED]


@contextmanager
def jupyter_lab(folder):
    """Yields a function from a notebook's name to its address. The user's own settings are left alone."""
    with tempfile.TemporaryDirectory() as scratch:
        token, home = secrets.token_hex(), Path(scratch)
        overrides = home / "settings" / "@jupyterlab" / "notebook-extension" / "tracker.jupyterlab-settings"
        overrides.parent.mkdir(parents=True)
        overrides.write_text('{"windowingMode": "none"}')
        folders = {"JUPYTER_RUNTIME_DIR": "runtime", "JUPYTER_CONFIG_DIR": "config"}
        folders |= {"JUPYTERLAB_SETTINGS_DIR": "settings", "JUPYTERLAB_WORKSPACES_DIR": "workspaces"}
        environment = os.environ | {name: str(home / part) for name, part in folders.items()}
        options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--IdentityProvider.token={token}"]
        options += ["--expose-app-in-browser", "--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
        options += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
        command = [sys.executable, "-m", "jupyterlab", *options]
        with _running(command, cwd=folder, env=environment):
            runtime = home / "runtime"
            _wait_for(lambda: any(runtime.glob("jpserver-*-open.html")), "JupyterLab")  # written after the JSON file
            url = json.loads(next(runtime.glob("jpserver-*.json")).read_bytes())["url"]
            yield lambda name: f"{url}lab/tree/{name}?reset&token={token}"


def run_notebook(page, url):
    page.goto(url)
    page.wait_for_function(KERNEL_IDLE, timeout=120_000)
    page.evaluate(RUN_ALL)
