"""A seat in a room, shown to a client of the binary protocol."""

from typing import Any

from parlour.fanout.feed import Feed
from parlour.fanout.news import InkNews, SheetCount, TextNews
from parlour.fanout.viewer import INK_REFUSALS, Viewer
from parlour.older.binary import outgoing
from parlour.older.binary.canvas import Canvas
from parlour.older.binary.ink import DEFAULT_PEN
from parlour.older.binary.narration import Scene, news, role_changes
from parlour.older.binary.outgoing import FETCH_PLAYERS, FETCH_ROOMS, send
from parlour.sockets.closing import Closing
from parlour.sockets.wire import Wire

# The list of players shows these.
UNSPOKEN_NOTICES = ("joined", "left")
ASIDES = {
    "knowing": "Only those who know the topic saw that.",
    "close": "Close, so the other guessers did not see it.",
    "too_long": "That was too long for a guess, so the other guessers did not see it.",
}
DEPARTURES = {Closing.REMOVED: outgoing.KICKED, Closing.ROOM_DELETED: outgoing.LEFT}


class DrawingFeed(Feed):
    views_function = "older_drawing_views"


class DrawingViewer(Viewer):
    def __init__(self, wire: Wire, room: int, seat: int, connection: int) -> None:
        super().__init__(wire, room, seat, connection)
        self.scene: Scene | None = None
        self.has_entered = False
        self.has_left = False
        # For when this seat draws.
        self.pen = DEFAULT_PEN
        self.next_chunk = 0
        self.takes_ink = False
        self.is_pen_down = False
        self._canvas = Canvas(wire)
        # How many chunks must come before the picture is whole; None when it is.
        self._awaited: int | None = 0
        self._early_lines: list[dict[str, Any]] = []

    @property
    def is_drawer(self) -> bool:
        return self.scene is not None and self.scene.is_drawer

    def send_view(self, view: str) -> None:
        if self.has_left:
            return
        old, new = self.scene, Scene.read(view)
        self.scene = new
        if old is None:
            self._enter(new)
            return
        send(self.wire, *role_changes(old, new))
        if new.turn != old.turn or (old.mask and not new.mask):
            # A client states its pen only when its role changes, so one who stays the drawer keeps theirs.
            self.pen = self.pen if old.is_drawer and new.is_drawer else DEFAULT_PEN
            self._canvas.hold()
            self._canvas.repaint()
        send(self.wire, *news(old, new))
        early_lines, self._early_lines = self._early_lines, []
        for line in early_lines:
            self._send_line(new, line)

    def send_text(self, news: TextNews) -> None:
        if self.has_left or self.scene is None:
            return
        if news.message["type"] == "pen":
            self._canvas.set_pen(news.message["change"])
        for line in news.message.get("lines", ()):
            # A newcomer's line can overtake the view that introduces them.
            if self._early_lines or (line["seat"] or 0) > self.scene.last_seat:
                self._early_lines.append(line)
            else:
                self._send_line(self.scene, line)

    def send_ink(self, news: InkNews) -> None:
        if not self.has_left:
            self.next_chunk = max(self.next_chunk, self.ink_count)
            for chunk in news.chunks:
                self._canvas.take(chunk)
            self._show_if_whole()

    def follow_chat(self, last_line: int) -> None:
        """No history: a client drops the lines of players who have left."""
        if self.last_line is None:
            self.last_line = last_line

    def follow_sheet(self, stored: SheetCount | None, *, restate: bool) -> None:
        if self.has_left:
            return
        sheet, count = (stored["sheet"], stored["count"]) if stored else (0, 0)
        is_new = sheet != self.sheet
        if is_new or (restate and count < self.ink_count):
            # A late joiner gets the picture in one piece, and so does everyone if the database has lost ink.
            if self._awaited is not None or not is_new:
                self._canvas.hold()
                self._awaited = count
            self.sheet, self.ink_count = sheet, 0
        if is_new or restate:
            # Ink that was not stored was not echoed either, so the drawer goes on from the stored count.
            self.next_chunk, self.is_pen_down = count, False
        self.takes_ink = stored is not None and stored["open"] and (is_new or self.takes_ink)
        self._show_if_whole()

    def refuse_ink(self, reason: str) -> None:
        self.ink_failures += 1
        if reason == "sheet_full" and self.takes_ink:
            self.takes_ink = False
            send(self.wire, outgoing.notice(INK_REFUSALS[reason]))

    def close(self, reason: Closing) -> None:
        """Losing a seat leaves the socket open."""
        if self.has_left:
            return
        if reason in DEPARTURES:
            self.mute()
            self.say_departure(DEPARTURES[reason])
        else:
            self.wire.close(reason)

    def mute(self) -> None:
        self.has_left = True
        self.version = -1
        self._canvas.hold()

    def say_departure(self, how: bytes) -> None:
        send(self.wire, *outgoing.departure(how, self.scene.role if self.scene else 0))

    def _enter(self, scene: Scene) -> None:
        if self.seat == 1:
            send(self.wire, outgoing.entered(scene.number), FETCH_ROOMS, FETCH_PLAYERS, outgoing.role(scene.role))
            self.has_entered = self._canvas.is_live = True
            self._awaited = None
            return
        send(self.wire, outgoing.role(scene.role), outgoing.entered(scene.number))
        self._canvas.set_pen(scene.pen)
        if scene.mask:
            send(self.wire, outgoing.hint(scene.mask))

    def _show_if_whole(self) -> None:
        if self._awaited is None or self.ink_count < self._awaited:
            return
        self._awaited = None
        self._canvas.repaint()
        if not self.has_entered:
            self.has_entered = True
            send(self.wire, FETCH_ROOMS, FETCH_PLAYERS)

    def _send_line(self, scene: Scene, line: dict[str, Any]) -> None:
        if line["seat"] in scene.players:
            player, _score = scene.players[line["seat"]]
            send(self.wire, outgoing.chat(player, line["text"]))
            if line["seat"] == self.seat and line["to"] in ASIDES:
                send(self.wire, outgoing.notice(ASIDES[line["to"]]))
        elif line["seat"] is not None:
            send(self.wire, outgoing.notice(f"{line['name']} said: {line['text']}"))
        elif line["notice"] not in UNSPOKEN_NOTICES:
            send(self.wire, outgoing.notice(line["text"]))
