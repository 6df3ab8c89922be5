-- No side draws twice running while another could, or after its last turn. In `random` order, one that is owed more
-- turns than all the rest goes first, or they would not fit. Teams go in order, and so do a team's members.
-- In `seated` order, which a gateway may set, the pen starts with the first seat and goes round the table.
-- In a sprint the host takes the pen, or else another person, and keeps it.
CREATE FUNCTION sketch_next_drawer(game games, last_drawer integer) RETURNS integer
LANGUAGE plpgsql AS $$
DECLARE
    rule text := CASE WHEN sketch_team_count(game) > 1 THEN 'teams' ELSE game.settings ->> 'order' END;
    last_side integer := sketch_side_of(game, last_drawer);
    next_side integer;
BEGIN
    IF (game.settings -> 'sprint')::boolean THEN
        RETURN (
            SELECT id FROM connected_players(game.room_id)
            ORDER BY computer, id IS DISTINCT FROM coalesce(last_drawer, (SELECT host_id FROM rooms WHERE id = game.room_id)), id
            LIMIT 1
        );
    END IF;
    SELECT side INTO STRICT next_side FROM sketch_turns(game)
    ORDER BY
        side IS NOT DISTINCT FROM last_side,
        owed = 0,
        CASE WHEN rule = 'seated' THEN (side < coalesce(last_side, 0), side) END,
        CASE WHEN rule IN ('fair', 'teams') THEN taken END,
        CASE WHEN rule = 'teams' THEN side END,
        2 * owed <= sum(owed) OVER (),
        dice()
    LIMIT 1;
    IF rule <> 'teams' THEN
        RETURN next_side;
    END IF;
    RETURN (
        SELECT seat_id FROM sketch_present(game) WHERE team = next_side
        ORDER BY (SELECT max(number) FROM sketch_rounds WHERE room_id = game.room_id AND drawer_id = seat_id) NULLS FIRST, dice()
        LIMIT 1
    );
END
$$;
