-- Where a stand-in has drawn nothing, the part goes back to an earlier artist whose ink has come since.
CREATE FUNCTION exquisite_take_late_parts(game games, this_part integer) RETURNS void
LANGUAGE sql AS $$
    UPDATE exquisite_parts SET piece = late.id, artist_id = late.maker_id, stand_in = late.nth > 1
    FROM (
        SELECT id, maker_id, group_no, has_content(made) AS is_drawn, row_number() OVER (PARTITION BY group_no ORDER BY id) AS nth
        FROM game_pieces(game) AS made
        WHERE place = this_part
    ) AS late
    WHERE (room_id, figure, part) = (game.room_id, late.group_no, this_part)
        AND stand_in AND late.is_drawn AND NOT has_content(piece_by_id(room_id, piece))
$$;
