"""What a client sends on the socket."""

from marshmallow import EXCLUDE, Schema, validate

from parlour.api.schemas.fields import choice, flag, language_tag, mapping, record, several, tag, text, whole
from parlour.api.schemas.names import Name
from parlour.database.release import Release

LANGUAGES = tuple(Release().languages)
ROLES = ("player", "spectator")
CHAT_MODES = ("on", "guesses", "off")
STRENGTHS = ("gentle", "fair", "sharp")
REACTIONS = ("laugh", "love", "wow", "clap", "puzzled")


class Lenient(Schema):
    """Ignores unknown fields, so that a newer client can greet this worker in mid-deploy."""

    class Meta:
        unknown = EXCLUDE


class InkCursor(Lenient):
    sheet = whole()
    count = whole("How many of its chunks you hold.")


class Hello(Lenient):
    """Takes the seat. The first message on a socket. Unknown fields are ignored."""

    type = tag("hello")
    token = text(longest=200)
    chat = whole("The last `seq` that you hold.", required=False, allow_none=True)
    ink = record(InkCursor, required=False, allow_none=True)
    changes = flag("After the first `view`, send `changes` in place of views.", required=False)
    pad = flag("Send the counts and ink of the sheets in `room.doodles` too.", required=False)


class Ping(Schema):
    """Asks for a `pong`."""

    type = tag("ping")


class Typing(Schema):
    """Tells the room that you are typing. Never stored."""

    type = tag("typing")


class React(Schema):
    """Shows the room a reaction. Never stored."""

    type = tag("react")
    reaction = choice(REACTIONS)


class Command(Schema):
    id = text("Unique for this seat. A command sent twice is applied once.", longest=64)


class Say(Command):
    """A chat line. A game may judge it as a guess, or narrow its audience."""

    type = tag("say")
    text = text()
    to = choice(("room", "team"), required=False)


class Move(Command):
    """What every game's moves have in common."""

    type = tag("move")
    step = whole("The `game.step` at which the move was made.")
    move = text(longest=64)


class Start(Command):
    """Starts the game that is set up. Only the host may change it."""

    type = tag("start")
    game = text(longest=64, required=False)
    settings = mapping("Those of the game's settings that change.", required=False)


class Setup(Command):
    """The host picks the next game and its settings."""

    type = tag("setup")
    game = text(longest=64)
    settings = mapping("Those of the game's settings that change.", required=False)
    reset = flag("First put every game's settings back to their defaults.", required=False)


class Lobby(Command):
    """Puts a finished game away."""

    type = tag("lobby")


class ChangeRole(Command):
    """Between games, changes between playing and watching."""

    type = tag("role")
    role = choice(ROLES)


class Queue(Command):
    """A spectator joins or leaves the queue for the next free player's seat."""

    type = tag("queue")
    queued = flag()


class Swap(Command):
    """Between games, the host gives those in the queue the seats of whoever has played longest."""

    type = tag("swap")
    seats = several(whole(), "Of `room.queue`.", validate=validate.Length(max=1000))


class Leave(Command):
    """Leaves at once. The token still brings the seat back."""

    type = tag("leave")


class Heart(Command):
    """Gives a heart to a drawing or sentence of the game on show, or takes it back."""

    type = tag("heart")
    step = whole("Any `game.step` of that game.")
    piece = whole("A drawing or sentence, as its game numbers them.")
    given = flag("False takes it back.", required=False)


class Options(Command):
    """The host changes the room's options."""

    type = tag("options")
    locked = flag("Refuse newcomers.", required=False)
    auto_admit = flag("Give a disconnected seat to whoever types its name.", required=False)
    listed = flag("Show the room among the public ones. Needs a topic.", required=False)
    topic = text("Empty for none.", required=False)
    hide_code = flag("Keep the code off big screens.", required=False)
    language = language_tag("The language of the built-in words.", required=False)
    classroom = flag("Sets the options that keep order, together. Those given beside it win.", required=False)
    host_admits = flag("Newcomers knock, and the host lets them in.", required=False)
    host_starts = flag("Only the host starts games, and nobody stands in for them.", required=False)
    votes = flag("Players may vote to remove someone.", required=False)
    chat = choice(CHAT_MODES, "With `guesses` and `off`, only a guess is accepted.", required=False)
    filtered = flag("Refuse rude words. A listed room always does.", required=False)
    dealt_names = flag("Everyone but the host is dealt a name.", required=False)
    refereed = flag("A host who is a spectator sees the secret words and all chat.", required=False)
    pad = flag("The lobby has a pad to doodle on. Turning it off wipes it.", required=False)


class Doodle(Command):
    """Asks for a sheet on the lobby's pad. One that you have is kept, unless it is full."""

    type = tag("doodle")


class Computers(Command):
    """The host seats or dismisses computer players between games, or sets their strength at any time."""

    type = tag("computers")
    count = whole("How many there are to be.", most=5, required=False)
    strength = choice(STRENGTHS, required=False)


class DeleteLine(Command):
    """The host deletes a chat line. An `erased` notice tells everyone which."""

    type = tag("delete_line")
    line = whole("Its `seq`.")


class Wipe(Command):
    """The host takes drawings or texts down for good. If the room is watching one being drawn, the turn ends."""

    type = tag("wipe")
    sheets = several(whole(), "Drawings, by their sheets.", validate=validate.Length(1, 12), required=False)
    pieces = several(whole(), "Drawings or texts, by their `id`.", validate=validate.Length(1, 12), required=False)


class Report(Command):
    """Reports the room to the operator."""

    type = tag("report")
    reason = text()


class UseWords(Command):
    """The host makes one of the server's word lists the room's own."""

    type = tag("use_words")
    list = text(longest=60)


class Admit(Command):
    """The host answers a claim on a disconnected seat."""

    type = tag("admit")
    claim = whole()
    allow = flag()


class AnswerKnocks(Command):
    """The host lets in, or turns away, some of those who wait at the door."""

    type = tag("answer_knocks")
    knocks = several(whole(), "Ids from `you.door.knocks`.", validate=validate.Length(1, 500))
    allow = flag()


class Relent(Command):
    """The host lets a removed name and browser join again."""

    type = tag("relent")
    bar = whole("An id from `you.door.bars`.")


class Rename(Command):
    """Changes your name between games. The host may change anyone's but the owner's, at any time."""

    type = tag("rename")
    name = Name(required=True)
    seat = whole("Your own, if left out.", required=False)


class Look(Command):
    """Between games, picks your face and colour."""

    type = tag("look")
    face = whole(most=34)
    colour = whole(most=11)


class Remove(Command):
    """The host removes a seat, whose token dies. Its name and browser are barred."""

    type = tag("remove")
    seat = whole()


class VoteOut(Command):
    """A player votes to remove a seat, or takes the vote back."""

    type = tag("vote_out")
    seat = whole()
    vote = flag()


class HandOver(Command):
    """The host, or the owner, makes a seat the host."""

    type = tag("hand_over")
    seat = whole()


class Skip(Command):
    """The host skips the turn."""

    type = tag("skip")
    step = whole()


class StopWaiting(Command):
    """The host has the game go on without those who are `awaited`."""

    type = tag("stop_waiting")
    step = whole()


class Pause(Command):
    """The host stops or restarts the game's clock. From `resumable` on, any player may restart it."""

    type = tag("pause")
    paused = flag()


class End(Command):
    """The host ends the game with the standings so far."""

    type = tag("end")


PLAIN_MESSAGES: tuple[type[Schema], ...] = (
    *(Hello, Ping, Typing, React),
    *(Say, Start, Setup, Lobby, ChangeRole, Queue, Swap, Leave, Heart, VoteOut),
    *(Options, UseWords, Admit, Remove, HandOver, Skip, StopWaiting, Pause, End),
    *(AnswerKnocks, Relent, Rename, Look),
    *(DeleteLine, Wipe, Report),
    *(Computers, Doodle),
)
