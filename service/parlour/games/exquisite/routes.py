"""Pictures travel over HTTP, never in a view. A part may be uploaded as one, in place of the ink on its sheet."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from uuid import UUID

from quart import Blueprint, Response, request

from parlour.api.bodies import uploading
from parlour.api.rates import counting_unknown_codes
from parlour.api.schemas.route import Route
from parlour.api.tokens import bearer_hash
from parlour.basics.refusal import Refusal
from parlour.games.exquisite.store import Sheet, read_figure, read_parts
from parlour.worker import current_worker

PNG, INK = "image/png", "application/octet-stream"
ROOM = "/api/rooms/{code}"
FIGURE = "/api/summaries/{key}/figures/{figure}"
REFERENCE = (
    Route("PUT", f"{ROOM}/picture?step={{step}}", "Saves a PNG as the draft of a part. Needs its artist's token.", 204),
    Route("GET", f"{ROOM}/picture?step={{step}}", "That draft. Needs its artist's token."),
    Route("GET", f"{ROOM}/picture/ink?step={{step}}", "The ink that came with it. Needs its artist's token."),
    Route("GET", f"{ROOM}/picture/peep?step={{step}}", "The bottom tenth of the part above. Needs the same token."),
    Route("GET", FIGURE, "A whole figure of Exquisite Corpse, as a PNG."),
    Route("GET", f"{FIGURE}/ink/{{part}}", "The ink of its part 1, 2 or 3, as one chunk."),
)

routes = Blueprint("exquisite", __name__, url_prefix="/api")


@asynccontextmanager
async def own_sheet(code: str) -> AsyncIterator[Sheet]:
    token = bearer_hash()
    step = request.args.get("step", "")
    if not re.fullmatch(r"[0-9]{1,9}", step):
        raise Refusal("bad_step", "Add the game's step to the address, as in `?step=3`.")
    async with counting_unknown_codes():
        yield Sheet(current_worker(), code, token, int(step))


async def read_upload(body: bytes) -> tuple[bytes, bytes]:
    """A bare PNG, or a form with the files `picture` and `ink`."""
    if request.mimetype != "multipart/form-data":
        return body, b""
    files = await request.files
    return files["picture"].read() if "picture" in files else b"", files["ink"].read() if "ink" in files else b""


@routes.put("/rooms/<code:code>/picture")
async def save_draft(code: str) -> tuple[str, int]:
    async with own_sheet(code) as sheet:
        await sheet.admit()
        async with uploading(sheet.token) as body:
            await sheet.save(*await read_upload(body))
    return "", 204


@routes.get("/rooms/<code:code>/picture")
async def draft(code: str) -> Response:
    async with own_sheet(code) as sheet:
        return Response(await sheet.draft(), mimetype=PNG)


@routes.get("/rooms/<code:code>/picture/ink")
async def draft_ink(code: str) -> Response:
    async with own_sheet(code) as sheet:
        return Response(await sheet.ink(), mimetype=INK)


@routes.get("/rooms/<code:code>/picture/peep")
async def peep(code: str) -> Response:
    async with own_sheet(code) as sheet:
        return Response(await sheet.peep(), mimetype=PNG)


@routes.get("/summaries/<uuid:key>/figures/<int(min=1, max=2147483647):figure>")
async def whole_figure(key: UUID, figure: int) -> Response:
    png = await read_figure(current_worker(), key, figure)
    return Response(png, mimetype=PNG)


@routes.get("/summaries/<uuid:key>/figures/<int(max=2147483647):figure>/ink/<int(min=1, max=3):part>")
async def part_ink(key: UUID, figure: int, part: int) -> Response:
    parts = await read_parts(current_worker(), key, figure, "ink")
    return Response(parts[part - 1] or b"", mimetype=INK)
