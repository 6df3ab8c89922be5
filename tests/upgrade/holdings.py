"""All that a room's clients hold, or can fetch."""

import io
import json
import re

from PIL import Image


async def fetched(client, path):
    headers = {"Authorization": f"Bearer {client.token}"}
    response = await client.http.get(f"{client.server.url}/{path.lstrip('/')}", headers=headers)
    assert response.status_code == 200, f"{path}: {response.text}"
    if response.headers["Content-Type"] == "image/png":
        picture = Image.open(io.BytesIO(response.content)).convert("RGBA")
        return picture.size, Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).tobytes()
    return response.json() if "json" in response.headers["Content-Type"] else response.content


def sheets_in(shown):
    return {int(sheet) for sheet in re.findall(r'"sheet": (\d+)', json.dumps(shown))}


def paths_in(shown):
    return re.findall(r'"(/?api/[^"]+)"', json.dumps(shown))


async def files_of(client, *, has_results=True):
    """All that the seat's view leads to: summaries, their results and ink, and pictures."""
    files, paths = {}, paths_in(client.game)
    for game in client.view.room.history:
        path = f"/api/summaries/{game.summary}"
        files[path] = summary = await fetched(client, path)
        paths += [f"{path}/sheets/{sheet}" for sheet in sheets_in({**summary["game"], "sheet": None})]
        paths += [*paths_in(summary), *([f"{path}/results.csv"] if has_results else [])]
    return files | {path: await fetched(client, path) for path in paths}


async def all_that_is_held(group):
    [(last_line,)] = group.host.server.sql("SELECT last_line FROM rooms WHERE code = %s", group.host.code)
    # What a drawer says is not for everyone.
    speaker = next(client for client in group.clients if (client.game or {}).get("drawer") != client.id)
    await speaker.do("say", text=f"Line {last_line + 1}")
    held = []
    for client in group.clients:
        await client.until(lambda client=client: f"Line {last_line + 1}" in client.heard())
        ink = client.chunks if client.game and client.game.sheet else []
        files = await files_of(client, has_results=group.released.has_pieces)
        held.append({"view": client.view, "lines": client.lines[:], "ink": ink, "files": files})
    return held
