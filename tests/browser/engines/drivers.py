"""Three engines behind one small face: go somewhere, run a script, and use a real pointer and real keys."""

import asyncio
import json
import os
import subprocess
from contextlib import asynccontextmanager, contextmanager

import httpx

from tests.browser.visitor import PATIENCE_SECONDS
from tests.support.programs import free_port, listening, program

WINDOW = {"width": 500, "height": 860}
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
FIREFOX_PREFERENCES = {"ui.prefersReducedMotion": 1, "network.proxy.type": 0, "network.dns.disabled": True}


class WebDriver:
    """`command(name, parameters)` speaks to one session."""

    def __init__(self, command):
        self.command = command

    async def goto(self, url):
        await self.command("url", {"url": url})

    async def run(self, function, argument=None):
        return await self.command("execute/sync", {"script": f"return ({function})(arguments[0])", "args": [argument]})

    async def drag(self, points):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in points)
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        await self.command("actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    async def type(self, text):
        keys = text.replace("\n", "\ue006")
        steps = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        await self.command("actions", {"actions": [{"type": "key", "id": "keys", "actions": steps}]})


class Chromium:
    """The same, for a page of Playwright's."""

    def __init__(self, page):
        self.page = page
        self.goto, self.run, self.type = page.goto, page.evaluate, page.keyboard.type

    async def drag(self, points):
        await self.page.mouse.move(*points[0])
        await self.page.mouse.down()
        for point in points[1:]:
            await self.page.mouse.move(*point)
        await self.page.mouse.up()


def at_home(folder, **more):
    """An environment in which a browser keeps all its files in this folder, and knows of no proxy."""
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **more}


@contextmanager
def display():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@asynccontextmanager
async def webkit(folder):
    (settings := folder / ".config/gtk-3.0").mkdir(parents=True)
    (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    port = free_port()

    async def ask(method, path, parameters=None):
        response = await http.request(method, f"http://127.0.0.1:{port}/session{path}", json=parameters)
        assert response.is_success, response.text
        return response.json()["value"]

    with display() as screen:
        environment = at_home(folder, DISPLAY=screen, WEBKIT_DISABLE_COMPOSITING_MODE="1", NO_AT_BRIDGE="1")
        with listening([program("WebKitWebDriver"), f"--port={port}"], port, env=environment, **QUIET):
            async with httpx.AsyncClient(timeout=3 * PATIENCE_SECONDS, trust_env=False) as http:
                session = (await ask("POST", "", {"capabilities": {}}))["sessionId"]
                try:
                    await ask("POST", f"/{session}/window/rect", WINDOW)
                    yield WebDriver(lambda name, parameters: ask("POST", f"/{session}/{name}", parameters))
                finally:
                    await ask("DELETE", f"/{session}")


MARIONETTE_NAMES = {"url": "Navigate", "execute/sync": "ExecuteScript", "actions": "PerformActions"}


@asynccontextmanager
async def firefox(folder, chosen=()):
    """Firefox takes WebDriver's commands itself, as JSON with its length in front, so it needs no driver."""
    port = free_port()
    preferences = FIREFOX_PREFERENCES | dict(chosen) | {"marionette.port": port}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (folder / "user.js").write_text("".join(lines))

    async def receive():
        length = await reader.readuntil(b":")
        return json.loads(await reader.readexactly(int(length[:-1])))

    async def ask(name, parameters):
        message = json.dumps([0, 0, f"WebDriver:{MARIONETTE_NAMES.get(name, name)}", parameters])
        writer.write(f"{len(message)}:{message}".encode())
        *_, error, result = await receive()
        assert not error, error
        return (result or {}).get("value")

    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote", "--profile", folder]
    with listening(command, port, env=at_home(folder), **QUIET):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        try:
            await receive()
            await ask("NewSession", {})
            await ask("SetWindowRect", WINDOW)
            yield WebDriver(ask)
        finally:
            writer.close()
