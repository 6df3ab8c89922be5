"""One fetch of a room's views, written out whole or as changes. What viewers share is worked out once."""

import json
from typing import Any, NamedTuple

from parlour.fanout.news import SheetCount
from parlour.fanout.patches import Patch, compact, operation, patch_between, patch_of_member, shift_places
from parlour.sockets.frames import frame


class ViewText(NamedTuple):
    """A view but for `you.seat`, as JSON text. A socket keeps its last, and shares it with the rest of its audience."""

    room: str
    you: str
    game: str
    # Laid over `game`, in order.
    parts: tuple[str, ...]


class ViewSnapshot:
    """`earlier` is the snapshot before it, whose room need not then be read again."""

    def __init__(self, views: dict[str, Any], earlier: "ViewSnapshot | None" = None) -> None:
        self._views = views
        self._stamp = f'"version":{views["version"]},"now":{views["now"]}'
        self._values: dict[str, Any] = earlier._room_as_read() if earlier else {}
        self._games: dict[ViewText, str] = {}
        self._room_changes: dict[str, tuple[str, Patch]] = {}
        self._shared_patches: dict[tuple[str, str], dict[str, Patch]] = {}
        self._frames: dict[tuple[ViewText, ViewText], bytes] = {}
        # By seat.
        self.texts: dict[int, ViewText] = {}
        self.sheets: dict[int, SheetCount | None] = {}
        for audience in views["audiences"]:
            parts = tuple(views["parts"][position] for position in audience["parts"] or ())
            seen = ViewText(views["room"], audience["you"], views["game"], parts)
            self.texts |= dict.fromkeys(audience["seats"], seen)
            self.sheets |= dict.fromkeys(audience["seats"], audience["sheet"])

    def whole(self, seat: int) -> str:
        seen = self.texts[seat]
        you = compact({"seat": seat, **self._read(seen.you)})
        if seen not in self._games:
            self._games[seen] = compact(self._read(seen.game) | self._private(seen)) if seen.parts else seen.game
        return f'{{"type":"view",{self._stamp},"room":{seen.room},"you":{you},"game":{self._games[seen]}}}'

    def changes(self, old: ViewText, new: ViewText) -> bytes:
        """The frame that takes a socket from what it holds, however old, to this snapshot."""
        key = (old, new)
        if key not in self._frames:
            places, patch = self._room_change(old.room)
            you = patch_between(self._read(old.you), self._read(new.you), "/you")
            operations = ",".join([*patch, *self._game_patch(old, new), *you])
            self._frames[key] = frame(f'{{"type":"changes",{self._stamp},{places}"patch":[{operations}]}}')
        return self._frames[key]

    def _read(self, text: str) -> Any:
        if text not in self._values:
            self._values[text] = json.loads(text)
        return self._values[text]

    def _room_as_read(self) -> dict[str, Any]:
        room = self._views["room"]
        return {room: self._values[room]} if room in self._values else {}

    def _private(self, seen: ViewText) -> dict[str, Any]:
        return {key: value for part in seen.parts for key, value in self._read(part).items()}

    def _room_change(self, held: str) -> tuple[str, Patch]:
        if held not in self._room_changes:
            places, patch = "", []
            if held != self._views["room"]:
                old, new = self._read(held), self._read(self._views["room"])
                shifts, seats = shift_places(old["seats"], new["seats"])
                places = f'"places":{compact(shifts)},' if shifts else ""
                patch = patch_between(old | {"seats": seats}, new, "/room")
            self._room_changes[held] = places, patch
        return self._room_changes[held]

    def _game_patch(self, old: ViewText, new: ViewText) -> Patch:
        """A key that is private, or was, is compared as this viewer sees it. All others share one comparison."""
        before, after = self._read(old.game), self._read(new.game)
        old_own, new_own = self._private(old), self._private(new)
        if before is None or after is None or before["kind"] != after["kind"]:
            return [] if before is after else [operation("replace", "/game", after and after | new_own)]
        if (games := (old.game, new.game)) not in self._shared_patches:
            keys = () if old.game == new.game else before | after
            self._shared_patches[games] = {key: patch_of_member(before, after, key, "/game") for key in keys}
        private = {key: patch_of_member(before | old_own, after | new_own, key, "/game") for key in old_own | new_own}
        return [each for patch in (self._shared_patches[games] | private).values() for each in patch]
