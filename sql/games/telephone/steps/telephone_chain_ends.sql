-- Of a chain's entries that have something in them: the `last`, and the `first`, which is the latest that began it
-- afresh. Either may be a row of nulls.
CREATE FUNCTION telephone_chain_ends(game games, mode jsonb, chain integer, OUT first pieces, OUT last pieces)
LANGUAGE plpgsql STABLE AS $$
BEGIN
    last := (SELECT entry FROM game_pieces(game) AS entry WHERE group_no = chain AND has_content(entry) ORDER BY id DESC LIMIT 1);
    first := (
        SELECT entry FROM game_pieces(game) AS entry
        WHERE group_no = chain AND has_content(entry) AND follows IS NULL AND (sheet_id IS NULL) = (mode ->> 'first' = 'write')
            AND (SELECT lies_on FROM sheets WHERE room_id = game.room_id AND id = entry.sheet_id) IS NULL
        ORDER BY id DESC
        LIMIT 1
    );
END
$$;
