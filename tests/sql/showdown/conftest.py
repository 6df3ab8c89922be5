import pytest

from tests.support.ink import stroke


class Showdown:
    def __init__(self, table):
        self.table = table

    def start(self, players=3, spectators=0, options=None, **settings):
        self.seats = self.table.room(players, spectators)
        self.host, self.players = self.seats[0], self.seats[:players]
        if options:
            self.host.send("options", **options)
        self.host.start("showdown", **settings)
        return self.seats

    def draw(self, *artists):
        """These draw, by default all, and the rest hand in nothing. Returns each artist's piece."""
        held = "SELECT seat_id, piece, sheet_id FROM tasks JOIN pieces ON id = piece AND pieces.room_id = tasks.room_id"
        tasks = {seat: rest for seat, *rest in self.table.sql(f"{held} WHERE tasks.room_id = %s", self.host.room)}
        for seat in artists or self.players:
            seat.draw([stroke((100, 100), (300, 200))], sheet=tasks[seat.id][1])
        self.skip()
        return {seat: tasks[seat.id][0] for seat in artists or self.players}

    def skip(self):
        self.host.send("skip", step=self.host.step)

    def judge(self, seat, better=min):
        """Returns the pairs that the seat was offered."""
        pairs, step = [], seat.step
        while seat.step == step and (pair := [each.piece for each in seat.game.offered]):
            seat.move("pick", piece=better(pair))
            pairs.append(pair)
        return pairs

    def finalists(self):
        return {each.piece: (each.place, each.percent, each.points) for each in self.host.game.finalists}


@pytest.fixture
def showdown(table):
    return Showdown(table)
