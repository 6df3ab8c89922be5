"""Whether a later build still says all that a release said."""

import re

# What was changed on purpose. Each pattern matches a whole line of `losses`, and the changelog gives its reason.
EXCUSED = [
    # An artist's view names their own sheet, where 0.1's named none.
    r"\.(views\[\d+\]|view)\.game\.sheet was None and is \d+",
    # An artist is shown their draft at its first ink, where 0.2 waited for something else to change.
    r"\.views\[\d+\]\.game\.draft(_ink)? was None and is '/api/.*'",
]


def unexcused(lost):
    return [loss for loss in lost if not any(re.fullmatch(excuse, loss) for excuse in EXCUSED)]


def losses(then, now, loose=frozenset(), path=""):
    """Yields what is missing or different. New fields are no loss, and a `loose` field need only keep its type."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key not in now:
                yield f"{path}.{key} is gone"
            elif key not in loose or type(value) is not type(now[key]):
                yield from losses(value, now[key], loose, f"{path}.{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, loose, f"{path}[{index}]")
    elif then != now:
        yield f"{path} was {then!r:.200} and is {now!r:.200}"
