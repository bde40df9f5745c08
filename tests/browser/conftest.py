import os
import warnings

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED, SITE, chromium, find_chromium, find_firefox, firefox, site_server

expect.set_options(timeout=20_000)  # several browsers share the cores

CLIPBOARD = ["clipboard-read", "clipboard-write"]
# A test's page lives for seconds, too short to repay optimising Python's WebAssembly, or preparing the browser's menus.
THRIFTY = (
    "--js-flags=--liftoff-only",
    "--disable-features=SpareRendererForSitePerProcess,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
)
SKIP_TYPESETTING = """{
  let mathJax;
  const set = (value) => {
    mathJax = value;
    value.startup ??= { typeset: false };
  };
  Object.defineProperty(window, "MathJax", { get: () => mathJax, set });
}"""


def require(executable, name):
    if executable is None:
        message = f"BROWSER TESTS NOT RUN: no {name} found. Install it, or set {name.upper()} to its executable."
        if os.environ.get("CI"):
            pytest.fail(message)
        warnings.warn(message, stacklevel=1)
        pytest.skip(message)


@pytest.fixture(scope="session")
def browser():
    require(find_chromium(), "Chromium")
    with chromium(*THRIFTY) as launched:
        yield launched


@pytest.fixture
def gecko():
    require(find_firefox(), "Firefox")
    with firefox() as driver:
        yield driver


@pytest.fixture(scope="session")
def site(browser):
    assert (SITE / "index.html").exists(), "build the site first: make site"
    with site_server() as server:
        yield server


@pytest.fixture(scope="session")
def returning_reader(browser):
    """One browser profile for most tests, so that only its first page starts Python from scratch."""
    return browser.new_context(viewport={"width": 1300, "height": 900}, permissions=CLIPBOARD)


@pytest.fixture
def visit(request, browser, site, returning_reader):
    """Opens a page. Afterwards, the console must hold no error and no request may have left the site."""
    opened, errors = [], []

    def open_page(address, *, wait=True, prepare=None, expect_errors=False, **new_profile):
        context = browser.new_context(**new_profile) if new_profile else returning_reader
        page = context.new_page()
        opened.append(context if new_profile else page)
        local = (site.url, "file:", "data:", "blob:")
        page.on("request", lambda request: request.url.startswith(local) or errors.append(request.url))
        if not expect_errors:
            page.on("pageerror", errors.append)
            page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        if request.node.get_closest_marker("no_typesetting"):
            page.add_init_script(SKIP_TYPESETTING)
        if prepare:
            prepare(page)
        page.goto(address if address.startswith("file:") else site.url + address)
        if wait:
            page.wait_for_function(ALL_SETTLED, timeout=120_000)
        return page

    yield open_page
    for thing in opened:
        thing.close()
    assert errors == []
