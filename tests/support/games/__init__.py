"""A module a game, named after it, that tells bots how to play and the conformance suite what is secret.

- `SETTINGS`: the variants worth playing.
- `DRAWN`, optional: those of them whose ink is followed all through a game. By default it is the first.
- `act(view, views, random)`: a sensible next command for that seat, without `id` and `step`, or None. `views` are all
  the seats' views, so that a bot can cheat and get on. `{"type": "upload", "path", "body"}` is no socket command: it
  is a PUT with the seat's token. A game that asks for one gives `upload(seat, body)`, to do the same at a `Table`.
- `draws(view)`, optional: whether that seat has the pen now. It then draws on the sheet that its view names.
- `secrets(table, room)`: pairs of a secret and the seats that may see it now. Text is looked for inside any text, and
  any other JSON value by equality. Bytes are looked for in `downloads`, and in views as base64 or hex.
- `readers(table, room)`, for a game that draws: by sheet, the seats that may see it now, or None for everyone. It is
  worked out from the game's own tables. A sheet that it leaves out is for its drawer alone.
- `downloads(seat)`, for a game with routes of its own: all the bytes that they would give that seat now.
- `WATCHERS_OWN`, optional: the keys of the view that may differ between those who watch.
- `GUARDS_CHAT`, optional: true if the rules keep a secret in even when someone who knows it says it in the chat.
- `scores(table, room)`, optional: each scoring seat's points, added up from the game's own tables.
"""

import importlib
import pkgutil


def player_of(kind):
    return importlib.import_module(f"{__name__}.{kind}")


def drawing_kinds():
    return [module.name for module in pkgutil.iter_modules(__path__) if hasattr(player_of(module.name), "draws")]


def has_pen(view):
    draws = view and view["game"] and getattr(player_of(view["game"]["kind"]), "draws", None)
    return bool(draws and draws(view))


def sheet_readers(kind, table, room):
    """For every sheet in the room, the seats that may see it, or None for everyone. One that was wiped is left out."""
    drawers = {sheet: {seat} for sheet, seat in table.sql("SELECT id, drawer_id FROM sheets WHERE room_id = %s", room)}
    readers = drawers | getattr(player_of(kind), "readers", lambda *_: {})(table, room)
    wiped = table.sql("SELECT sheet_id FROM pieces WHERE room_id = %s AND taken_down", room)
    return {sheet: seats for sheet, seats in readers.items() if (sheet,) not in wiped}
