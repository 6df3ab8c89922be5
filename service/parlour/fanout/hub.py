"""The rooms that this worker serves, and its one line to the database."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from typing import Any

from parlour.basics.metrics import INK_CHUNKS
from parlour.database.calls import Database, UnavailableError
from parlour.database.listener import Chunk, Listener, Signal
from parlour.fanout.feed import Feed
from parlour.fanout.viewer import Viewer
from parlour.fanout.window import COMMAND_SECONDS, INK_SECONDS, Window

HEARTBEAT_SECONDS = 1.0
RETRY_SECONDS = 0.25
# A socket's share of one batch. One that sends more waits for the next, and so does its input.
CHUNKS_PER_BATCH = 64
# In a batch that is this long already, a share is what a steady pen needs.
LONG_BATCH, CHUNKS_PER_LONG_BATCH = 256, 4

log = logging.getLogger(__name__)


class Hub:
    def __init__(self, database: Database, listen_url: str) -> None:
        self.feeds: dict[int, Feed] = {}
        self.is_listening = False
        self.failed_at = -math.inf
        self._database = database
        self._listen_url = listen_url
        self._listened: set[int] = set()
        self._rooms_changed = False
        self._batch: list[Chunk] = []
        self._senders: list[Viewer] = []
        self._batch_done = asyncio.Event()
        self._to_ring: set[int] = set()
        self._signals: list[Signal] = []
        self._window = Window()
        self._work = asyncio.Event()
        database.ringer = self._ring

    @asynccontextmanager
    async def following(self, viewer: Viewer, feed_class: type[Feed] = Feed) -> AsyncIterator[Feed]:
        """Sends the viewer its room's views, chat and ink. Nothing is read until the room's channel is heard."""
        if not self.is_listening:
            raise UnavailableError("the listener is down")
        room = viewer.room
        if room not in self.feeds:
            self.feeds[room] = feed_class(room, self._database)
            self._note_rooms_changed()
        feed = self.feeds[room]
        feed.viewers[viewer.connection] = viewer
        if room in self._listened:
            feed.refresh()
        try:
            yield feed
        finally:
            await self.wait_for_ink(viewer)
            feed.remove(viewer)
            if not feed.viewers:
                del self.feeds[room]
                self._note_rooms_changed()

    async def submit_ink(self, viewer: Viewer, sheet: int, first: int, chunks: Sequence[bytes]) -> None:
        """While the line is down ink is dropped: the count is restated afterwards, and the drawer sends it again."""
        failures = viewer.ink_failures
        for index, data in enumerate(chunks, first):
            while self._has_had_share(viewer):
                await self._batch_done.wait()
            if viewer.ink_failures != failures or not self.offer_ink(viewer, sheet, index, data):
                return

    def offer_ink(self, viewer: Viewer, sheet: int, index: int, data: bytes) -> bool:
        """Adds a chunk to the next batch, unless the line is down or the socket has had its share."""
        if not self.is_listening or self._has_had_share(viewer):
            return False
        viewer.ink_waiting += 1
        self._senders.append(viewer)
        self._batch.append(Chunk(viewer.room, sheet, viewer.connection, index, data))
        self._work.set()
        return True

    def send_signal(self, viewer: Viewer, message: dict[str, Any]) -> None:
        """It goes with the next batch of ink, or is dropped if the line is down."""
        if self.is_listening:
            self._signals.append(Signal(viewer.room, viewer.connection, message))
            self._work.set()

    def command_window(self) -> float:
        """The seconds for which commands are gathered, as busy as this worker is now."""
        return COMMAND_SECONDS * self._window.opening(time.monotonic())

    async def wait_for_ink(self, viewer: Viewer) -> None:
        """Ink travels in batches, so what must come after it waits."""
        while viewer.ink_waiting:
            await self._batch_done.wait()

    def resync(self) -> None:
        for room in self._listened & self.feeds.keys():
            self.feeds[room].resync()

    async def run(self) -> None:
        while True:
            try:
                line = await Listener.open(self._listen_url, self._database.schema, self._hear, self._work.set)
                try:
                    self.is_listening = self._rooms_changed = True
                    await self._serve(line)
                finally:
                    line.close()
            except UnavailableError as error:
                if self.is_listening:
                    log.warning("The listener lost the database", extra={"cause": str(error)})
                    self.failed_at = time.monotonic()
            finally:
                self.is_listening = False
                self._listened.clear()
                self._finish_batch(self._take_batch()[1])
            await asyncio.sleep(RETRY_SECONDS)

    async def _serve(self, line: Listener) -> None:
        loop = asyncio.get_running_loop()
        while True:
            self._work.clear()
            if self._rooms_changed or not self._has_work():
                await self._listen(line)
            if self._has_work():
                if seconds := INK_SECONDS * self._window.opening(time.monotonic()):
                    await asyncio.sleep(seconds)
                await self._send_batch(line)
            if not (self._has_work() or self._rooms_changed) and line.is_open:
                self._work.clear()
                heartbeat = loop.call_later(HEARTBEAT_SECONDS, self._work.set)
                await self._work.wait()
                heartbeat.cancel()

    def _has_work(self) -> bool:
        return bool(self._batch or self._to_ring or self._signals)

    async def _listen(self, line: Listener) -> None:
        self._rooms_changed = False
        start, stop = self.feeds.keys() - self._listened, self._listened - self.feeds.keys()
        self._listened -= stop
        await line.listen(start, stop)
        self._listened |= start
        for room in start & self.feeds.keys():
            self.feeds[room].resync()

    def _ring(self, rooms: Iterable[int]) -> None:
        """While the line is down, bells are left to the next tick of any worker's clock."""
        if self.is_listening:
            self._to_ring.update(rooms)
            self._work.set()

    async def _send_batch(self, line: Listener) -> None:
        chunks, senders = self._take_batch()
        to_ring, self._to_ring = self._to_ring, set()
        signals, self._signals = self._signals, []
        self._window.count(len(chunks) + len(to_ring) + len(signals), time.monotonic())
        try:
            failures = await line.store_ink(chunks, to_ring, signals)
            INK_CHUNKS.inc(len(chunks) - len(failures))
            first_reasons = {senders[position]: reason for position, reason in reversed(failures)}
            for viewer, reason in first_reasons.items():
                viewer.refuse_ink(reason)
                self.feeds[viewer.room].ask_again(viewer, is_paused=reason == "paused")
        finally:
            self._finish_batch(senders)

    def _has_had_share(self, viewer: Viewer) -> bool:
        return viewer.ink_waiting >= (CHUNKS_PER_BATCH if len(self._batch) < LONG_BATCH else CHUNKS_PER_LONG_BATCH)

    def _take_batch(self) -> tuple[list[Chunk], list[Viewer]]:
        taken = self._batch, self._senders
        self._batch, self._senders = [], []
        return taken

    def _finish_batch(self, senders: list[Viewer]) -> None:
        for viewer in senders:
            viewer.ink_waiting -= 1
        self._batch_done.set()
        self._batch_done.clear()

    def _hear(self, room: int, payload: bytes) -> None:
        if feed := self.feeds.get(room):
            feed.hear(payload)

    def _note_rooms_changed(self) -> None:
        self._rooms_changed = True
        self._work.set()
