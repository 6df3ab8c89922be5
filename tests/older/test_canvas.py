"""A client that reads slowly is not buried in pictures."""

import asyncio
import socket

from parlour.ink.format import REDO, UNDO
from parlour.older.binary.canvas import Canvas
from parlour.older.binary.ink import DEFAULT_PEN, begin_mark, point_mark
from parlour.settings import read_settings
from parlour.sockets.wire import Wire
from tests.support.servers import PATIENCE

POINTS = 50_000


async def test_undos_past_the_limit_on_unread_output_become_one_last_picture():
    loop, (near, far) = asyncio.get_running_loop(), socket.socketpair()
    transport, _ = await loop.create_connection(asyncio.Protocol, sock=near)
    wire = Wire(transport, read_settings())
    transport.set_protocol(wire)
    canvas = Canvas(wire)
    for chunk in (begin_mark(DEFAULT_PEN) + point_mark(1, 1), *[point_mark(2, 2)] * POINTS, b"\x03"):
        canvas.take(chunk)
    canvas.repaint()
    for mark in (UNDO, REDO) * 50:
        canvas.take(bytes([mark]))
    canvas.take(bytes([UNDO]))
    canvas.take(begin_mark(DEFAULT_PEN) + point_mark(7, 7))
    canvas.take(b"\x03")

    far.setblocking(False)
    read = b""
    async with asyncio.timeout(PATIENCE):
        while not read.endswith(bytes.fromhex("04 04 01 00 01 00 00 00 00 00 01 01 00 07 00 07 00")):
            read += await loop.sock_recv(far, 2**20)
    assert wire.is_open
    assert len(read) < 10 * 4 * POINTS
    transport.close()
    far.close()
    await wire.ended
