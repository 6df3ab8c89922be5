"""The JSON Patch (RFC 6902) from one value to another, with lists matched by key so that a change stays small."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any

from parlour.sockets.frames import compact

# Each operation is JSON text, so that those which many viewers share are written once.
Patch = list[str]


def operation(name: str, path: str, *value: object) -> str:
    return compact({"op": name, "path": path, **({"value": value[0]} if value else {})})


def patch_between(old: Any, new: Any, path: str, overwrite: str = "replace") -> Patch:
    if isinstance(old, dict) and isinstance(new, dict):
        return [each for key in old | new for each in patch_of_member(old, new, key, path)]
    if isinstance(old, list) and isinstance(new, list):
        patch = list(list_operations(old, new, path))
        if len(patch) <= len(new) or sum(map(len, patch)) <= len(operation(overwrite, path, new)):
            return patch
    elif old == new and type(old) is type(new):
        return []
    return [operation(overwrite, path, new)]


def is_plainly_same(old: Any, new: Any) -> bool:
    """Quicker than a walk through anything but a list. To Python 1 equals True, but they are not written alike."""
    return old is new or (not isinstance(old, list) and old == new and repr(old) == repr(new))


def patch_of_member(old: dict[str, Any], new: dict[str, Any], key: str, parent: str) -> Patch:
    if key in old and key in new and is_plainly_same(old[key], new[key]):
        return []
    path = f"{parent}/{key.replace('~', '~0').replace('/', '~1')}"
    if key not in new:
        return [operation("remove", path)] if key in old else []
    # In an object, `add` also replaces, and is shorter.
    return patch_between(old[key], new[key], path, "add") if key in old else [operation("add", path, new[key])]


def key_of(item: Any) -> Hashable:
    if isinstance(item, dict) and isinstance(key := item.get("id", item.get("seat")), int):
        return key
    return repr(item)


def list_operations(old: list[Any], new: list[Any], path: str) -> Iterator[str]:
    """From the front, so that each index is already the new list's."""
    old_keys, new_keys = list(map(key_of, old)), list(map(key_of, new))
    for old_start, old_end, start, end in matching_runs(old_keys, new_keys):
        paired_end = start + min(old_end - old_start, end - start)
        for index, before in zip(range(start, paired_end), old[old_start:old_end], strict=False):
            # To Python, 1 equals True. Under one numbered key, a field keeps its type.
            if before != new[index] or old_keys[old_start + index - start] != new_keys[index]:
                yield from patch_between(before, new[index], f"{path}/{index}")
        yield from [operation("remove", f"{path}/{paired_end}")] * (old_end - old_start - (paired_end - start))
        yield from (operation("add", f"{path}/{index}", new[index]) for index in range(paired_end, end))


def matching_runs(old_keys: list[Hashable], new_keys: list[Hashable]) -> list[tuple[int, int, int, int]]:
    if old_keys == new_keys[: len(old_keys)]:
        return [(0, len(old_keys), 0, len(new_keys))]
    return [opcode[1:] for opcode in SequenceMatcher(None, old_keys, new_keys).get_opcodes()]


def shift_places(old: list[dict[str, Any]], new: list[dict[str, Any]]) -> tuple[list[list[int]], list[dict[str, Any]]]:
    """One score can move everyone's place. Returns ranges of places as `[first, last, by]`, and `old` moved by them."""
    places = {seat["id"]: seat["place"] for seat in new}
    moves: dict[int, Counter[int]] = defaultdict(Counter)
    for seat in old:
        if seat["place"] and (place := places.get(seat["id"])):
            moves[seat["place"]][place - seat["place"]] += 1
    usual = {place: moves[place].most_common(1)[0][0] for place in sorted(moves)}
    runs = [(list(run), by) for by, run in groupby(usual, usual.__getitem__) if by]
    shifts = [[run[0], run[-1], by] for run, by in runs]
    by_place = {place: by for first, last, by in shifts for place in range(first, last + 1)}
    return shifts, [
        {**seat, "place": seat["place"] + by} if (by := by_place.get(seat["place"])) else seat for seat in old
    ]
