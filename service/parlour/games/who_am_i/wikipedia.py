"""Finds the Wikipedia article that best matches a name, by the `opensearch` action of the MediaWiki API."""

import asyncio
import json
import logging
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.metadata import version

import httpx
from async_lru import alru_cache
from werkzeug import Response

from parlour.settings import Settings

WAIT_SECONDS = 5
MAX_ANSWER_BYTES = 16 * 2**10
QUERY = {"action": "opensearch", "format": "json", "namespace": "0", "limit": "1", "redirects": "resolve"}
KEPT_ANSWERS, KEPT_SECONDS = 1000, 24 * 3600
# How long to stay quiet after a 429 that does not say.
DEFAULT_REST = timedelta(minutes=1)

log = logging.getLogger(__name__)
# It logs each address that it fetches, and these hold the players' secrets.
logging.getLogger("httpx").setLevel(logging.WARNING)


class RestingError(httpx.HTTPError):
    """Wikipedia has asked to be left alone for a while."""


class Manners:
    """Hooks that hold every request back for as long as the last 429 asked."""

    def __init__(self) -> None:
        self._rest_until = datetime.now(UTC)

    async def before(self, _request: httpx.Request) -> None:
        if datetime.now(UTC) < self._rest_until:
            raise RestingError("resting")

    async def after(self, response: httpx.Response) -> None:
        if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
            log.warning("Wikipedia is limiting this server. Setting PARLOUR_CONTACT raises its limit.")
            asked = Response(headers={"Retry-After": response.headers.get("Retry-After", "")}).retry_after
            self._rest_until = asked or datetime.now(UTC) + DEFAULT_REST


@cache
def shared_client(contact: str | None) -> httpx.AsyncClient:
    # Wikimedia asks each client to name itself, to say where its operator can be found, and to take gzip.
    agent = f"Parlour/{version('parlour')} ({contact or 'self-hosted party games'}) httpx/{httpx.__version__}"
    manners = Manners()
    return httpx.AsyncClient(
        headers={"User-Agent": agent, "Accept-Encoding": "gzip"},
        event_hooks={"request": [manners.before], "response": [manners.after]},
    )


async def fetch(client: httpx.AsyncClient, url: str, name: str) -> object:
    body = b""
    async with asyncio.timeout(WAIT_SECONDS), client.stream("GET", url, params={**QUERY, "search": name}) as response:
        async for chunk in response.raise_for_status().aiter_bytes():
            body += chunk
            if len(body) > MAX_ANSWER_BYTES:
                raise ValueError("The answer is too long.")
    return json.loads(body)


@alru_cache(maxsize=KEPT_ANSWERS, ttl=KEPT_SECONDS)
async def best_match(client: httpx.AsyncClient, url: str, name: str) -> dict[str, str] | None:
    """A failure is raised, and so not kept."""
    match await fetch(client, url, name):
        case [_, [str(title), *_], _, [str(link), *_]] if link.startswith(("https://", "http://")):
            return {"title": title, "link": link}
        case [_, [], *_]:
            return None
    raise ValueError("The answer is not a list of articles.")


async def find_article(settings: Settings, language: str, name: str) -> dict[str, str] | None:
    """None when nothing matches, when Wikipedia is out of reach, and when the operator has turned this off."""
    if not settings.wikipedia_url:
        return None
    # Loading its certificates takes long enough to hold up every socket.
    client = await asyncio.to_thread(shared_client, settings.contact or settings.public_url)
    # An edition is named by the language alone, whatever its script.
    edition = language.partition("-")[0]
    try:
        return await best_match(client, settings.wikipedia_url.replace("{language}", edition), name)
    except (httpx.HTTPError, TimeoutError, ValueError, OverflowError, RecursionError) as error:
        log.info("Wikipedia gave no usable answer: %s", type(error).__name__)
        return None
