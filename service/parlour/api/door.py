"""The HTTP routes of those who wait at the door, and of seats that move to another device."""

from typing import Any

from quart import Blueprint

from parlour.api.rates import count_against_address, counting_unknown_codes, guarding_codes
from parlour.api.requests import read_body
from parlour.api.rooms import call, issue_seat, issue_ticket
from parlour.api.schemas.http import KnockRequest, RoleRequest, TransferRequest
from parlour.api.tokens import bearer_hash, hash_token, new_token
from parlour.worker import current_worker

routes = Blueprint("door", __name__, url_prefix="/api/rooms/<code:code>")


async def count_like_joins(what: str) -> None:
    await count_against_address(what, current_worker().settings.joins_per_minute)


@routes.post("/knocks")
async def knock(code: str) -> Any:
    body = await read_body(KnockRequest)
    return await issue_seat("knock", code, body.get("name"), body["role"]), 202


@routes.get("/request")
async def ask_after(code: str) -> Any:
    async with guarding_codes():
        return await call("ask_after", code, bearer_hash())


@routes.get("/claim")
async def claim_status(code: str) -> Any:
    return {"status": (await ask_after(code))["status"]}


@routes.delete("/request")
async def withdraw(code: str) -> Any:
    await count_like_joins("withdrawals")
    async with guarding_codes():
        await call("withdraw_request", code, bearer_hash())
    return "", 204


@routes.post("/turned-away")
async def turned_away(code: str) -> Any:
    body = await read_body(RoleRequest)
    await count_like_joins("reports of a full room")
    async with guarding_codes():
        await call("note_turned_away", code, body["role"])
    return "", 204


@routes.post("/transfers")
async def offer_transfer(code: str) -> Any:
    token, key = bearer_hash(), new_token()
    await count_like_joins("transfers")
    async with counting_unknown_codes():
        return {**await call("offer_transfer", code, token, hash_token(key)), "key": key}, 201


@routes.post("/arrivals")
async def accept_transfer(code: str) -> Any:
    body = await read_body(TransferRequest)
    return await issue_ticket("accept_transfer", code, hash_token(body["key"])), 201


@routes.post("/computers/<int(max=2147483647):seat>")
async def take_computer(code: str, seat: int) -> Any:
    host, token = bearer_hash(), new_token()
    await count_like_joins("computer players")
    async with counting_unknown_codes():
        return {**await call("take_computer", code, host, seat, hash_token(token)), "token": token}, 201
