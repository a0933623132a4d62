"""Open pages in the Chromium that is installed, with no network."""

import json
import os
import re
import shutil
import zlib
from base64 import b64decode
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


def page_data(text):
    """What a page's script is given."""
    return json.loads(zlib.decompress(b64decode(re.search(r'id="data"[^>]*>(.*?)</script>', text)[1])))


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return started.value.path()


def ready(page):
    page.locator("body:not([aria-busy])").wait_for()


@contextmanager
def opened(browser, path, width=1280, height=720, script=""):
    """The page, which must log no error and ask for nothing but itself. `script` runs before its own."""
    context = browser.new_context(offline=True, viewport={"width": width, "height": height})
    page, faults, address = context.new_page(), [], path.resolve().as_uri()
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url.startswith((address, "blob:")) or faults.append(request.url))
    page.set_default_timeout(20_000)
    page.add_init_script(script)
    page.goto(address)
    ready(page)
    yield page
    context.close()
    assert not faults, faults
