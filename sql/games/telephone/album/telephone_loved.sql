-- The entries that have hearts.
CREATE FUNCTION telephone_loved(game games) RETURNS TABLE (entry telephone_entries, author_id integer, hearts bigint)
LANGUAGE sql STABLE AS $$
    SELECT entry, author_id, given.hearts
    FROM telephone_entries AS entry
    JOIN (SELECT piece, count(*) AS hearts FROM hearts WHERE room_id = game.room_id GROUP BY piece) AS given
        ON piece = telephone_piece(entry)
    WHERE room_id = game.room_id
$$;
