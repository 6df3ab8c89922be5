"""Telephone: write, draw, describe, and watch each chain go wrong."""

from marshmallow import Schema

from parlour.api.schemas.commands import Move
from parlour.api.schemas.fields import choice, flag, moment, record, several, tag, text, whole
from parlour.api.schemas.game import GameShapes
from parlour.api.schemas.tasks import HandIn, Resume, Source, Write
from parlour.api.schemas.view import GameFrame


class TelephoneSettings(Schema):
    mode = choice(("classic", "draw_first", "copies"))
    steps = whole("Never more than the players. Null for as many, up to 8.", least=3, most=15, allow_none=True)
    write_seconds = whole("Null for no limit.", least=10, most=300, allow_none=True)
    draw_seconds = whole("Null for no limit.", least=20, most=600, allow_none=True)


class TelephoneSurprise(Move):
    """Asks for an `offer` to begin a chain with."""

    move = tag("surprise")


class TelephoneHeart(Move):
    """A player's `heart` command, as a move."""

    move = tag("heart")
    piece = whole("100 times the number of the chain, plus that of the entry in it. Both count from 1.")
    given = flag("False takes it back.", required=False)


class TelephoneHold(Move):
    """The host stops the album from moving on by itself, or lets it run."""

    move = tag("hold")
    held = flag()


class TelephoneNext(Move):
    """The host moves the album on from the beat on show."""

    move = tag("next")
    beat = whole()


class TelephoneGiven(Schema):
    """A sentence or a drawing."""

    text = text(required=False)
    sheet = whole(required=False)


class TelephoneEntry(TelephoneGiven):
    seat = whole("Null for a sentence from the list.", allow_none=True)


class TelephoneShown(TelephoneEntry):
    piece = whole("Its number, for hearts.")
    id = whole("What `wipe` calls it.")
    down = flag("It was taken down.", required=False)


class TelephoneAlbum(Schema):
    chain = whole("From 1. Null while the favourites are on.", allow_none=True)
    chains = whole("How many the album shows.")
    unshown = whole("How many more are left for the gallery.")
    length = whole("How many entries this chain has.")
    beat = whole("From 1. At one past `length`, the first and last entries stand together.")
    held = flag()
    entries = several(record(TelephoneShown), "This chain so far, or the most-loved drawing and sentence.")


class TelephoneLoved(Schema):
    seat = whole()
    hearts = whole()


class TelephoneView(GameFrame):
    kind = tag("telephone")
    phase = choice(("writing", "drawing", "describing", "album", "finished"))
    settings = record(TelephoneSettings)
    round = whole("Which of the game's steps this is, from 1.")
    rounds = whole()
    working = several(whole(), "The seats that everyone is waiting for.")
    done = several(whole(), "The seats that have handed in.")
    joining = several(whole(), "Late joiners who take over a leaver's place at the next step.")
    task = choice(("write", "draw", "describe"), "Null for a watcher.", allow_none=True)
    given = record(TelephoneGiven, "What this seat draws, describes or copies.", allow_none=True)
    source = record(Source, "For the host: which piece that is.", allow_none=True)
    copying = flag("This seat's drawing is a copy, so `given` lasts only until `look_ends`.")
    look_ends = moment(allow_none=True)
    offer = text("The answer to this seat's last `surprise`.", allow_none=True)
    album = record(TelephoneAlbum, "In `album`.", required=False)
    chains = several(several(record(TelephoneEntry)), "Once finished.", required=False)
    loved = several(record(TelephoneLoved), "Once finished: each player's hearts by then, most first.", required=False)
    text = text("This seat's sentence so far.", allow_none=True)


GAME = GameShapes(
    settings=TelephoneSettings,
    moves=(
        *(Write, TelephoneSurprise, HandIn, Resume),
        *(TelephoneHeart, TelephoneHold, TelephoneNext),
    ),
    view=TelephoneView,
)
