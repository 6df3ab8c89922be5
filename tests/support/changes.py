"""The client's side of views as changes, with a JSON Patch library that the server does not use."""

import json

import jsonpatch

from parlour.fanout.snapshot import ViewSnapshot
from parlour.fanout.viewer import Viewer, version_known_to
from tests.support.records import checked, parse


def with_changes(view, changes):
    view = parse(json.dumps(view))
    for seat in view.room.seats:
        if (place := seat.place) is not None:
            seat["place"] += sum(by for first, last, by in changes.get("places", ()) if first <= place <= last)
    view.update(version=changes["version"], now=changes["now"])
    return jsonpatch.apply_patch(view, changes["patch"], in_place=True)


def is_same(one, other):
    """As JSON, in which 1 is not true."""
    return json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


class Follower:
    """A seat that takes changes from a worker's own `Viewer`, with this in place of the socket."""

    def __init__(self, seat):
        self.seat = seat
        self.view = self.message = self.size = None
        self.viewer = Viewer(self, seat.room, seat.id, seat.connection)
        self.viewer.takes_changes = True
        self.viewer.needs_view = False

    def write(self, frame):
        self.size = len(frame)
        self.message = parse(frame[{126: 4, 127: 10}.get(frame[1], 2) :])
        assert self.message.type == ("changes" if self.view else "view")
        self.view = with_changes(self.view, checked(self.message)) if self.view else self.message


def show(table, followers):
    """One fetch for all of them, as a worker makes it."""
    seats = [follower.seat for follower in followers]
    sockets = [seat.connection for seat in seats], [seat.id for seat in seats]
    known = version_known_to(follower.viewer for follower in followers)
    views = table.call("room_views", seats[0].room, *sockets, known)
    snapshot = ViewSnapshot(views)
    for follower in followers:
        follower.viewer.show(snapshot)
    return views
