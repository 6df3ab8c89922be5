"""One WebSocket, read and written straight on its transport.

Quart routes and accepts the socket, and then this takes over. That gives what Quart and Hypercorn do not: writes that
never wait, a cap on unread output, a bounded inbox, a heartbeat that notices silence, and a handler that a disconnect
does not cancel.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from quart import abort, websocket

from parlour.basics.metrics import CLOSED_SOCKETS
from parlour.database.calls import UnavailableError
from parlour.settings import Settings
from parlour.sockets.closing import Closing
from parlour.sockets.frames import BINARY, CLOSE, PING, PONG, TEXT, FrameError, FrameReader, frame_of
from parlour.sockets.input_pacer import InputPacer
from parlour.sockets.internals import current_transport, take_over
from parlour.sockets.write_batcher import WriteBatcher

HEARTBEAT_SECONDS = 5.0
QUIET_BEATS = 3
GOODBYE_SECONDS = 2.0
# A slow reader finds the reason only after all that it has not yet read.
SLOW_GOODBYE_SECONDS = 30.0
INBOX_MESSAGES = 8
# A longer frame is worth a write of its own.
LONGEST_HELD = 2**14
DISCARDED_BYTES_PER_TURN = 2**18

log = logging.getLogger(__name__)


class Wire(asyncio.Protocol):
    def __init__(self, transport: asyncio.Transport, settings: Settings) -> None:
        self.is_open = True
        # In a crowd, output waits for its round.
        self.batcher: WriteBatcher | None = None
        self._held: list[bytes] | None = None
        self._transport = transport
        self._max_unread = settings.max_unread_bytes
        self._loop = asyncio.get_running_loop()
        self._reader = FrameReader(settings.max_message_bytes)
        self._pacer = InputPacer(self._take, lambda: self._reader.missing if self.is_open else DISCARDED_BYTES_PER_TURN)
        self._inbox: list[str | bytes] = []
        self._arrival: asyncio.Future[None] | None = None
        self._shortcut: Callable[[bytes], bool] | None = None
        self._draining: asyncio.Future[None] | None = None
        self._reading = True
        self._quiet_beats = 0
        self._timer = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)
        self.ended: asyncio.Future[None] = self._loop.create_future()

    def seat(self) -> None:
        """From now on, input at a player's rate does not queue behind strangers'."""
        self._pacer.seat()

    async def receive(self, shortcut: Callable[[bytes], bool] | None = None) -> str | bytes | None:
        """The next message; None once the socket has closed.

        While this waits, a binary message goes first to `shortcut`, which says whether it has dealt with it.
        """
        while not self._inbox:
            if not self.is_open:
                return None
            self._read_on()
            self._arrival = self._loop.create_future()
            self._shortcut = shortcut
            try:
                await self._arrival
            finally:
                self._shortcut = None
        return self._inbox.pop(0)

    def write(self, frame: bytes, may_wait: bool = True) -> None:
        """This runs for every delivery, so the usual way through calls nothing of ours."""
        if self._held:
            self._held.append(frame)
            if len(frame) > LONGEST_HELD:
                self.flush()
        elif self.batcher and may_wait and len(frame) <= LONGEST_HELD:
            self._held = [frame]
            self.batcher.expect(self.flush)
        elif self.is_open and not self._transport.is_closing():
            if self._draining and self._transport.get_write_buffer_size() > self._max_unread:
                self.close(Closing.TOO_SLOW)
            else:
                self._transport.write(frame)

    def flush(self) -> None:
        if held := self._held:
            self._held = None
            self.write(b"".join(held), may_wait=False)

    @property
    def is_behind(self) -> bool:
        """Whether `drained` would wait."""
        return self._draining is not None

    async def drained(self) -> None:
        """Waits until the client has read most of what was written."""
        if self._draining and self.is_open:
            await asyncio.shield(self._draining)

    def close(self, reason: Closing) -> None:
        """Says why, and reads on for a moment: closing with unread input would reset the link and lose the reason."""
        if self.is_open:
            CLOSED_SOCKETS.labels(reason.name.lower()).inc()
            self._inbox.clear()
            seconds = SLOW_GOODBYE_SECONDS if reason is Closing.TOO_SLOW else GOODBYE_SECONDS
            self._say_goodbye(reason.to_bytes(2) + reason.name.lower().encode(), seconds)

    def data_received(self, data: bytes) -> None:
        self._quiet_beats = 0
        if self._pacer.is_let_through(data):
            self._take(data)
        else:
            self._read_on()

    def pause_writing(self) -> None:
        self._draining = self._loop.create_future()

    def resume_writing(self) -> None:
        if self._draining:
            self._draining.set_result(None)
            self._draining = None

    def connection_lost(self, _error: Exception | None) -> None:
        self._pacer.finish()
        self._stop()
        self.ended.set_result(None)

    def _take(self, data: bytes) -> None:
        try:
            for opcode, payload in self._reader.feed(data) if self.is_open else ():
                self._take_frame(opcode, payload)
                if not self.is_open:
                    break
        except FrameError as error:
            self.close(error.reason)
        except UnicodeDecodeError:
            self.close(Closing.BROKEN)
        if self._inbox:
            self._wake()
        self._read_on()

    def _take_frame(self, opcode: int, payload: bytes) -> None:
        if opcode == BINARY:
            if self._inbox or not (self._shortcut and self._shortcut(payload)):
                self._inbox.append(payload)
        elif opcode == TEXT:
            self._inbox.append(payload.decode())
        elif opcode == PING:
            self.write(frame_of(PONG, payload))
        elif opcode == CLOSE:
            self._say_goodbye(payload[:2])

    def _beat(self) -> None:
        """Counts beats, not seconds, so that a worker that was frozen does not blame its clients."""
        self._timer = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)
        if self._quiet_beats >= QUIET_BEATS:
            self.close(Closing.SILENT)
        elif self._reading:
            if self._quiet_beats:
                self.write(frame_of(PING, b""))
            self._quiet_beats += 1

    def _say_goodbye(self, code_and_reason: bytes, seconds: float = GOODBYE_SECONDS) -> None:
        if not self._transport.is_closing():
            self._transport.write(b"".join(self._held or ()) + frame_of(CLOSE, code_and_reason))
            self._transport.write_eof()
        self._stop()
        self._read_on()
        self._timer = self._loop.call_later(seconds, self._transport.abort)

    def _stop(self) -> None:
        self.is_open = False
        self._timer.cancel()
        self.resume_writing()
        self._wake()

    def _wake(self) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    def _read_on(self) -> None:
        """Input waits in the kernel while the handler, or the pacer, is behind."""
        has_space = len(self._inbox) <= INBOX_MESSAGES or not self.is_open
        if has_space:
            self._pacer.ask_for_turn()
        wanted = has_space and not self._pacer.is_full
        if wanted != self._reading and not self._transport.is_closing():
            self._reading = wanted
            if wanted:
                self._transport.resume_reading()
            else:
                self._transport.pause_reading()


@asynccontextmanager
async def accept_wire(settings: Settings, open_wires: set[Wire]) -> AsyncIterator[Wire]:
    """Accepts the current socket. A fault in the body closes this socket alone, with a code that says to come back."""
    transport = current_transport()
    if transport.is_closing():
        abort(400)
    wire = Wire(transport, settings)
    give_back = take_over(transport, wire)
    open_wires.add(wire)
    try:
        await websocket.accept()
        yield wire
    except UnavailableError:
        wire.close(Closing.UNAVAILABLE)
    except Exception:
        log.exception("A socket's handler failed")
    finally:
        wire.close(Closing.FAILED)
        await wire.ended
        open_wires.discard(wire)
        give_back()
