"""The browser app's files."""

import json
import mimetypes
import re
from html import escape
from pathlib import Path
from urllib.parse import quote
from uuid import UUID

from quart import Blueprint, Response, abort, jsonify, request, send_from_directory
from werkzeug.security import safe_join

from parlour.api.previews import preview_tags, readers_language, summary_cover
from parlour.worker import current_worker

STATIC = Path(__file__).parent.parent / "static"
ENCODINGS = {"br": ".br", "gzip": ".gz"}
STANDING_LINK = re.compile(r"l/[^/.]{1,200}/\w{24}")
PAPER = "#fbf3e2"

routes = Blueprint("pages", __name__)


@routes.get("/")
@routes.get("/<any(l, r, s, tv, L, R, S, TV):_page>/<path:_rest>")
@routes.get("/s/<uuid:summary>")
async def page(summary: UUID | None = None, **_path: str) -> Response:
    index = STATIC / "index.html"
    if not index.is_file():
        abort(503, "The browser app has not been built. Run `make run`.")
    html = index.read_text("utf-8").replace('<base href="/"', f'<base href="{request.root_path}/"')
    wording = json.loads((STATIC / "previews.json").read_text("utf-8"))
    html = html.replace("</head>", await preview_tags(wording, summary) + "</head>")
    language = readers_language(wording)
    too_old = f'<p lang="{language}" dir="auto">{escape(wording[language]["tooOld"])}</p>'
    html = html.replace("<!-- The server says why, in the reader's language. -->", too_old)
    return Response(html, mimetype="text/html", headers={"Cache-Control": "no-cache", "Vary": "Accept-Language"})


@routes.get("/manifest.webmanifest")
async def manifest() -> Response:
    """For a phone's home screen. Its addresses are relative, so they hold under a sub-path.

    The page of a standing link, or of its room, asks for one that starts at that link.
    """
    link = STANDING_LINK.fullmatch(request.args.get("start", ""))
    response = jsonify(
        name=current_worker().settings.site_name or "Parlour",
        start_url=f"./{quote(link[0])}" if link else "./",
        scope="./",
        display="standalone",
        background_color=PAPER,
        theme_color=PAPER,
        icons=[
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size in (192, 512)
        ],
    )
    response.mimetype = "application/manifest+json"
    return response


@routes.get("/preview.png")
@routes.get("/api/summaries/<uuid:summary>/cover.png")
async def preview_picture(summary: UUID | None = None) -> Response:
    """Chats that run in a browser show it on pages of their own."""
    cover = None
    if summary:
        async with current_worker().sleep.kept_awake():
            cover = await summary_cover(summary)
    response = Response(cover, mimetype="image/png") if cover else await send_from_directory(STATIC, "preview.png")
    response.headers.update({"Cross-Origin-Resource-Policy": "cross-origin", "Cache-Control": "private, max-age=600"})
    return response


@routes.get("/assets/<name>")
async def asset(name: str) -> Response:
    """An asset's name holds its hash, so it is cached for good."""
    folder = STATIC / "assets"
    offered = [encoding for encoding, suffix in ENCODINGS.items() if is_file(folder, name + suffix)]
    encoding = request.accept_encodings.best_match(offered)
    response = await send_from_directory(
        folder, name + ENCODINGS.get(encoding or "", ""), mimetype=mimetypes.guess_type(name)[0]
    )
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    response.headers.pop("Expires", None)
    response.vary.add("Accept-Encoding")
    if encoding:
        response.content_encoding = encoding
    return response


@routes.get("/<name>")
async def top_level_file(name: str) -> Response:
    return await send_from_directory(STATIC, name)


def is_file(folder: Path, name: str) -> bool:
    path = safe_join(str(folder), name)
    return path is not None and len(name) < 200 and Path(path).is_file()
