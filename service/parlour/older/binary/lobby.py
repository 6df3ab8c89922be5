"""Tells every socket, on every worker, when the list of rooms has changed."""

from parlour.fanout.feed import Feed
from parlour.fanout.news import TextNews
from parlour.fanout.viewer import Viewer
from parlour.older.binary.outgoing import FETCH_ROOMS, send, welcome
from parlour.sockets.wire import Wire

# The channel that `older_ring_everyone` rings.
EVERYONE = 0


class LobbyFeed(Feed):
    def hear(self, payload: bytes) -> None:
        room, player = map(int, payload.split())
        self._tell(TextNews({"room": room, "player": player}))

    def resync(self) -> None:
        self._tell(TextNews({}))

    def refresh(self) -> None:
        """Called for a new viewer once the channel is heard."""
        for viewer in self.viewers.values():
            if viewer.needs_view:
                viewer.send_text(TextNews({}))

    def _tell(self, news: TextNews) -> None:
        for viewer in self.viewers.values():
            viewer.send_text(news)


class LobbyViewer(Viewer):
    """`needs_view` is true until the channel is heard. The welcome waits for that, and so misses no change."""

    def __init__(self, wire: Wire, player: int) -> None:
        super().__init__(wire, EVERYONE, 0, player)
        self.player = player
        self.seated_in: int | None = None

    def send_text(self, news: TextNews) -> None:
        # A socket hears of its own moves and its own room from that room, in the order that the protocol gives.
        is_own = news.message.get("player") == self.player or news.message.get("room", EVERYONE) == self.seated_in
        if self.needs_view:
            self.needs_view = False
            send(self.wire, welcome(self.player))
        elif not is_own:
            send(self.wire, FETCH_ROOMS)
