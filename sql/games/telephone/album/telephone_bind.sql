-- Makes the album of the entries that were kept, numbered with no gaps.
CREATE FUNCTION telephone_bind(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM telephone_entries WHERE room_id = game.room_id AND NOT kept;
    UPDATE telephone_entries AS entry SET chain = bound.chain, position = bound.position
    FROM (
        SELECT round, seat_id, dense_rank() OVER (ORDER BY chain) AS chain,
            row_number() OVER (PARTITION BY chain ORDER BY round) AS position
        FROM telephone_entries
        WHERE room_id = game.room_id
    ) AS bound
    WHERE (entry.room_id, entry.round, entry.seat_id) = (game.room_id, bound.round, bound.seat_id);
    UPDATE telephone_games
    SET chains = telephone_album_length((SELECT max(chain) FROM telephone_entries WHERE room_id = game.room_id), rounds)
    WHERE room_id = game.room_id;
END
$$;
