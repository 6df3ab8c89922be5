"""The HTTP routes of a room's own word list, which only its host may touch."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from typing import Any

from quart import Blueprint, Response, abort, request

from parlour.api.bodies import read_aside, uploading
from parlour.api.loading import load
from parlour.api.rates import count_against_seat, counting_unknown_codes
from parlour.api.schemas.words import TableChoice, WordTable
from parlour.api.tokens import bearer_hash
from parlour.words.entries import as_line
from parlour.words.reading import find_table, read_word_list
from parlour.words.table import Choice
from parlour.worker import current_worker

REQUESTS_PER_MINUTE = 60

routes = Blueprint("words", __name__, url_prefix="/api/rooms/<code:code>/words")


async def host_token(code: str) -> bytes:
    token = bearer_hash()
    async with counting_unknown_codes():
        await current_worker().database.call("require_host_token", code, token)
    await count_against_seat("word list requests", REQUESTS_PER_MINUTE, token)
    return token


@asynccontextmanager
async def uploaded_list(token: bytes) -> AsyncIterator[bytes]:
    if request.mimetype == "multipart/form-data":
        abort(415, "Send the list itself as the body, not in a form.")
    async with uploading(token) as saved:
        yield saved


def table_choice() -> tuple[Choice | None, int | None]:
    """Where the words are, and on which sheet."""
    given = {name: value for name, value in request.args.items() if name in TableChoice().fields and value}
    numbers = {name: int(value) if value.isdecimal() and len(value) < 10 else value for name, value in given.items()}
    chosen = load(TableChoice(), numbers)
    sheet = chosen.pop("sheet", None)
    return Choice(**chosen) if chosen else None, sheet


@routes.put("")
async def put_words(code: str) -> Any:
    token = await host_token(code)
    choice, sheet = table_choice()
    async with uploaded_list(token) as saved:
        read = await read_aside(lambda body: read_word_list(body, choice, sheet), saved)
        count = await current_worker().database.call("put_room_words", code, token, read.words, read.others, read.notes)
    remarks = {"taken_apart": read.taken_apart, "warning": read.warning}
    return {"count": count, "dropped": read.dropped} | {name: remark for name, remark in remarks.items() if remark}


@routes.post("/preview")
async def preview_words(code: str) -> Any:
    token = await host_token(code)
    _, sheet = table_choice()
    async with uploaded_list(token) as saved:
        table = await read_aside(lambda body: find_table(body, sheet), saved)
    if table is None:
        return {"table": None}
    return {"table": {name: value for name, value in asdict(table).items() if name in WordTable().fields}}


@routes.get("")
async def get_words(code: str) -> Response:
    entries = await current_worker().database.call("read_room_words", code, await host_token(code))
    return Response("".join(f"{as_line(**entry)}\n" for entry in entries), mimetype="text/plain")


@routes.delete("")
async def delete_words(code: str) -> Any:
    await current_worker().database.call("delete_room_words", code, await host_token(code))
    return "", 204
