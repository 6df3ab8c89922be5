"""Keeps one client's canvas equal to the stored ink. A client paints only what it is sent, even as the drawer."""

import asyncio

from parlour.ink.format import BEGIN, POINTS
from parlour.older.binary.ink import DEFAULT_PEN, Pen, Picture
from parlour.older.binary.outgoing import pen_change, send
from parlour.sockets.wire import Wire


class Canvas:
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._picture = Picture()
        self._pen = DEFAULT_PEN
        # While this is false, ink is only gathered: the whole picture will follow.
        self.is_live = False
        self._repaint: asyncio.Task[None] | None = None

    def hold(self) -> None:
        """Forgets the picture, and shows nothing more until `repaint`."""
        self._picture = Picture()
        self.is_live = False
        if self._repaint:
            self._repaint.cancel()

    def set_pen(self, change: Pen) -> None:
        self._pen = self._pen | change
        send(self._wire, *(pen_change(name, value) for name, value in change.items()))

    def take(self, chunk: bytes) -> None:
        if chunk[0] == BEGIN:
            echo = self._picture.begin(chunk)
            if self.is_live:
                self.set_pen({name: value for name, value in self._picture.pen.items() if self._pen[name] != value})
        elif chunk[0] == POINTS:
            echo = self._picture.extend(chunk)
        else:
            echo = None
            if self._picture.step(chunk[0]) and self.is_live:
                self.repaint()
        if echo and self.is_live:
            send(self._wire, echo)

    def repaint(self) -> None:
        """A client that is behind gets one picture when it has caught up, however many undos there were."""
        self.is_live = not self._wire.is_behind
        if not self.is_live:
            self._repaint = asyncio.create_task(self._repaint_when_drained())
            return
        send(self._wire, self._picture.whole())
        # A client continues a stroke from the last point that it was echoed, and a picture does not move that.
        if resumed := self._picture.open_end():
            self.set_pen(self._picture.pen)
            send(self._wire, resumed)

    async def _repaint_when_drained(self) -> None:
        await self._wire.drained()
        self.repaint()
