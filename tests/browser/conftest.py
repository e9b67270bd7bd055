from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import NoBrowserError, launch


# Not "session": while Playwright is open its event loop runs in this thread, and asyncio.run()
# would fail in every test that came after these.
@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright.chromium)
        except NoBrowserError as error:
            pytest.skip(str(error))
        yield chromium
        chromium.close()
