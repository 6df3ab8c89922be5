"""A seated socket's messages, taken one at a time and in order."""

import logging
from weakref import WeakKeyDictionary

from parlour.api.bodies import read_aside
from parlour.api.loading import Message, parse_object
from parlour.basics.refusal import Refusal
from parlour.database.calls import AbortedError, UnavailableError
from parlour.database.command_batcher import apply_alone
from parlour.fanout.crowd import CROWD_SOCKETS
from parlour.fanout.feed import Feed
from parlour.fanout.news import TextNews, refusal_news
from parlour.fanout.viewer import Viewer
from parlour.ink.format import MAX_CHUNK_BYTES, parse_ink
from parlour.limits.token_bucket import TokenBucket
from parlour.protocol.parsing import check_message, command_id
from parlour.sockets.closing import Closing
from parlour.worker import Worker

# Past this rate of text messages and refused ink, the socket is closed.
FLOOD_BURST, FLOOD_PER_SECOND = 300, 50
COMMAND_BURST, COMMANDS_PER_SECOND = 40, 20
SIGNAL_BURST, SIGNALS_PER_SECOND = 8, 3
# Copying a word list is the one command that takes the database long.
LIST_BURST, LISTS_PER_SECOND = 10, 0.5
# A longer message is a drawing sent again, and is checked off the event loop.
QUICK_INK_BYTES = 2 * MAX_CHUNK_BYTES
QUICK_LINE_LENGTH = 200
PONG = TextNews({"type": "pong"})

# A seat's chat allowance outlives its socket, for as long as this worker serves the room.
CHAT_ALLOWANCES: WeakKeyDictionary[Feed, dict[int, TokenBucket]] = WeakKeyDictionary()
LIST_ALLOWANCES: WeakKeyDictionary[Feed, TokenBucket] = WeakKeyDictionary()

log = logging.getLogger(__name__)


class Session:
    def __init__(self, worker: Worker, feed: Feed, viewer: Viewer) -> None:
        self._worker = worker
        self._feed = feed
        self._viewer = viewer
        settings = worker.settings
        fresh = TokenBucket(settings.chat_burst, settings.chat_per_second)
        self._lines = CHAT_ALLOWANCES.setdefault(feed, {}).setdefault(viewer.seat, fresh)
        self._messages = TokenBucket(FLOOD_BURST + settings.chat_burst, FLOOD_PER_SECOND + settings.chat_per_second)
        self._commands = TokenBucket(COMMAND_BURST, COMMANDS_PER_SECOND)
        self._lists = LIST_ALLOWANCES.setdefault(feed, TokenBucket(LIST_BURST, LISTS_PER_SECOND))
        self._signals = TokenBucket(SIGNAL_BURST, SIGNALS_PER_SECOND)
        self._ink_failures_counted = 0

    async def run(self) -> None:
        self._viewer.wire.seat()
        while (received := await self._viewer.wire.receive(self._take_ink_at_once)) is not None:
            if isinstance(received, bytes):
                await self._take_ink(received)
            elif self._count_message():
                await self._take_text(received)

    def _count_message(self) -> bool:
        allowed = self._messages.spend()
        if not allowed:
            self._viewer.close(Closing.FLOODING)
        return allowed

    def _take_ink_at_once(self, received: bytes) -> bool:
        """The usual message is one good chunk. Not waking this task for it saves about a tenth of ink's CPU."""
        viewer = self._viewer
        if len(received) > QUICK_INK_BYTES:
            return False
        try:
            sheet, first, chunks = parse_ink(received)
        except Refusal:
            return False
        is_usual = len(chunks) == 1 and viewer.ink_failures == self._ink_failures_counted
        return is_usual and self._worker.hub.offer_ink(viewer, sheet, first, chunks[0])

    async def _take_ink(self, received: bytes) -> None:
        viewer = self._viewer
        if viewer.ink_failures > self._ink_failures_counted:
            self._ink_failures_counted = viewer.ink_failures
            self._count_message()
        try:
            ink = await read_aside(parse_ink, received) if len(received) > QUICK_INK_BYTES else parse_ink(received)
            await self._worker.hub.submit_ink(viewer, *ink)
        except Refusal as refusal:
            viewer.send_text(refusal_news(None, refusal))
            self._count_message()

    async def _take_text(self, received: str) -> None:
        raw: Message = {}
        with self._viewer.answering():
            try:
                raw = parse_object(received)
                await self._take_message(check_message(raw))
            except Refusal as refusal:
                if refusal.code in {"not_connected", "no_room"}:
                    # No answer, so that the client sends it again if the closing reason lets it come back.
                    self._feed.restate([self._viewer])
                else:
                    self._viewer.send_text(refusal_news(command_id(raw), refusal))
            except Exception as error:
                if isinstance(error, UnavailableError) and not isinstance(error, AbortedError):
                    raise
                # It would fail again, and a client sends a command until it is answered.
                fault = error.__cause__ if isinstance(error, AbortedError) else error
                log.error("A command failed", exc_info=fault, extra={"room": self._viewer.room})
                failed = Refusal("failed", "Something went wrong on the server.")
                self._viewer.send_text(refusal_news(command_id(raw), failed))

    async def _take_message(self, message: Message) -> None:
        match message["type"]:
            case "ping":
                self._viewer.send_text(PONG)
            case "hello":
                raise Refusal("already_seated", "This socket has already said hello.")
            case "typing":
                self._signal({"type": "typing"})
            case "react":
                self._signal({"type": "reaction", "reaction": message["reaction"]})
            case _:
                await self._worker.hub.wait_for_ink(self._viewer)
                answer = await self.apply(message)
                self._viewer.send_text(TextNews({"type": "done", "id": message["id"], **answer}))

    def _signal(self, signal: Message) -> None:
        if self._signals.spend():
            self._worker.hub.send_signal(self._viewer, signal)

    async def apply(self, command: Message) -> Message:
        """Applies a checked command, within the seat's rates, and returns the fields of its `done`."""
        viewer, database, settings = self._viewer, self._worker.database, self._worker.settings
        allowance, limit = {
            "say": (self._lines, settings.chat_per_second),
            "use_words": (self._lists, LISTS_PER_SECOND),
        }.get(command["type"], (self._commands, COMMANDS_PER_SECOND))
        if not allowance.spend():
            answer: Message | None = await database.call("stored_answer", viewer.room, viewer.seat, command["id"])
            if answer is None:
                raise Refusal("too_fast", f"Slow down: the limit is {limit} a second.", {"limit": limit})
            return answer
        if self._is_quick(command):
            return await self._worker.commands.apply(viewer.room, viewer.connection, command)
        return await apply_alone(database, viewer.room, viewer.connection, command)

    def _is_quick(self, command: Message) -> bool:
        """Any other command, and a crowd's right guess, costs as much as the room is large."""
        is_line = command["type"] == "say" and len(command["text"]) <= QUICK_LINE_LENGTH
        return is_line and len(self._feed.viewers) <= CROWD_SOCKETS
