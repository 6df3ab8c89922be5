"""A finished game's results as a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from uuid import UUID

from marshmallow import Schema
from quart import Blueprint, Response, request

from parlour.api.loading import load
from parlour.api.schemas.fields import choice
from parlour.worker import current_worker

HEADINGS = ("who", "round", "word", "right", "seconds", "points")
# Where a formula could begin. A spreadsheet set to another language starts a new cell at its own separator,
# quoted or not.
FORMULA = r"""(^|{})(?=[\s"]*[=+\-@＝＋－＠])"""
MARKS = {"comma": ",", "semicolon": ";", "point": "."}

routes = Blueprint("results", __name__, url_prefix="/api")


class Dialect(Schema):
    separator = choice(("comma", "semicolon"), required=False)
    decimal = choice(("point", "comma"), required=False)


def cell(value: object, separator: str, decimal: str) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return str(value).replace(".", MARKS[decimal])
    other = ";" if separator == "comma" else ","
    return re.sub(FORMULA.format(other), r"\1'", value) if isinstance(value, str) else value


def as_csv(rows: Iterable[Sequence[object]], separator: str = "comma", decimal: str = "point") -> bytes:
    """With a byte order mark, without which Excel does not read UTF-8."""
    text = io.StringIO()
    cells = ([cell(value, separator, decimal) for value in row] for row in rows)
    csv.writer(text, delimiter=MARKS[separator]).writerows([HEADINGS, *cells])
    return text.getvalue().encode("utf-8-sig")


@routes.get("/summaries/<uuid:key>/results.csv")
async def results(key: UUID) -> Response:
    dialect = load(Dialect(), {name: value for name, value in request.args.items() if name in Dialect().fields})
    found = await current_worker().database.call("read_results", key)
    finished = datetime.fromtimestamp(found["finished"] / 1000, UTC)
    response = Response(as_csv(found["rows"], **dialect), mimetype="text/csv")
    response.headers.set("Content-Disposition", "attachment", filename=f"{found['kind']}-{finished:%Y-%m-%d-%H%M}.csv")
    return response
