import os
import warnings
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from harness import ALL_SETTLED, SITE, chromium, find_chromium, find_firefox, find_webkit, firefox, site_server, webkit
from visits.hurry import go_elsewhere

expect.set_options(timeout=20_000)  # several browsers share the cores

DESKTOP = {"width": 1300, "height": 900}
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


def require(executable, name, remedy):
    if executable is None:
        message = f"BROWSER TESTS NOT RUN: no {name} found. {remedy}"
        if os.environ.get("CI"):
            pytest.fail(message)
        warnings.warn(message, stacklevel=1)
        pytest.skip(message)


@pytest.fixture(scope="session")
def browser():
    executable = find_chromium("chromium-headless-shell")  # it draws no window, and so takes a fifth less time
    require(executable, "Chromium", "Install it, or set CHROMIUM to its executable.")
    with chromium(*THRIFTY, executable=executable) as launched:
        yield launched


@pytest.fixture
def gecko():
    require(find_firefox(), "Firefox", "Install it, or set FIREFOX to its executable.")
    with firefox() as driver:
        yield driver


@pytest.fixture
def webdriver():
    require(find_webkit(), "WebKit", "On Debian or Ubuntu, install webkit2gtk-driver and xvfb.")
    with webkit() as send:
        yield send


@pytest.fixture(scope="session")
def site():
    assert (SITE / "index.html").exists(), "build the site first: make site"
    with site_server() as server:
        yield server


@pytest.fixture(scope="session")
def usual_tab(browser):
    """Most tests share a profile, so that Python starts from its snapshot, and a tab, since a new one is slow."""
    return browser.new_context(viewport=DESKTOP, permissions=CLIPBOARD).new_page()


def tidy(tab, site):
    tab.unroute_all()
    go_elsewhere(tab, site)
    tab.evaluate(
        "sessionStorage.clear(); for (const key in localStorage) /progress/.test(key) && delete localStorage[key]"
    )
    tab.set_viewport_size(DESKTOP)
    tab.emulate_media(media="null", color_scheme="light", reduced_motion="null")
    tab.mouse.move(0, 0)


@pytest.fixture
def visit(request, browser, site, usual_tab):
    """Opens a page. Afterwards, the console must hold no error and no request may have left the site."""
    opened, errors = [], []

    def new_page(profile):
        if profile:
            return afterwards.enter_context(browser.new_context(**profile)).new_page()
        if usual_tab in opened:
            return afterwards.enter_context(usual_tab.context.new_page())
        afterwards.callback(tidy, usual_tab, site)
        return usual_tab

    def listen(page, event, listener):
        page.on(event, listener)
        afterwards.callback(page.remove_listener, event, listener)

    def open_page(address, *, wait=True, prepare=None, expect_errors=False, **new_profile):
        opened.append(page := new_page(new_profile))
        local = (site.url, "file:", "data:", "blob:")
        listen(page, "request", lambda request: request.url.startswith(local) or errors.append(request.url))
        if not expect_errors:
            listen(page, "pageerror", lambda error: errors.append(error))
            listen(page, "console", lambda message: message.type == "error" and errors.append(message.text))
        if request.node.get_closest_marker("no_typesetting"):
            afterwards.enter_context(page.add_init_script(SKIP_TYPESETTING))
        if prepare:
            prepare(page)
        page.goto(address if address.startswith("file:") else site.url + address)
        if wait:
            page.wait_for_function(ALL_SETTLED, timeout=120_000)
        return page

    with ExitStack() as afterwards:
        yield open_page
    assert errors == []
