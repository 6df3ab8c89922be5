"""A welcomed socket's messages, taken one at a time and in order."""

import itertools
from contextlib import AsyncExitStack

from parlour.api.rates import count_against_address
from parlour.basics.refusal import Refusal
from parlour.database.command_batcher import apply_alone
from parlour.ink.format import END, REDO, UNDO
from parlour.limits.token_bucket import TokenBucket
from parlour.older.binary import outgoing
from parlour.older.binary.incoming import Chat, Incoming, Join, Kick, MalformedError, PenChange, Point, Signal, Word
from parlour.older.binary.ink import PEN_RANGES, begin_mark, point_mark
from parlour.older.binary.lobby import LobbyViewer
from parlour.older.binary.outgoing import send
from parlour.older.binary.viewer import DrawingFeed, DrawingViewer
from parlour.older.seats import holding_seat
from parlour.protocol.session import COMMAND_BURST, COMMANDS_PER_SECOND
from parlour.sockets.closing import Closing
from parlour.worker import Worker
from parlour.worker.chores import wait_until

# Past this rate of anything but ink that is taken, the socket is closed. A dragged slider sends a message a frame.
FLOOD_BURST, FLOOD_PER_SECOND = 600, 250
PATIENCE_SECONDS = 10
ANSWERS = {"already_seated": outgoing.ALREADY_IN_ROOM, "room_full": outgoing.ROOM_FULL}
HISTORY_MARKS = {Signal.UNDO: UNDO, Signal.REDO: REDO}


class Session:
    def __init__(self, worker: Worker, lobby: LobbyViewer, name: str) -> None:
        self._worker = worker
        self._lobby = lobby
        self._wire = lobby.wire
        self._name = name
        self._viewer: DrawingViewer | None = None
        self._seat = AsyncExitStack()
        self._ids = itertools.count()
        settings = worker.settings
        self._messages = TokenBucket(FLOOD_BURST + settings.chat_burst, FLOOD_PER_SECOND + settings.chat_per_second)
        self._commands = TokenBucket(COMMAND_BURST, COMMANDS_PER_SECOND)
        self._lines = TokenBucket(settings.chat_burst, settings.chat_per_second)

    async def take(self, message: Incoming) -> None:
        if self._viewer and self._viewer.has_left:
            await self.leave()
        viewer = self._viewer
        if viewer and viewer.is_drawer and viewer.takes_ink and await self._draw(viewer, message):
            return
        if not self._messages.spend():
            self._wire.close(Closing.FLOODING)
            return
        try:
            await self._dispatch(viewer, message)
        except Refusal as refusal:
            if refusal.code == "come_back":
                self._wire.close(Closing.COME_BACK)
            elif refusal.code == "no_room" and isinstance(message, Join):
                self._wire.close(Closing.NO_ROOM)
            elif refusal.code != "not_host":
                send(self._wire, ANSWERS.get(refusal.code) or outgoing.notice(refusal.message))

    async def leave(self) -> None:
        """The client is told last, so that the lists which it then fetches are without it."""
        viewer, self._viewer = self._viewer, None
        if viewer is None:
            return
        knows_already = viewer.has_left
        await self._store_ink(viewer)
        viewer.mute()
        await self._seat.aclose()
        self._lobby.seated_in = None
        if not knows_already:
            viewer.say_departure(outgoing.LEFT)

    async def _dispatch(self, viewer: DrawingViewer | None, message: Incoming) -> None:
        match message:
            case Signal.HELLO:
                send(self._wire, outgoing.welcome(self._lobby.player))
            case Signal.CREATE if viewer:
                send(self._wire, outgoing.ALREADY_IN_ROOM)
            case Signal.CREATE:
                await count_against_address("new rooms", self._worker.settings.rooms_per_minute)
                await self._enter("older_create_room")
            case Join(room):
                await count_against_address("joins", self._worker.settings.joins_per_minute)
                await self._enter("older_join_room", room)
            case Signal.LEAVE:
                await self.leave()
            case Chat() | Word(drawer_only=False) if viewer is None:
                send(self._wire, outgoing.notice("Join a room first."))
            case _ if viewer:
                await self._play(viewer, message)

    async def _play(self, viewer: DrawingViewer, message: Incoming) -> None:
        call, place = self._worker.database.call, (viewer.room, viewer.connection)
        match message:
            case Chat(text):
                spend(self._lines, self._worker.settings.chat_per_second)
                line = {"type": "say", "id": str(next(self._ids)), "text": text}
                await apply_alone(self._worker.database, *place, line)
            case Word(text, drawer_only) if viewer.is_drawer or not drawer_only:
                spend(self._lines, self._worker.settings.chat_per_second)
                version = await call("older_word", *place, text)
                # Ink may follow a topic at once, and needs the sheet that the topic opened.
                await wait_until(lambda: viewer.version >= version or viewer.has_left, PATIENCE_SECONDS)
            case Kick(player):
                spend(self._commands, COMMANDS_PER_SECOND)
                await call("older_kick", *place, player)
            case PenChange(name, value) if viewer.is_drawer:
                if value not in PEN_RANGES[name]:
                    raise MalformedError
                viewer.pen = viewer.pen | {name: value}
                await self._store_ink(viewer)
                await call("older_set_pen", *place, {name: value})
            case Signal.UNDO | Signal.REDO if viewer.is_drawer and viewer.takes_ink:
                # Each one sends the whole picture to the whole room.
                spend(self._commands, COMMANDS_PER_SECOND)
                viewer.is_pen_down = False
                await self._submit(viewer, bytes([HISTORY_MARKS[message]]))
            case Point(starts_stroke=True) if viewer.is_drawer and not viewer.sheet:
                send(self._wire, outgoing.notice("Set a topic before you draw. That takes a second player."))

    async def _enter(self, function: str, *room: int) -> None:
        """The new seat is taken before the old one is left, so a refusal changes nothing."""
        async with AsyncExitStack() as seat:
            holding = holding_seat(self._worker, function, *room, self._lobby.player, self._name)
            viewer = DrawingViewer(self._wire, *await seat.enter_async_context(holding))
            self._wire.seat()
            await self.leave()
            await seat.enter_async_context(self._worker.hub.following(viewer, DrawingFeed))
            self._viewer, self._seat, self._lobby.seated_in = viewer, seat.pop_all(), viewer.room
        await wait_until(lambda: viewer.has_entered or viewer.has_left or not self._wire.is_open, PATIENCE_SECONDS)

    async def _draw(self, viewer: DrawingViewer, message: Incoming) -> bool:
        """Returns whether the message became ink."""
        match message:
            case Point(x, y, starts_stroke=True):
                chunk = begin_mark(viewer.pen) + point_mark(x, y)
            case Point(x, y) if viewer.is_pen_down:
                chunk = point_mark(x, y)
            case Signal.PEN_UP if viewer.is_pen_down:
                chunk = bytes([END])
            case _:
                return False
        viewer.is_pen_down = message is not Signal.PEN_UP
        await self._submit(viewer, chunk)
        return True

    async def _submit(self, viewer: DrawingViewer, chunk: bytes) -> None:
        viewer.next_chunk += 1
        await self._worker.hub.submit_ink(viewer, viewer.sheet, viewer.next_chunk - 1, [chunk])

    async def _store_ink(self, viewer: DrawingViewer) -> None:
        """Ink travels in batches, so what must come after it waits."""
        await wait_until(lambda: not viewer.ink_waiting, PATIENCE_SECONDS)


def spend(allowance: TokenBucket, per_second: int) -> None:
    if not allowance.spend():
        raise Refusal("too_fast", f"Slow down: the limit is {per_second} a second.")
