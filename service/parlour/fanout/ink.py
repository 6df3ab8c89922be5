"""A room's ink on one worker: each chunk goes to those who follow its sheet, in order."""

import binascii
from collections.abc import Callable, Iterable

from parlour.database.calls import Database
from parlour.fanout.crowd import SharedReads
from parlour.fanout.news import InkNews, SheetCount
from parlour.fanout.viewer import Viewer


class InkFeed:
    """It knows no audience: a viewer follows a sheet only once the database has given its count for their seat."""

    def __init__(self, room: int, database: Database, catch_up: Callable[[Viewer], None]) -> None:
        # The sheet that the last views named, if everyone may see it.
        self.public_sheet: int | None = None
        self._room = room
        self._database = database
        self._catch_up = catch_up
        # By sheet. A count is the highest that this worker knows of.
        self._counts: dict[int, int] = {}
        self._followers: dict[int, list[Viewer]] = {}
        self._reads = SharedReads()

    def hear(self, body: bytes) -> int | None:
        """Takes a run of chunks. Returns a private sheet that this ink begins."""
        sheet_digits, first_digits, *chunks = body.split(b" ")
        sheet, first = int(sheet_digits), int(first_digits)
        if (count := first + len(chunks)) > self._counts.get(sheet, 0):
            self._counts[sheet] = count
        if followers := self._followers.get(sheet):
            news = InkNews(sheet, first, list(map(binascii.a2b_base64, chunks)))
            for viewer in followers:
                if viewer.ink_count == first:
                    viewer.ink_count = count
                    viewer.send_ink(news)
                else:
                    self._catch_up(viewer)
        return sheet if first == 0 and sheet != self.public_sheet else None

    def follow(self, viewer: Viewer, stored: SheetCount | None, *, restate: bool) -> None:
        if stored:
            self._counts[stored["sheet"]] = max(self._counts.get(stored["sheet"], 0), stored["count"])
        viewer.follow_sheet(stored, restate=restate)

    def regroup(self, viewers: Iterable[Viewer]) -> None:
        """Comes after viewers have changed sheets. One whose count is in doubt waits for the next time."""
        self._followers = {}
        for viewer in viewers:
            if viewer.is_ready and not viewer.needs_count and not viewer.dismissal:
                self._followers.setdefault(viewer.sheet, []).append(viewer)

    def unfollow(self, viewer: Viewer) -> None:
        if viewer in (followers := self._followers.get(viewer.sheet, [])):
            followers.remove(viewer)

    def forget_sheet(self, sheet: int) -> None:
        self._counts.pop(sheet, None)
        self._followers.pop(sheet, None)

    def forget_counts(self) -> None:
        self._counts = {}

    def forget_unfollowed(self, viewers: Iterable[Viewer]) -> None:
        """Safe just before views are fetched: whoever takes up such a sheet gets its count with them."""
        self._counts = {viewer.sheet: self._counts[viewer.sheet] for viewer in viewers if viewer.sheet in self._counts}

    def is_ahead_of(self, viewer: Viewer) -> bool:
        return viewer.ink_count < self._counts.get(viewer.sheet, 0)

    async def send_page(self, viewer: Viewer) -> bool:
        sheet, first = viewer.sheet, viewer.ink_count
        page = (sheet, first, None if sheet == self.public_sheet else viewer.seat)
        # A read that began before the newest chunk was known may lack it.
        news = await self._reads.read((*page, self._counts.get(sheet)), lambda: self._read_page(*page))
        if (viewer.sheet, viewer.ink_count) != (sheet, first):
            return True
        if news and not viewer.needs_count:
            viewer.ink_count += len(news.chunks)
            viewer.send_ink(news)
            return True
        return False

    async def _read_page(self, sheet: int, first: int, seat: int | None) -> InkNews | None:
        chunks = await self._database.call("ink_page", self._room, sheet, first, seat)
        return InkNews(sheet, first, chunks) if chunks else None
