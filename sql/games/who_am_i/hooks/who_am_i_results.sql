-- A row for each player: their character, whether they found it, and as the round the turns that they took.
CREATE FUNCTION who_am_i_results(game games) RETURNS SETOF result_row
LANGUAGE sql STABLE AS $$
    SELECT
        seat_id,
        (SELECT count(kind) FROM who_am_i_turns WHERE room_id = game.room_id AND seat_id = note.seat_id)::integer,
        quote(piece), place IS NOT NULL, NULL::real, score, NULL::integer
    FROM who_am_i_notes AS note JOIN game_players USING (room_id, seat_id)
    WHERE room_id = game.room_id
$$;
