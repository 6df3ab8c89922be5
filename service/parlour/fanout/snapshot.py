"""One fetch of a room's views, written out whole or as changes. What viewers share is worked out once."""

import json
from functools import cached_property
from typing import Any, NamedTuple, Self

from parlour.fanout.news import SheetCount
from parlour.fanout.patches import Patch, operation, patch_between, patch_of_member, shift_places
from parlour.sockets.frames import compact, frame


class Part:
    """A piece of a view. It is read at most once, however many sockets hold it and for however long."""

    def __init__(self, text: str) -> None:
        self.text = text

    @classmethod
    def of_value(cls, value: object) -> Self:
        """It has no text, so it serves only for changes."""
        part = cls("")
        part.value = value
        return part

    @cached_property
    def value(self) -> Any:
        return json.loads(self.text)

    def is_plainly(self, other: "Part") -> bool:
        return self is other or self.text == other.text != ""


class ViewParts(NamedTuple):
    """A view but for `you.seat`. A socket keeps its last, and shares the parts with others."""

    room: Part
    you: Part
    game: Part
    # Laid over `game`, in order.
    private: tuple[Part, ...]

    @property
    def own(self) -> dict[str, Any]:
        return {key: value for part in self.private for key, value in part.value.items()}


class ViewSnapshot:
    """A fetch without the room serves only sockets that hold one: it takes theirs, and sets the scores in it."""

    def __init__(self, views: dict[str, Any]) -> None:
        self.version: int = views["version"]
        self._views = views
        self._stamp = f'"version":{self.version},"now":{views["now"]}'
        self._room, self._game = Part(views["room"] or ""), Part(views["game"])
        # By seat.
        self._yous: dict[int, Part] = {}
        self._private: dict[int, tuple[Part, ...]] = {}
        for you in views["yous"]:
            self._yous |= dict.fromkeys(you["seats"], Part(you["shown"]))
        for private in views["parts"]:
            part = Part(private["shown"])
            self._private |= {seat: (*self._private.get(seat, ()), part) for seat in private["seats"]}
        self._games: dict[tuple[Part, ...], str] = {(): self._game.text}
        self._room_changes: dict[Part, tuple[Part, str, Patch]] = {}
        self._shared_patches: dict[Part, dict[str, Patch]] = {}
        self._changes: dict[tuple[ViewParts, Part, tuple[Part, ...]], tuple[ViewParts, bytes]] = {}

    def sheet_of(self, seat: int) -> SheetCount | None:
        sheet: SheetCount | None = self._views["own_sheets"].get(str(seat), self._views["public_sheet"])
        return sheet

    def parts_for(self, seat: int) -> ViewParts:
        return ViewParts(self._room, self._yous[seat], self._game, self._private.get(seat, ()))

    def whole(self, seat: int) -> str:
        seen = self.parts_for(seat)
        if seen.private not in self._games:
            self._games[seen.private] = compact(seen.game.value | seen.own)
        you, game = compact({"seat": seat, **seen.you.value}), self._games[seen.private]
        return f'{{"type":"view",{self._stamp},"room":{seen.room.text},"you":{you},"game":{game}}}'

    def changes(self, seat: int, old: ViewParts) -> tuple[ViewParts, bytes]:
        """What a socket will hold, and the frame that takes it there from what it holds, however old."""
        you, private = self._yous.get(seat, old.you), self._private.get(seat, ())
        if (key := (old, you, private)) not in self._changes:
            room, places, patch = self._room_change(old.room)
            new = ViewParts(room, you, self._game, private)
            of_you = [] if you.is_plainly(old.you) else patch_between(old.you.value, you.value, "/you")
            operations = ",".join([*patch, *self._game_patch(old, new), *of_you])
            self._changes[key] = new, frame(f'{{"type":"changes",{self._stamp},{places}"patch":[{operations}]}}')
        return self._changes[key]

    def _room_change(self, held: Part) -> tuple[Part, str, Patch]:
        if held not in self._room_changes:
            room, places, patch = self._room if self._room.text else self._rescored(held), "", []
            if not room.is_plainly(held):
                shifts, seats = shift_places(held.value["seats"], room.value["seats"])
                places = f'"places":{compact(shifts)},' if shifts else ""
                patch = patch_between(held.value | {"seats": seats}, room.value, "/room")
            self._room_changes[held] = room, places, patch
        return self._room_changes[held]

    def _rescored(self, room: Part) -> Part:
        standings = {seat: {"score": score, "place": place} for seat, score, place in self._views["standings"]}
        held = room.value["seats"]
        seats = [seat | standings[seat["id"]] if seat["playing"] else seat for seat in held]
        return room if seats == held else Part.of_value(room.value | {"seats": seats})

    def _game_patch(self, old: ViewParts, new: ViewParts) -> Patch:
        """A key that is private, or was, is compared as this viewer sees it. All others share one comparison."""
        before, after, old_own, new_own = old.game.value, new.game.value, old.own, new.own
        if before is None or after is None or before["kind"] != after["kind"]:
            return [] if before is after else [operation("replace", "/game", after and after | new_own)]
        if old.game not in self._shared_patches:
            keys = () if old.game.is_plainly(new.game) else before | after
            self._shared_patches[old.game] = {key: patch_of_member(before, after, key, "/game") for key in keys}
        private = {key: patch_of_member(before | old_own, after | new_own, key, "/game") for key in old_own | new_own}
        return [each for patch in (self._shared_patches[old.game] | private).values() for each in patch]
