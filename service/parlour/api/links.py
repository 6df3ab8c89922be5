"""The HTTP routes of standing links, and of what a host takes from one room to the next."""

import hmac
from typing import Any

from quart import Blueprint, request

from parlour.api.door import count_like_joins
from parlour.api.making import check_maker
from parlour.api.rates import count_against_seat, counting_unknown_codes
from parlour.api.requests import read_body
from parlour.api.rooms import call
from parlour.api.schemas.links import LinkRequest, NewLinkRequest, TallyRequest
from parlour.api.tokens import bearer_hash, browser_hash, hash_token, new_token
from parlour.basics.refusal import Refusal

KEY_LENGTH = 24
GUESTS_WAIT = "w"
REQUESTS_PER_MINUTE = 90

routes = Blueprint("links", __name__, url_prefix="/api")


def key_of(secret: str, *, guests_wait: bool) -> str:
    """The key follows from the secret and not the other way, so a maker is known with nothing stored.

    It also says whether guests wait. A guest who changes that has the key of some other link.
    """
    return ((GUESTS_WAIT if guests_wait else "") + hash_token(secret).hex())[:KEY_LENGTH]


async def call_as_host(function: str, code: str, *arguments: object) -> Any:
    token = bearer_hash()
    async with counting_unknown_codes():
        await call("require_host_token", code, token)
        await count_against_seat("requests about the setup", REQUESTS_PER_MINUTE, token)
        return await call(function, code, token, *arguments)


@routes.post("/rooms/<code:code>/link")
async def make_link(code: str) -> Any:
    token, secret = bearer_hash(), new_token()
    body = await read_body(NewLinkRequest) if request.is_json and request.content_length else {}
    key = key_of(secret, guests_wait=body.get("guests_wait", False))
    await count_like_joins("standing links")
    async with counting_unknown_codes():
        await call("make_link", code, token, hash_token(key))
    return {"key": key, "secret": secret}, 201


@routes.get(f"/links/<string(length={KEY_LENGTH}):key>")
async def link_state(key: str) -> Any:
    return {"code": await call("linked_code", hash_token(key))}


@routes.post(f"/links/<string(length={KEY_LENGTH}):key>/seats")
async def open_link(key: str) -> Any:
    body = await read_body(LinkRequest)
    await count_like_joins("joins")
    is_maker, guests_wait = "secret" in body, key.startswith(GUESTS_WAIT)
    if is_maker and not hmac.compare_digest(key_of(body["secret"], guests_wait=guests_wait).encode(), key.encode()):
        raise Refusal("not_maker", "That is not this link's secret.")
    link, token = hash_token(key), new_token()
    would_start = (is_maker or not guests_wait) and not await call("linked_code", link)
    maker = await check_maker(body.get("password", "")) if would_start else None
    held = hash_token(body["token"]) if "token" in body else None
    language = body.get("language", "en")
    ticket = await call(
        "open_link", link, body["name"], language, maker, is_maker, held, hash_token(token), browser_hash(), guests_wait
    )
    token = body["token"] if ticket.pop("held", False) else token
    return {**ticket, "token": token}, 201


@routes.get("/rooms/<code:code>/setup")
async def read_setup(code: str) -> Any:
    return await call_as_host("read_setup", code)


@routes.put("/rooms/<code:code>/tally")
async def carry_tally(code: str) -> Any:
    await call_as_host("carry_tally", code, await read_body(TallyRequest))
    return "", 204
