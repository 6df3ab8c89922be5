"""Chromium, and people to put in front of it. A test fails if any of its pages logs an error."""

import asyncio
import re
import shutil
from datetime import timedelta

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.visitor import PATIENCE_SECONDS, Visitor
from tests.support.clients import Party

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# Chromium itself logs every refused request, and a refusal is an answer that the page deals with.
REFUSED_REQUEST = re.compile(r"Failed to load resource: the server responded with a status of 4\d\d")

# The same engine without its windows, which take three quarters of the CPU of a start.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
# With no graphics card, an emulated one costs several times the CPU of drawing without.
# Pages live for seconds, which repays neither a second optimising compiler nor a process for each service.
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--in-process-gpu",
    "--js-flags=--no-maglev",
    "--host-resolver-rules=MAP parlour.test 127.0.0.1",
]
# Sounds still play, but silence at full quality would take an eighth of a page's CPU.
COARSE_SOUND = """window.AudioContext = class extends AudioContext {
    constructor() { super({ sampleRate: 8000, latencyHint: 1 }); }
};"""

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


class Visits:
    def __init__(self, browser, two_workers):
        self.browser = browser
        self.servers = two_workers
        self.errors = []

    async def __call__(self, name, *, worker=0, server=None, phone=False, beside=None, **options):
        """A person with a browser of their own, or with a new tab `beside` another's. Options are Playwright's."""
        options = {"reduced_motion": "reduce", "locale": "en-GB", **(PHONE if phone else LAPTOP), **options}
        if beside:
            context = beside.page.context
        else:
            context = await self.browser.new_context(base_url=(server or self.servers[worker]).url, **options)
            await context.add_init_script(COARSE_SOUND)
        page = await context.new_page()
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.on("pageerror", lambda error: self.errors.append(f"{name}: {error}"))
        page.on("console", lambda message: self.heard(name, message))
        return Visitor(page, name, touch=phone, language=options["locale"][:2])

    def heard(self, name, message):
        """A breach of the content policy is logged as an error too."""
        if message.type == "error" and not REFUSED_REQUEST.match(message.text):
            self.errors.append(f"{name}: {message.text}")

    async def pass_time(self, code, seconds, server=None):
        """Brings all of a game's timers nearer. The workers then find them due, as they would have later."""
        time = timedelta(seconds=seconds)
        (server or self.servers[0]).sql(
            "WITH room AS (UPDATE rooms SET due_at = due_at - %s WHERE code = %s RETURNING id) "
            "UPDATE timers SET due_at = due_at - %s FROM room WHERE room_id = room.id",
            time,
            code,
            time,
        )


@pytest.fixture
async def party():
    """Plain socket clients, to fill a room around the browsers."""
    async with Party() as clients:
        yield clients


@pytest.fixture(scope="session")
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)
        yield browser
        await browser.close()


@pytest.fixture
async def visit(chromium, two_workers):
    """`ann = await visit("Ann", worker=1, phone=True)`"""
    yield Visits(chromium, two_workers)
    await asyncio.gather(*(context.close() for context in chromium.contexts))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Before any fixture ends, since a page that outlives its server logs the refused socket."""
    yield
    if visits := item.funcargs.get("visit"):
        assert visits.errors == []
