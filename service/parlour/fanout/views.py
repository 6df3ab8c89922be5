"""A room's views on one worker. With each comes where its viewer stands in the chat and the ink."""

import asyncio
from collections.abc import Callable
from typing import Any

from parlour.database.arrays import number_array
from parlour.database.calls import Database
from parlour.fanout.chat import ChatFeed
from parlour.fanout.crowd import CROWD_SOCKETS
from parlour.fanout.ink import InkFeed
from parlour.fanout.pad import follow_pad, with_layers
from parlour.fanout.snapshot import ViewSnapshot
from parlour.fanout.viewer import Viewer, version_known_to
from parlour.sockets.closing import Closing
from parlour.sockets.write_batcher import WriteBatcher

# After writing this much, other rooms get a turn.
BYTES_PER_TURN = 2**19


class ViewFeed:
    def __init__(
        self,
        room: int,
        database: Database,
        function: str,
        viewers: dict[int, Viewer],
        chat: ChatFeed,
        ink: InkFeed,
        catch_up: Callable[[Viewer], None],
    ) -> None:
        # The newest that this worker knows of.
        self.version = 0
        self._room = room
        self._database = database
        self._function = function
        self._viewers = viewers
        self._chat = chat
        self._ink = ink
        self._catch_up = catch_up
        # Only a crowd has one.
        self._batcher: WriteBatcher | None = None

    async def send(self) -> None:
        """Sends views to those who lack the newest, from one call."""
        behind = [
            viewer
            for viewer in self._viewers.values()
            if (viewer.needs_view or viewer.version < self.version) and not viewer.dismissal
        ]
        if not behind:
            return
        recounting = {viewer for viewer in behind if viewer.needs_count}
        held = {viewer for viewer in behind if viewer.has_held_ink}
        known = version_known_to(behind)
        for viewer in behind:
            viewer.needs_view = viewer.needs_count = False
        self._ink.forget_unfollowed(with_layers(self._viewers.values()))
        connections, seats = [viewer.connection for viewer in behind], [viewer.seat for viewer in behind]
        views = await self._database.call_at_once(
            self._function, self._room, number_array(connections), number_array(seats), known
        )
        closings = {int(connection): Closing[reason.upper()] for connection, reason in views["closings"].items()}
        snapshot = await self._show([viewer for viewer in behind if viewer.connection not in closings], views)
        # Lines that are still being gathered would be taken for missed ones.
        self._chat.flush()
        self._ink.public_sheet = views["public_sheet"] and views["public_sheet"]["sheet"]
        if views["standings"] is not None:
            # The bell brings the chat and the ink to those who stay where they were.
            behind = [each for each in behind if each in held or not each.is_on(snapshot.sheet_of(each.seat))]
        for viewer in behind:
            if viewer.connection in closings:
                viewer.dismiss(closings[viewer.connection])
                continue
            if resumes := viewer in held and not views["paused"]:
                viewer.has_held_ink = False
            self._ink.follow(viewer, snapshot.sheet_of(viewer.seat), restate=viewer in recounting or resumes)
            self._follow_the_rest(viewer, views, restate=viewer in recounting)
        if behind:
            self._ink.regroup(with_layers(self._viewers.values()))
        if self._batcher:
            await self._batcher.flush_all()

    def _follow_the_rest(self, viewer: Viewer, views: dict[str, Any], *, restate: bool) -> None:
        self._chat.follow(viewer, views["last_line"])
        viewer.is_ready = True
        if viewer.takes_pad:
            follow_pad(self._ink, viewer, views["pad"], restate=restate)
        for follower in viewer, *viewer.layers.values():
            self._catch_up(follower)

    async def _show(self, viewers: list[Viewer], views: dict[str, Any]) -> ViewSnapshot:
        snapshot, written = ViewSnapshot(views), 0
        is_crowd = len(self._viewers) > CROWD_SOCKETS
        self._batcher = (self._batcher or WriteBatcher()) if is_crowd else None
        for viewer in viewers:
            viewer.wire.batcher = self._batcher
            written += viewer.show(snapshot)
            if written > BYTES_PER_TURN:
                written = 0
                await asyncio.sleep(0)
        return snapshot
