"""The view: all that one seat may see."""

from marshmallow import Schema, fields

from parlour.api.schemas.commands import CHAT_MODES, ROLES, STRENGTHS
from parlour.api.schemas.fields import choice, flag, language_tag, mapping, moment, record, several, tag, text, whole


class Knock(Schema):
    id = whole()
    name = text("Null for a big screen.", allow_none=True)
    role = choice((*ROLES, "screen"))
    rude = flag("When the filter would stop this name. The host may still let it in.", required=False)


class Bar(Schema):
    id = whole()
    name = text("Null for a big screen.", allow_none=True)


class LimitMet(Schema):
    role = choice((*ROLES, "screen"))
    limit = whole()
    setting = text("The operator's setting that raises it.")


class Door(Schema):
    knocks = several(record(Knock), "Those who wait to be let in, in order of arrival.")
    bars = several(record(Bar), "The last 100 who were removed and are kept out, newest first.")
    limits_met = several(record(LimitMet), "The limits that turned someone away, and would again.")


class You(Schema):
    seat = whole()
    role = choice((*ROLES, "screen"))
    host = flag("You may use the host's commands.")
    stands_in = flag("As host for someone who is away, without the commands that cannot be undone.", required=False)
    may_end = flag("You may `skip` and `end`, as the host and most stand-ins may.", required=False)
    owner = flag()
    door = record(Door, "For the host alone.", required=False, allow_none=True)
    playing = flag("You take part in the game on show.")


class Named(Schema):
    id = whole()
    name = text()


class Standing(Named):
    face = whole("Null until picked.", required=False, allow_none=True)
    colour = whole("Null until picked.", required=False, allow_none=True)
    computer = flag("A computer player.", required=False)
    score = whole()
    place = whole("Equal scores share a place. Null outside a scored game, and once removed.", allow_none=True)


class Seat(Standing):
    role = choice(ROLES)
    connected = flag()
    gone = flag("Away for so long that the place is free.", required=False)
    lent = flag("Held by a claim, which carries none of its powers.", required=False)
    voter = flag("Counts in a vote to remove.", required=False)
    playing = flag("Takes part in the game on show.")
    wins = whole("Games won in this room.")
    claim = whole("Set while another device asks for this seat.", allow_none=True)
    voted_out_by = several(whole(), "The seats that vote to remove this one.")


class GameSetup(Schema):
    game = text()
    settings = mapping()
    computers = flag("Computer players would take part.", required=False)
    min_players = whole("How many it needs with these settings.")
    minutes = whole(
        "Between games, about how long it would take with those who are here. Null for no end.",
        required=False,
        allow_none=True,
    )


class PlayedGame(Schema):
    kind = text()
    summary = text("The key of its summary.")
    finished = moment()
    winners = several(text(), "Names.")


class PadSheet(Schema):
    id = whole("The sheet.")
    seat = whole("Its drawer.")
    most_bytes = whole("How much ink it holds when full.")


class Room(Schema):
    code = text()
    host = whole("The seat that acts as host now.")
    owner = whole()
    linked = flag("A standing link leads here.", required=False)
    locked = flag()
    auto_admit = flag()
    listed = flag()
    topic = text(allow_none=True)
    hide_code = flag()
    classroom = flag()
    host_admits = flag()
    host_starts = flag()
    votes = flag()
    chat = choice(CHAT_MODES)
    filtered = flag()
    dealt_names = flag()
    refereed = flag()
    referee = whole("The seat that sees the secret words and all chat.", allow_none=True)
    language = language_tag()
    computer_strength = choice(STRENGTHS, required=False)
    pad = flag("The lobby has a pad to doodle on.", required=False)
    doodles = several(record(PadSheet), "The sheets that make up the pad.", required=False)
    setup = record(GameSetup, "What `start` would start.")
    words = whole("The length of the room's own word list.")
    seats = several(record(Seat))
    queue = several(whole(), "The spectators who wait for a player's seat, in order.", required=False)
    screens = several(whole(), "The seat ids of the big screens.")
    removed = several(record(Named), "Players of the game on show who were removed from the room.")
    history = several(record(PlayedGame), "The last 100 games, oldest first.")


class Layer(Schema):
    """One of the sheets that lie under another. Each is painted on the picture so far, which a clear brings back."""

    sheet = whole("Absent if it was wiped.", required=False)
    torn = whole("After it is painted, this third of the picture is whitened: 0, 1 or 2 from the left.", required=False)


class Underlay(Schema):
    """The picture under a drawer's own sheet."""

    layers = several(record(Layer), "From the bottom up, unless it is torn.", required=False)
    torn = whole("The third that is torn away.", required=False)
    picture = text("The path of a PNG of what is left.", required=False)


class Piece(Schema):
    """A drawing or a text in a gallery."""

    id = whole("What `wipe` calls it.")
    number = whole("What `heart` calls it. Pieces that share a number are the strips of one picture.")
    group = whole("The round, chain or figure that it hangs in.", required=False)
    place = whole("Its place there.", required=False)
    seat = whole("Its maker. Absent for what came from a list.", required=False)
    caption = text("The word or the prompt that it was drawn for.", required=False)
    sheet = whole(required=False)
    width = whole("Absent for 1200.", required=False)
    height = whole("Absent for 800.", required=False)
    under = several(record(Layer), "What its sheet lies on, from the bottom up.", required=False)
    uploaded = flag("A picture took the place of its sheet.", required=False)
    blank = flag("Nothing was put in it.", required=False)
    down = flag("It was taken down.", required=False)
    text = text(required=False)


class Hearts(Schema):
    piece = whole("Its `number`.")
    seats = several(whole(), "Who gave it one.")


class Award(Schema):
    award = text("Its name, one of the game's own.")
    seats = several(whole(), "Who won it: up to three, if they tied.")
    figure = fields.Float(required=True, metadata={"description": "What they did, as a count or in seconds."})


class Awaited(Schema):
    seat = whole()
    until = moment("When the game goes on without them, unless the phase ends first.")


class GameFrame(Schema):
    """What every game's view has in common."""

    kind = text()
    phase = text()
    step = whole("Grows at each change of phase.")
    first_line = whole("Chat lines with a lower `seq` came before this game.", required=False)
    since = moment("When the phase began, pauses aside.")
    deadline = moment("When the phase ends. Null with no limit, and while paused.", allow_none=True)
    time_left = whole("While paused, the milliseconds that the phase still has.", allow_none=True)
    paused = choice(("too_few", "host"), allow_none=True)
    resumable = moment("From when any player may end the host's pause.", required=False, allow_none=True)
    awaited = several(record(Awaited), "Absent players whose work the game is waiting for.", required=False)
    paused_by = whole("The seat that paused it.", required=False, allow_none=True)
    gives_up = moment("When a game with too few players ends.", allow_none=True)
    sheet = whole("The sheet of ink that this seat follows.", allow_none=True)
    editions = mapping(
        "By id, a number for each sheet that was wiped or finished late. Fetch it again.", required=False
    )
    ending = choice(("played", "host", "too_few"), "Why it finished.", allow_none=True)
    summary = text("Once finished, the key of its summary.", allow_none=True)
    hearts = several(record(Hearts), "The pieces that have any.")
    pieces = several(record(Piece), "Once finished, what hangs in its gallery.", required=False)
    awards = several(record(Award), "Up to four, once finished.", required=False)
    show_ends = moment("When its closing show is over, if it has one.", allow_none=True, required=False)


class View(Schema):
    """Everything this seat may see. It replaces the last one."""

    type = tag("view")
    version = whole()
    now = moment("The server's time.")
    you = record(You)
    room = record(Room)
    game = record(GameFrame, allow_none=True)
