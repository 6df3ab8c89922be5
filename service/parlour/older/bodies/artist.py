"""One client: seated when it connects, sent a `state` for each part, and heard for one drawing each."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from functools import partial

import socketio

from parlour.api.loading import load
from parlour.api.paintings import off_loop
from parlour.api.rates import count_against_address
from parlour.basics.refusal import Refusal
from parlour.database.calls import UnavailableError
from parlour.fanout.news import TextNews
from parlour.fanout.viewer import Viewer
from parlour.limits.token_bucket import TokenBucket
from parlour.older.bodies.messages import PARTS, AddDrawing, read_drawing, write_state
from parlour.older.seats import holding_seat
from parlour.protocol.socket import HELLO_SECONDS
from parlour.sockets.closing import Closing
from parlour.sockets.wire import Wire
from parlour.worker import Worker

DRAWING_BURST, DRAWINGS_PER_SECOND = 20, 3

log = logging.getLogger(__name__)


class TrioViewer(Viewer):
    """A view only says that the state may have changed. This API has no chat."""

    def __init__(self, wire: Wire, room: int, seat: int, connection: int) -> None:
        super().__init__(wire, room, seat, connection)
        self.changed = asyncio.Event()

    def send_view(self, _view: str) -> None:
        self.changed.set()

    def send_text(self, _news: TextNews) -> None:
        pass


class Artist:
    """What it holds is let go with `held`."""

    def __init__(self, worker: Worker, wire: Wire, server: socketio.AsyncServer, held: AsyncExitStack) -> None:
        self._worker = worker
        self._wire = wire
        self._server = server
        self._held = held
        self._viewer: TrioViewer | None = None
        # The body, name and step of each part that this client was given, the latest last.
        self._given: list[tuple[int, str, int]] = []
        self._drawings = TokenBucket(DRAWING_BURST, DRAWINGS_PER_SECOND)
        self._timeout = asyncio.get_running_loop().call_later(HELLO_SECONDS, wire.close, Closing.NO_HELLO)
        held.callback(self._timeout.cancel)
        server.on("connect", self._connect)
        server.on("action", self._act)
        server.on("disconnect", lambda *_: wire.close(Closing.LEFT))

    async def _connect(self, sid: str, *_: object) -> None:
        worker = self._worker
        with self._closing_on_fault():
            try:
                await count_against_address("joins", worker.settings.joins_per_minute)
                place = await self._held.enter_async_context(holding_seat(worker, "older_join_trio"))
            except Refusal as refusal:
                raise socketio.exceptions.ConnectionRefusedError(refusal.message, refusal.as_json()) from None
            self._timeout.cancel()
            self._viewer = viewer = TrioViewer(self._wire, *place)
            await self._held.enter_async_context(worker.hub.following(viewer))
            self._held.callback(asyncio.create_task(self._send_states(sid, viewer)).cancel)

    async def _send_states(self, sid: str, viewer: TrioViewer) -> None:
        known = None
        with self._closing_on_fault():
            while await viewer.changed.wait():
                viewer.changed.clear()
                if stored := await self._worker.database.call("older_trio_state", viewer.room, viewer.seat, known):
                    known = stored["key"]
                    state = await off_loop(partial(write_state, stored))
                    if stored["level"] is None:
                        self._given.clear()
                    elif stored["step"] is not None:
                        self._given.append((stored["num"], PARTS[stored["level"] - 1], stored["step"]))
                    await self._server.emit("state", state, to=sid)

    async def _act(self, sid: str, action: object = None, *_: object) -> None:
        with self._closing_on_fault():
            try:
                await self._add_drawing(action)
            except Refusal as refusal:
                await self._server.emit("refused", refusal.as_json(), to=sid)

    async def _add_drawing(self, action: object) -> None:
        checked = load(AddDrawing(), action if isinstance(action, dict) else {})
        if self._viewer is None or not self._given:
            raise Refusal("no_game", "No game is running.")
        if not self._drawings.spend():
            raise Refusal("too_fast", f"Slow down: the limit is {DRAWINGS_PER_SECOND} a second.")
        # A drawing that names a part given earlier is late or sent twice, and must not become the next part.
        named = [step for body, part, step in self._given if (body, part) == (checked["body"], checked["part"])]
        step = named[-1] if named else self._given[-1][-1]
        part = await off_loop(partial(read_drawing, checked["drawing"], self._worker.settings.max_upload_bytes))
        await self._worker.database.call(
            "older_add_drawing", self._viewer.room, self._viewer.connection, step, part.png, part.peep, part.blank
        )

    @contextmanager
    def _closing_on_fault(self) -> Iterator[None]:
        """The library would swallow a handler's fault, and leave the client waiting."""
        try:
            yield
        except socketio.exceptions.ConnectionRefusedError:
            raise
        except UnavailableError:
            self._wire.close(Closing.UNAVAILABLE)
        except Exception:
            log.exception("A socket's handler failed")
            self._wire.close(Closing.FAILED)
