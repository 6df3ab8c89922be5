"""Telephone: write, draw, describe, and watch each chain go wrong."""

from marshmallow import Schema

from parlour.api.schemas.commands import Move
from parlour.api.schemas.fields import choice, flag, moment, record, several, tag, text, whole
from parlour.api.schemas.game import GameShapes
from parlour.api.schemas.tasks import HandIn, Resume, Source, Write
from parlour.api.schemas.view import GameFrame, Layer, Underlay
from parlour.database.release import Release

FASTEST = 12


class TelephoneSettings(Schema):
    mode = choice(tuple(Release().games["telephone"]["modes"]))
    steps = whole("Null for one a player, up to 8, and at least 6 in a loop.", least=2, most=20, allow_none=True)
    pace = choice(("steady", "quickening", "most"))
    backdrop = flag("In a loop, the first drawing lies under every frame.")
    signed = flag("Each player is told whose entry they were handed.")
    album_waits = flag("The album begins held.")
    speed = whole("A loop's frames a second.", least=1, most=FASTEST)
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


class TelephoneBack(Move):
    """The host moves the album back from the beat on show."""

    move = tag("back")
    beat = whole()


class TelephoneSpeed(Move):
    """The host changes the setting `speed` during the album."""

    move = tag("speed")
    speed = whole(least=1, most=FASTEST)


class TelephoneSeen(Move):
    """A copier has the original on screen, which starts their 5 seconds."""

    move = tag("seen")


class TelephoneGiven(Schema):
    """A sentence or a drawing."""

    text = text(required=False)
    sheet = whole(required=False)


class TelephoneEntry(TelephoneGiven):
    seat = whole("Null for a sentence from the list.", allow_none=True)


class TelephoneShown(TelephoneEntry):
    piece = whole("Its number, for hearts.")
    id = whole("What `wipe` calls it.")
    under = several(record(Layer), "What its sheet lies on, from the bottom up.", required=False)
    down = flag("It was taken down.", required=False)


class TelephoneAlbum(Schema):
    chain = whole("From 1. Null while the favourites are on.", allow_none=True)
    chains = whole("How many the album shows.")
    unshown = whole("How many more are left for the gallery.")
    length = whole("How many entries this chain has.")
    beat = whole("From 1. At one past `length`, the chain is shown as a whole. A loop has only that beat.")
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
    under = record(Underlay, allow_none=True)
    beneath = several(record(Source), "For the host: the pieces that make up `under`.")
    handed_by = whole("With `signed`, whose entry this seat was handed.", allow_none=True)
    seen = flag("This seat has sent `seen`.")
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
        *(Write, TelephoneSurprise, TelephoneSeen, HandIn, Resume),
        *(TelephoneHeart, TelephoneHold, TelephoneNext, TelephoneBack, TelephoneSpeed),
    ),
    view=TelephoneView,
)
