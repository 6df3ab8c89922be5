"""What a crowd or a stranger can do to a server at once. Each gets ready, strikes, and says what came of it."""

import socket
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from loadtests.bench.drawing import CHUNKS_PER_SECOND
from loadtests.bench.ground import Ground
from loadtests.bench.rooms import CHUNKS, CHUNKS_PER_STROKE
from loadtests.bench.swarm import BINARY
from tests.support.ink import END, ink_message

FIVE_MINUTES = len(CHUNKS)
FULL_DOODLE = 3900


def wire_bytes(count: int) -> int:
    return sum(2 + len(chunk) for chunk in CHUNKS[:count])


def late_ink(ground: Ground) -> Callable[[], str]:
    crowd = ground.exquisite(2)
    seat = crowd.players[0]
    # Too many chunks for a sheet, and as many as it could hold but with the first one missing.
    bodies = [ink_message(seat.sheet, 1, [END] * count) for count in (2**20 // 3 - 8, 49_999)] * 15
    path = f"rooms/{crowd.code}/sheets/{seat.sheet}"
    return lambda: f"answered {sorted({ground.request(path, seat, body) for body in bodies})}"


def many_pens(ground: Ground) -> Callable[[], str]:
    pens: list[Any] = ground.exquisite(ground.size).players

    def strike() -> str:
        count, began_at = ground.seconds * CHUNKS_PER_SECOND, time.perf_counter()
        for number in range(count * len(pens)):
            while (early := began_at + number / len(pens) / CHUNKS_PER_SECOND - time.perf_counter()) > 0:
                ground.swarm.pump(early)
            pens[number % len(pens)].send_chunk(number // len(pens))
        ground.expect(lambda: all(pen.ink_bytes == wire_bytes(count) for pen in pens), "the ink")
        return f"all stored {time.perf_counter() - began_at - ground.seconds:.1f} s after the pens stopped"

    return strike


def full_doodles(ground: Ground) -> Callable[[], str]:
    crowd = ground.crowd(12)
    hands: list[Any] = crowd.players
    for hand in hands:
        ground.do(hand, type="doodle")
    sheets = dict(ground.sql("SELECT drawer_id, id FROM sheets WHERE room_id = find_room(%(code)s)", code=crowd.code))

    def strike() -> str:
        for first in range(0, FULL_DOODLE, FULL_DOODLE // 3):
            for hand in hands:
                hand.send(BINARY, ink_message(sheets[hand.ticket["seat"]], first, CHUNKS[first:][: FULL_DOODLE // 3]))
                ground.swarm.pump(0)
        ground.expect(lambda: all(hand.ink_bytes >= 12 * wire_bytes(FULL_DOODLE) for hand in hands), "the doodles")
        return "all shown"

    return strike


def step_ends(ground: Ground) -> Callable[[], str]:
    host = ground.exquisite(ground.size, FIVE_MINUTES).players[0]

    def strike() -> str:
        ground.do(host, type="skip", step=host.game["step"])
        return "skipped"

    return strike


def hearts(ground: Ground) -> Callable[[], str]:
    crowd = ground.crowd(ground.size)
    host, fans = crowd.players[0], crowd.begin_round()
    artist: Any = crowd.drawer
    artist.send(BINARY, ink_message(artist.sheet, 0, CHUNKS[:CHUNKS_PER_STROKE]))
    ground.expect(lambda: artist.ink_bytes, "the drawing")
    ground.finish(crowd)
    step = host.game["step"]

    def strike() -> str:
        for fan in fans:
            fan.command(type="heart", step=step, piece=1)
        ground.expect(lambda: not any(fan.unanswered for fan in fans), "the hearts")
        return f"{len(fans)} given"

    return strike


def figure_hang_ups(ground: Ground) -> Callable[[], str]:
    key, address = ground.finish(ground.exquisite(3, FIVE_MINUTES)), urlsplit(ground.url)
    other = ground.exquisite(2, CHUNKS_PER_STROKE)
    host = other.players[0]

    def strike() -> str:
        for _ in range(2 * ground.seconds):
            with socket.create_connection((address.hostname, address.port)) as link:
                link.sendall(f"GET /api/summaries/{key}/figures/1 HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n".encode())
                ground.swarm.run_until(lambda: False, 0.1)
            ground.swarm.run_until(lambda: False, 0.4)
        ground.do(host, type="skip", step=host.game["step"])
        ground.expect(lambda: host.game["phase"] == "body", "the next part")
        seconds = ground.seconds_to_fetch(f"rooms/{other.code}/picture/peep?step={host.game['step']}", host)
        return f"another room's peep took {seconds:.2f} s"

    return strike


def previews(ground: Ground) -> Callable[[], str]:
    crowd = ground.crowd(2)
    crowd.begin_round()
    ground.fill(crowd, FIVE_MINUTES)
    path = f"summaries/{ground.finish(crowd)}/cover.png"
    return lambda: ", ".join(f"{ground.seconds_to_fetch(path):.2f} s" for _ in range(3))


def graces_end(ground: Ground) -> Callable[[], str]:
    ground.sql("UPDATE settings SET value = 3600 WHERE name = 'grace_seconds'")
    for _ in range(ground.size // 10):
        made = ground.sql("SELECT create_room('Lost', 'token') ->> 'code' FROM generate_series(1, 100)")
        ground.sql("SELECT publish(id) FROM rooms WHERE code = ANY (%(codes)s)", codes=[code for (code,) in made])
    live = ground.crowd(2)
    live.begin_round()
    host = live.players[0]

    def strike() -> str:
        ground.sql(
            "WITH lost AS (UPDATE seats SET due_at = game_now() WHERE name = 'Lost' RETURNING room_id) "
            "UPDATE rooms SET due_at = game_now() FROM lost WHERE id = room_id"
        )
        ground.sql(
            "WITH room AS (UPDATE rooms SET due_at = game_now() WHERE code = %(code)s RETURNING id) "
            "UPDATE timers SET due_at = game_now() FROM room WHERE room_id = room.id AND name = 'phase'",
            code=live.code,
        )
        due_at = time.perf_counter()
        ground.expect(lambda: host.game["phase"] == "reveal", "the deadline")
        late = time.perf_counter() - due_at
        while ground.sql("SELECT 1 FROM seats WHERE name = 'Lost' AND status = 'away' LIMIT 1"):
            ground.swarm.run_until(lambda: False, 0.5)
        return f"a live room's deadline was {late:.2f} s late"

    return strike


CLIFFS = (late_ink, many_pens, full_doodles, step_ends, hearts, figure_hang_ups, previews, graces_end)
