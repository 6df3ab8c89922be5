"""Pictures on their way through real workers."""

import asyncio
import io
import struct
import zlib
from random import Random

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from parlour.api.previews import COVERS_PER_MINUTE
from parlour.games.exquisite.store import SAVES_PER_MINUTE
from tests.support.databases import connect
from tests.support.games.exquisite import small_png
from tests.support.ink import END, begin, fill, ink_message, points, stroke
from tests.support.races import WAITING
from tests.support.servers import wait_for

RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)
WHITE = (255, 255, 255, 255)


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def claiming_size(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + small_png()[24:29]
    return small_png()[:12] + header + struct.pack(">I", zlib.crc32(header)) + small_png()[33:]


def colours(image):
    return {colour for _, colour in image.getcolors()}


async def start(party, servers, players=2, spectators=0):
    clients = await party.room(servers, players, spectators)
    await clients[0].do("start", game="exquisite")
    for client in clients:
        await client.phase("head")
    return clients


async def save(client, png=None, step=None, **options):
    return await client.request("PUT", f"/picture?step={step or client.game.step}", content=png, **options)


async def get(client, path):
    response = await client.http.get(client.server.url + path, headers={"Authorization": f"Bearer {client.token}"})
    assert response.status_code == 200, response.text
    return response.content


async def fetch(client, path):
    return Image.open(io.BytesIO(await get(client, path)), formats=["PNG"])


async def draft(client):
    return await fetch(client, await client.until(lambda: client.game.draft))


def refusal(response):
    return response.status_code, response.json()["code"]


async def test_bad_uploads_are_refused_and_the_last_good_draft_stays(party, two_workers):
    ann, _, watcher = await start(party, two_workers, spectators=1)
    assert (await save(ann, small_png("blue"))).status_code == 204
    good = small_png()
    for upload, expected in [
        (b"", (400, "not_png")),
        (encoded(Image.new("RGB", (700, 400)), "JPEG"), (400, "not_png")),
        (good[:20], (400, "damaged_png")),
        (good[: len(good) // 2], (400, "damaged_png")),
        (good[:-12], (400, "damaged_png")),
        (good[:100] + b"\xff" + good[101:], (400, "damaged_png")),
        (encoded(Image.new("1", (2049, 400))), (413, "too_many_pixels")),
        (claiming_size(60_000, 60_000), (413, "too_many_pixels")),
        (good + bytes(2**20), (413, "too_big")),
    ]:
        assert refusal(await save(ann, upload)) == expected
    assert refusal(await save(ann, files={"picture": good, "ink": stroke((1, 1))[:3]})) == (400, "bad_ink")
    assert refusal(await save(ann, files={"ink": stroke((1, 1))})) == (400, "not_png")
    assert refusal(await save(ann, good, step="soon")) == (400, "bad_step")
    # Who is asking is settled before the body is looked at.
    assert refusal(await save(ann, b"junk", step=ann.game.step + 1)) == (409, "too_late")
    assert refusal(await save(watcher, b"junk")) == (403, "not_playing")
    watcher.token = "a guess"
    assert refusal(await save(watcher, b"junk")) == (401, "bad_token")
    assert colours(await draft(ann)) == {BLUE}


async def test_an_upload_is_written_anew_with_only_its_pixels(party, two_workers):
    ann, _ = await start(party, two_workers)
    notes = PngInfo()
    notes.add_text("Comment", "stowaway")
    glass = Image.new("RGBA", (700, 400), (9, 8, 7, 100))
    await save(ann, encoded(glass, pnginfo=notes, icc_profile=b"stowaway") + b"stowaway")
    assert (await draft(ann)).tobytes() == glass.tobytes()
    assert (await draft(ann)).info == {}
    assert b"stowaway" not in await get(ann, ann.game.draft)


@pytest.mark.parametrize(
    ("upload", "colour"),
    [
        (small_png("red", (1400, 800)), RED),
        (encoded(Image.new("P", (700, 400)), transparency=0), CLEAR),
        (encoded(Image.new("I;16", (700, 400), 128 * 257)), (128, 128, 128, 255)),
    ],
    ids=["twice the size", "palette", "16-bit grey"],
)
async def test_any_png_within_the_limits_becomes_a_part(party, two_workers, upload, colour):
    ann, _ = await start(party, two_workers)
    await save(ann, upload)
    part = await draft(ann)
    assert (part.size, colours(part)) == ((700, 400), {colour})


async def test_a_sheet_on_which_every_pixel_differs_is_accepted(party, two_workers):
    ann, _ = await start(party, two_workers)
    noise = Image.frombytes("RGB", (700, 400), Random(1).randbytes(700 * 400 * 3)).convert("RGBA")
    assert (await save(ann, encoded(noise, compress_level=1))).status_code == 204
    assert (await draft(ann)).tobytes() == noise.tobytes()


async def test_a_seat_that_saves_too_often_is_refused_alone(party, two_workers):
    ann, bob = await start(party, two_workers)
    answers = [refusal(await save(ann, b"junk")) for _ in range(SAVES_PER_MINUTE + 1)]
    assert answers == [(400, "not_png")] * SAVES_PER_MINUTE + [(429, "too_fast")]
    assert (await save(bob, small_png())).status_code == 204


async def test_a_worker_that_dies_before_the_stitching_costs_nothing(party, serve):
    doomed, survivor = serve(), serve()
    ann, bob = await start(party, [doomed])
    head = Image.new("RGBA", (700, 400), BLUE)
    head.paste(RED, (0, 360, 700, 400))
    ink = stroke((5, 5), (600, 399))
    await save(ann, files={"picture": encoded(head), "ink": ink})
    assert await get(ann, await ann.until(lambda: ann.game.draft_ink)) == ink
    await ann.move("done")
    await bob.move("done")
    await bob.phase("body")
    await ann.phase("body")
    peep = await fetch(bob, bob.game.peep)
    assert (peep.size, colours(peep)) == ((700, 40), {RED})
    assert colours(await fetch(ann, ann.game.peep)) == {CLEAR}
    await save(bob, small_png("blue"))
    await ann.do("end")

    for worker in doomed.workers:
        worker.kill()
    await bob.connect(survivor)
    (figure,) = bob.game.figures
    expected = Image.new("RGBA", (700, 1200), "white")
    expected.paste(head)
    expected.paste(BLUE, (0, 400, 700, 800))
    for _ in ("stitched now", "read back"):
        assert (await fetch(bob, figure.image)).tobytes() == expected.tobytes()
    assert [part.ink and await get(bob, part.ink) for part in figure.parts] == [ink, None, None]


async def test_ink_is_private_until_the_end_and_the_server_paints_the_peep_and_the_figure(party, two_workers):
    ann, bob, watcher = await start(party, two_workers, spectators=1)
    head = await ann.until(lambda: ann.sheet)
    ink = [begin((255, 0, 0), 20) + points((100, 0), (100, 399)), END, fill(10, 10, (0, 0, 255))]
    await bob.move("done")
    # The last `done` ends the step, and must not overtake the ink that was sent before it.
    await ann.draw(0, *ink[:2])
    await ann.move("done")
    await bob.phase("body")
    peep = await fetch(bob, early := bob.game.peep)
    assert (peep.size, [peep.getpixel((x, 20)) for x in (10, 100, 600)]) == ((700, 40), [WHITE, RED, WHITE])

    await ann.request("POST", f"/sheets/{head}", content=ink_message(head, 0, ink))
    await bob.until(lambda: bob.game.peep != early)
    assert (await fetch(bob, bob.game.peep)).getpixel((10, 20)) == BLUE
    for other in (bob, watcher):
        assert (other.chunks, refusal(await other.request("GET", f"/sheets/{head}"))) == ([], (404, "no_sheet"))

    await ann.do("end")
    (figure,) = (await watcher.phase("finished")).figures
    whole = await fetch(watcher, figure.image)
    assert [whole.getpixel(place) for place in ((10, 10), (100, 10), (600, 10))] == [BLUE, RED, WHITE]
    assert colours(whole.crop((0, 400, 700, 1200))) == {WHITE}
    for path in (figure.parts[0].ink, figure.image.partition("?")[0] + "/ink/1"):
        assert await get(watcher, path) == b"".join(ink)


async def test_an_artist_is_shown_their_draft_as_soon_as_it_has_ink(party, two_workers):
    ann, _ = await start(party, two_workers)
    await ann.until(lambda: ann.sheet)
    assert ann.game.draft is None
    await ann.draw(0, stroke((1, 1)))
    assert await get(ann, await ann.until(lambda: ann.game.draft_ink)) == stroke((1, 1))


async def finished_with(party, servers, *chunks):
    """Returns the artist of the one part that is drawn, and the summary's address."""
    ann, _ = await start(party, servers)
    await ann.until(lambda: ann.sheet)
    await ann.draw(0, *chunks)
    await ann.do("end")
    return ann, f"{ann.server.url}/api/summaries/{(await ann.phase('finished')).summary}"


def kept(client):
    """A row's `xmin` changes whenever it is written."""
    rows = "SELECT number, paintings.xmin::text FROM paintings JOIN rooms ON id = room_id WHERE code = %s"
    return dict(client.server.sql(rows, client.code))


async def test_a_cover_is_painted_once_and_goes_with_what_it_shows(party, two_workers):
    ann, summary = await finished_with(party, two_workers, fill(1, 1))
    covers = await asyncio.gather(*(party.http.get(f"{summary}/cover.png") for _ in range(2 * COVERS_PER_MINUTE)))
    (png,) = {cover.content for cover in covers}
    assert RED in colours(Image.open(io.BytesIO(png)).convert("RGBA").crop((590, 60, 610, 80)))
    before = kept(ann)
    assert (await party.http.get(f"{summary}/cover.png")).content == png
    assert kept(ann) == before != {}

    await ann.do("wipe", sheets=[ann.game.figures[0].parts[0].sheet])
    assert kept(ann) == {}
    assert (await party.http.get(f"{summary}/cover.png")).content != png


async def test_a_figure_is_finished_and_kept_though_its_asker_hangs_up(party, two_workers):
    floods = b"".join(fill(1, 1, (0, 0, shade % 2)) for shade in range(50))
    ann, summary = await finished_with(party, two_workers, floods, stroke((50, 50)) + fill(1, 1))
    painting = f"{WAITING} AND query LIKE '%exquisite_read_parts%'"
    with connect(ann.server.database_url) as gate, gate.transaction():
        gate.execute("LOCK TABLE uploads")
        asking = asyncio.create_task(party.http.get(f"{summary}/figures/1"))
        await asyncio.to_thread(wait_for, lambda: ann.server.sql(painting) == [(1,)])
        asking.cancel()
        await asyncio.wait([asking])
    await asyncio.to_thread(wait_for, lambda: kept(ann))
    assert (await fetch(ann, ann.game.figures[0].image)).getpixel((300, 300)) == RED
