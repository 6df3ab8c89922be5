"""Stored sheets over HTTP. The database says who may see one, and who may add to it."""

from base64 import b64decode
from typing import Any
from uuid import UUID

from quart import Blueprint, Response

from parlour.api.bodies import read_aside, uploading
from parlour.api.paintings import PAINTINGS_PER_MINUTE, in_turn, off_loop
from parlour.api.rates import count_against_seat, counting_unknown_codes, seat_counter, too_fast
from parlour.api.tokens import bearer_hash
from parlour.basics.refusal import Refusal
from parlour.database.arrays import bytea_array
from parlour.ink.cover import as_png
from parlour.ink.format import bad_ink, parse_ink
from parlour.ink.painter import Layer, paint_ink
from parlour.worker import current_worker

INK = "application/octet-stream"
SHEET = "sheets/<int(max=2147483647):sheet>"
READS_PER_MINUTE, HAND_INS_PER_MINUTE, LOOKS_PER_MINUTE = 600, 30, 120

routes = Blueprint("sheets", __name__, url_prefix="/api")


@routes.get(f"/rooms/<code:code>/{SHEET}")
async def stored_sheet(code: str, sheet: int) -> Response:
    token, what = bearer_hash(), "requests for sheets"
    counter = seat_counter(what, READS_PER_MINUTE, token)
    try:
        async with counting_unknown_codes():
            ink = await current_worker().database.call("read_sheet", code, token, sheet, counter, READS_PER_MINUTE)
    except Refusal as refusal:
        if refusal.code == "no_sheet":
            # The refusal rolled its count back.
            await count_against_seat(what, READS_PER_MINUTE, token)
        raise
    if ink is None:
        raise too_fast(what, READS_PER_MINUTE)
    return Response(ink, mimetype=INK)


def paint_underlay(underlay: dict[str, Any]) -> bytes:
    layers = [Layer(b64decode(layer["ink"]), layer["torn"]) for layer in underlay["layers"]]
    return as_png(paint_ink(b"", underlay["width"], underlay["height"], layers))


@routes.get(f"/rooms/<code:code>/{SHEET}/under")
async def under_sheet(code: str, sheet: int) -> Response:
    token = bearer_hash()
    async with counting_unknown_codes():
        await current_worker().database.call("require_seat_token", code, token)
    await count_against_seat("paintings", PAINTINGS_PER_MINUTE, token)

    async def paint() -> bytes:
        underlay = await current_worker().database.call("read_underlay", code, token, sheet)
        return await off_loop(lambda: paint_underlay(underlay))

    return Response(await in_turn(code, paint), mimetype="image/png")


def read_late_ink(ink: bytes) -> tuple[int, int, str]:
    """The driver would turn a list into an array on the event loop, a chunk at a time."""
    sheet, first, chunks = parse_ink(ink)
    return sheet, first, bytea_array(chunks)


@routes.post(f"/rooms/<code:code>/{SHEET}")
async def hand_in_ink(code: str, sheet: int) -> tuple[str, int]:
    token, database = bearer_hash(), current_worker().database
    async with counting_unknown_codes():
        await database.call("sheet_to_hand_in", code, token, sheet)
    await count_against_seat("drawings", HAND_INS_PER_MINUTE, token)
    async with uploading(token) as ink:
        named, first, chunks = await read_aside(read_late_ink, ink)
        if named != sheet:
            raise bad_ink("it is for another sheet")
        await database.call("hand_in_ink", code, token, sheet, first, chunks)
    return "", 204


@routes.get(f"/summaries/<uuid:key>/{SHEET}")
async def summary_sheet(key: UUID, sheet: int) -> Response:
    return Response(await current_worker().database.call("read_summary_sheet", key, sheet), mimetype=INK)


@routes.get("/rooms/<code:code>/work")
async def work_in_progress(code: str) -> dict[str, Any]:
    token = bearer_hash()
    async with counting_unknown_codes():
        work = await current_worker().database.call("work_in_progress", code, token)
    await count_against_seat("looks at the work", LOOKS_PER_MINUTE, token)
    return {"work": work}
