"""A seated socket, and how far it has got in the view, the chat and the ink."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from parlour.basics.refusal import Refusal
from parlour.fanout.news import InkNews, SheetCount, TextNews, count_news, refusal_news
from parlour.fanout.snapshot import ViewParts, ViewSnapshot
from parlour.sockets.closing import Closing
from parlour.sockets.frames import frame
from parlour.sockets.wire import Wire

# How far back the chat goes for a socket that does not say what it holds.
HISTORY_LINES = 500
# A gap needs no words: the count that follows tells the drawer what to send again.
INK_REFUSALS = {
    "not_drawer": "You are not drawing on that sheet.",
    "sheet_closed": "That sheet takes no more ink.",
    "sheet_full": "The sheet holds as much ink as it can.",
    "paused": "The game is paused.",
}


class Viewer:
    """A gateway to another protocol overrides the three `send_` methods, and takes no changes."""

    def __init__(self, wire: Wire, room: int, seat: int, connection: int) -> None:
        self.wire = wire
        self.room = room
        self.seat = seat
        self.connection = connection
        self.version = -1
        self.takes_changes = False
        self.takes_pad = False
        # A viewer follows one sheet, so each of the pad's has a viewer of its own on this socket.
        self.layers: dict[int, Viewer] = {}
        # What the socket was last sent, if it takes changes.
        self.last_sent: ViewParts | None = None
        # Nothing is sent before the first view.
        self.is_ready = False
        self.needs_view = True
        self.needs_count = True
        self.catching_up = False
        self.last_line: int | None = None
        self.sheet = 0
        self.ink_count = 0
        self.ink_waiting = 0
        self.ink_failures = 0
        # Ink was refused for a pause, and will be asked for when that ends.
        self.has_held_ink = False
        self.dismissal: Closing | None = None
        self._sheet_open = False
        self._answering = False

    def show(self, snapshot: ViewSnapshot) -> int:
        """Sends the view, or what has changed in it. Returns the length of what was sent."""
        sent: str | bytes
        if self.last_sent:
            self.last_sent, sent = snapshot.changes(self.seat, self.last_sent)
            self.wire.write(sent)
        else:
            self.send_view(sent := snapshot.whole(self.seat))
            self.last_sent = snapshot.parts_for(self.seat) if self.takes_changes else None
        self.version = snapshot.version
        return len(sent)

    def send_view(self, view: str) -> None:
        self.wire.write(frame(view))

    def send_text(self, news: TextNews) -> None:
        self.wire.write(news.frame)

    def send_ink(self, news: InkNews) -> None:
        self.wire.write(news.frame)

    def close(self, reason: Closing) -> None:
        self.wire.close(reason)

    def follow_chat(self, last_line: int) -> None:
        if self.last_line is None:
            self.last_line = max(0, last_line - HISTORY_LINES)
        elif not self.is_ready:
            self.last_line = min(self.last_line, last_line)

    def is_on(self, stored: SheetCount | None) -> bool:
        return (stored["sheet"], stored["open"]) == (self.sheet, self._sheet_open) if stored else not self.sheet

    def follow_sheet(self, stored: SheetCount | None, *, restate: bool) -> None:
        """States the count of a sheet that is new to this socket, has just closed, or may have lost ink.

        Anyone but the drawer who was out of touch is first cut back to the ink that cannot have been replaced.
        """
        if stored is None:
            self.sheet = 0
        elif restate or not self.is_on(stored):
            self.ink_count = min(self.ink_count, stored["count"]) if stored["sheet"] == self.sheet else 0
            self.sheet, self._sheet_open = stored["sheet"], stored["open"]
            sure = stored["resumed_at"]
            if restate and sure is not None and sure < self.ink_count and stored["drawer"] != self.seat:
                self.ink_count = sure
                self.send_text(count_news(stored, sure))
            self.send_text(count_news(stored, stored["count"]))

    def refuse_ink(self, reason: str) -> None:
        self.ink_failures += 1
        if reason in INK_REFUSALS:
            self.send_text(refusal_news(None, Refusal(reason, INK_REFUSALS[reason])))

    def dismiss(self, reason: Closing) -> None:
        """Closes the socket, but not before the command that may have caused it is answered."""
        self.dismissal = reason
        if not self._answering:
            self.close(reason)

    @contextmanager
    def answering(self) -> Iterator[None]:
        self._answering = True
        try:
            yield
        finally:
            self._answering = False
            self.wire.flush()
            if self.dismissal:
                self.close(self.dismissal)


def version_known_to(viewers: Iterable[Viewer]) -> int | None:
    """The oldest version that they hold; None if any of them needs all of the view."""
    oldest = min(viewer.version if viewer.last_sent and not viewer.needs_view else -1 for viewer in viewers)
    return None if oldest < 0 else oldest
