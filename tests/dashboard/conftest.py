import contextlib
import os
import shutil

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from tests.dashboard.visitor import Visitor, login_link

# The headless shell is the same engine without the browser's own interface, which is slow to start.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
# Without these, Chromium calls home as it starts.
QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
QUIET += ["--disable-component-update", "--disable-sync"]
# A shared worker is not of the context, which is told to trust the tests' own certificate.
TRUSTING = ["--ignore-certificate-errors"]
PATIENCE_MS = 120_000


@pytest.fixture
async def api(start_yard):
    return await start_yard(roles=["api"])


@pytest.fixture
async def visit(no_leaked_tasks):
    """Makes a visitor with a cookie jar of its own, logged in if given a key."""
    async with contextlib.AsyncExitStack() as stack:

        async def make(yard, key=None):
            session = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
            visitor = Visitor(yard.url, await stack.enter_async_context(session))
            if key:
                assert (await visitor.post("/login", {"key": key})).status == 303
            return visitor

        yield make


@pytest.fixture(scope="session")
def chromium():
    if found := next(filter(None, map(shutil.which, PROGRAMS)), None):
        return found
    missing = "these tests need chromium on PATH (on Debian: apt install chromium)"
    return pytest.fail(missing) if os.environ.get("CI") else pytest.skip(missing)


@pytest.fixture
async def browse(chromium, no_leaked_tasks):
    """Opens a tab that a login link has logged in. Its `errors` are all of the browser's."""
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET + TRUSTING)
        context, errors = await browser.new_context(ignore_https_errors=True), []
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda said: said.type == "error" and errors.append(said.text))
        context.on("weberror", lambda raised: errors.append(str(raised.error)))

        async def open_tab(yard, path):
            tab = await context.new_page()
            tab.errors = errors
            if not await context.cookies():
                await tab.goto(yard.url + await login_link(yard))
            await tab.goto(yard.url + path)
            return tab

        yield open_tab
        await browser.close()
