"""Open pages in the Chromium that is installed, with no network."""

import os
import shutil
from contextlib import contextmanager

NAMES = [os.environ.get("CHROMIUM") or "chromium", "chromium-browser", "google-chrome"]
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])
        yield browser
        browser.close()


def ready(page):
    page.locator("body:not([aria-busy])").wait_for()


@contextmanager
def opened(browser, path, width=1280, height=720):
    """The page, which must log no error and ask for nothing but itself."""
    context = browser.new_context(offline=True, viewport={"width": width, "height": height})
    page, faults, address = context.new_page(), [], path.resolve().as_uri()
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url.startswith((address, "blob:")) or faults.append(request.url))
    page.goto(address)
    ready(page)
    yield page
    context.close()
    assert not faults, faults
