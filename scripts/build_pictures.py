"""Remake the pictures of the page, and of a pattern, in docs/images/. Needs Chromium."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pyharm

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from browsing import chromium, opened  # noqa: E402


def main() -> None:
    (pattern := ROOT / "docs" / "images" / "pattern.svg").unlink(missing_ok=True)
    pyharm.adios.learn(ROOT / "corpora" / "tunes", seed_classes=True).draw(pattern)
    pictures = {
        "analysis": (pyharm.analyse(ROOT / "corpora" / "grounds" / "folia.mid"), 21),
        "composition": (pyharm.train().compose(dance="sarabande", seed=1), 10),
    }
    with TemporaryDirectory() as folder, chromium() as browser:
        for name, (piece, beat) in pictures.items():
            file = Path(folder) / f"{name}.html"
            piece.save(file)
            with opened(browser, file) as page:
                page.locator("rect.beat").nth(beat).click()
                page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")


if __name__ == "__main__":
    main()
