"""What a chat shows of a link that is pasted into it."""

from collections.abc import Collection
from contextlib import suppress
from html import escape
from typing import Any
from urllib.parse import quote
from uuid import UUID

from quart import request

from parlour.api.paintings import REFUSED, kept_painting, off_loop
from parlour.api.rates import count_against_address
from parlour.basics.refusal import Refusal
from parlour.database.calls import UnavailableError
from parlour.ink.cover import SIZE, Strip, paint_cover, those_that_fit
from parlour.ink.effort import TooMuchInkError
from parlour.ink.painter import Layer
from parlour.worker import current_worker

NAMES_LISTED = 6
COVERS_PER_MINUTE = 12
# Its number among a summary's paintings.
COVER = 0


def readers_language(offered: Collection[str]) -> str:
    """The first of the browser's languages that is offered in any script or region, in the nearest of those."""
    for tag, quality in request.accept_languages:
        language, *details = tag.lower().replace("_", "-").split("-")
        kin = [offer for offer in offered if offer.partition("-")[0] == language]
        if kin and quality > 0:
            return min(kin, key=lambda offer: (-len({*offer.lower().split("-")} & {*details}), len(offer)))
    return "en"


async def preview_tags(catalogues: dict[str, Any], summary_key: UUID | None) -> str:
    """A room is not looked up, so that its page tells nobody which codes are in use."""
    if summary_key:
        with suppress(Refusal, UnavailableError):
            async with current_worker().sleep.kept_awake():
                summary = await current_worker().database.call("summary_preview", summary_key)
            return summary_tags(catalogues.get(summary["language"], catalogues["en"]), summary, summary_key)
    texts = catalogues[readers_language(catalogues)]
    return tags(texts["room"]["title"], texts["room"]["text"], "preview.png")


def summary_tags(texts: dict[str, Any], summary: dict[str, Any], key: UUID) -> str:
    names = ", ".join(summary["names"][:NAMES_LISTED]) + ("…" if summary["names"][NAMES_LISTED:] else ".")
    return tags(
        texts["summary"]["title"].replace("{{game}}", texts["games"].get(summary["kind"], summary["kind"])),
        texts["summary"]["text"].replace("{{names}}", names),
        f"api/summaries/{key}/cover.png" if summary["covers"] else "preview.png",
    )


def tags(title: str, description: str, picture_path: str) -> str:
    root = (current_worker().settings.public_url or request.root_url).rstrip("/")
    properties = {
        "type": "website",
        "site_name": "Parlour",
        "title": title,
        "description": description,
        "url": root + quote(request.path),
        "image": f"{root}/{picture_path}",
        "image:width": SIZE[0],
        "image:height": SIZE[1],
    }
    open_graph = (f'<meta property="og:{name}" content="{escape(str(value))}">' for name, value in properties.items())
    return "".join(open_graph) + '<meta name="twitter:card" content="summary_large_image">'


async def summary_cover(key: UUID) -> bytes | None:
    """None if the game has no picture that can be painted."""
    database = current_worker().database

    async def ink_of(sheet: dict[str, Any]) -> bytes:
        ink: bytes = await database.call("read_summary_sheet", key, sheet["sheet"]) if "sheet" in sheet else b""
        return ink

    async def read(strip: dict[str, Any]) -> Strip:
        under = [Layer(await ink_of(layer), layer.get("torn")) for layer in strip["under"]]
        return Strip(await ink_of(strip), strip["width"], strip["height"], under)

    async def paint() -> bytes:
        await count_against_address("pictures", COVERS_PER_MINUTE)
        if not (covers := (await database.call("summary_preview", key))["covers"]):
            return REFUSED
        sizes = [(strips[0]["width"], sum(strip["height"] for strip in strips)) for strips in covers]
        pictures = [[await read(strip) for strip in strips] for strips in covers[: those_that_fit(sizes)]]
        return await off_loop(lambda: paint_cover(pictures))

    with suppress(TooMuchInkError):
        return await kept_painting(key, COVER, paint)
    return None
