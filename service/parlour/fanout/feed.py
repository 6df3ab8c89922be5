"""One room on one worker. Notifications are the bell; whatever they miss is read from the tables."""

import asyncio
import json
import logging
from collections.abc import Coroutine, Iterable
from typing import Any

from parlour.database.calls import Database, UnavailableError
from parlour.fanout.chat import ChatFeed
from parlour.fanout.crowd import Gathering, pause_for
from parlour.fanout.ink import InkFeed
from parlour.fanout.news import TextNews
from parlour.fanout.signals import MOST_AT_ONCE, few_of, signal_pause
from parlour.fanout.viewer import Viewer
from parlour.fanout.views import ViewFeed
from parlour.sockets.closing import Closing

log = logging.getLogger(__name__)


class Feed:
    """Passes each notification to the views, the chat or the ink, and runs their reads."""

    views_function = "room_views"

    def __init__(self, room: int, database: Database) -> None:
        self.room = room
        self.viewers: dict[int, Viewer] = {}
        self._database = database
        self._chat = ChatFeed(room, database, self.viewers, self._catch_up)
        self._ink = InkFeed(room, database, self._catch_up)
        self._views = ViewFeed(room, database, self.views_function, self.viewers, self._chat, self._ink, self._catch_up)
        self._signals = Gathering(lambda signals: self._tell(few_of(signals)), lambda: signal_pause(len(self.viewers)))
        self._stale = False
        self._refreshing = False
        self._tasks: set[asyncio.Task[None]] = set()

    def hear(self, payload: bytes) -> None:
        kind, body = payload[:1], payload[1:]
        if kind == b"i":
            if begun := self._ink.hear(body):
                self._show_begun(begun)
        elif kind == b"c":
            self._chat.hear(json.loads(body))
        elif kind == b"s":
            self._hear_signal(json.loads(body))
        elif kind == b"v":
            self._views.version = max(self._views.version, int(body))
            self.refresh()
        elif kind == b"p":
            self._restate_sheet(int(body))
        elif kind == b"x":
            if replaced := self.viewers.get(int(body)):
                replaced.dismiss(Closing.REPLACED)
        else:
            self.resync()

    def remove(self, viewer: Viewer) -> None:
        del self.viewers[viewer.connection]
        for follower in viewer, *viewer.layers.values():
            self._ink.unfollow(follower)

    def resync(self) -> None:
        """Trusts nothing that was heard: notifications may have been missed, and the newest ink lost."""
        self._views.version = 0
        self._ink.forget_counts()
        self.restate(self.viewers.values())

    def restate(self, viewers: Iterable[Viewer]) -> None:
        for viewer in viewers:
            viewer.needs_view = viewer.needs_count = True
        self.refresh()

    def ask_again(self, drawer: Viewer, *, is_paused: bool) -> None:
        """The count tells a drawer what to send again. In a pause that would only be refused again, so it waits."""
        if is_paused:
            drawer.needs_view = drawer.has_held_ink = True
            self.refresh()
        else:
            self.restate([drawer])

    def refresh(self) -> None:
        """Sends views to those who lack the newest. Versions that come during a fetch share the next one."""
        self._stale = True
        if not self._refreshing:
            self._refreshing = True
            self._spawn(self._send_views(), self.viewers.values())

    def _show_begun(self, sheet: int) -> None:
        """A view may say whether its seat's own sheet is begun, and ink, which locks no room, raises no version."""
        for viewer in self.viewers.values():
            if viewer.sheet == sheet:
                viewer.needs_view = True
                self.refresh()

    def _restate_sheet(self, sheet: int) -> None:
        self._ink.forget_sheet(sheet)
        self.restate(viewer for viewer in self.viewers.values() if viewer.sheet == sheet or sheet in viewer.layers)

    def _hear_signal(self, signal: dict[str, Any]) -> None:
        if signal["type"] in MOST_AT_ONCE:
            self._signals.add(signal)
        else:
            self._tell(TextNews(signal))

    def _tell(self, news: TextNews) -> None:
        for viewer in self.viewers.values():
            if viewer.is_ready:
                viewer.send_text(news)

    async def _send_views(self) -> None:
        try:
            while self._stale:
                if not all(each.is_ready for each in self.viewers.values()):
                    await asyncio.sleep(pause_for(len(self.viewers)))
                self._stale = False
                await self._views.send()
        finally:
            self._refreshing = False

    def _ahead_of(self, viewer: Viewer) -> ChatFeed | InkFeed | None:
        if self._chat.is_ahead_of(viewer):
            return self._chat
        return self._ink if self._ink.is_ahead_of(viewer) else None

    def _catch_up(self, viewer: Viewer) -> None:
        if viewer.is_ready and not viewer.catching_up and self._ahead_of(viewer):
            viewer.catching_up = True
            self._spawn(self._send_pages(viewer), [viewer])

    async def _send_pages(self, viewer: Viewer) -> None:
        """A page at a time, as the socket drains."""
        try:
            while viewer.wire.is_open and (ahead := self._ahead_of(viewer)) and await ahead.send_page(viewer):
                await viewer.wire.drained()
        finally:
            viewer.catching_up = False

    def _spawn(self, work: Coroutine[None, None, None], affected: Iterable[Viewer]) -> None:
        """If the work fails, those whom it would leave behind are told to come back."""

        def finish(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if task.cancelled() or not (error := task.exception()):
                return
            is_outage = isinstance(error, UnavailableError)
            if not is_outage:
                log.error("A room could not be shown", exc_info=error, extra={"room": self.room})
            for viewer in affected:
                viewer.close(Closing.UNAVAILABLE if is_outage else Closing.FAILED)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(finish)
