-- The prompt is one that someone wrote and no round has had, or else from the list. Sheets and pieces are numbered in
-- the artists' order, so that is shuffled, or a number would name its artist.
CREATE FUNCTION showdown_begin_drawing(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    artists integer[] := ARRAY(SELECT id FROM expected_players(room) ORDER BY dice());
    source text := CASE WHEN has_computers(game) THEN 'things' ELSE game.settings ->> 'own_words' END;
    state showdown_games;
BEGIN
    PERFORM collect_tasks(room);
    SELECT id INTO state.prompt FROM game_pieces(game) WHERE group_no IS NULL AND text IS NOT NULL ORDER BY dice() LIMIT 1;
    state.prompt := coalesce(state.prompt, add_piece(room, NULL, draw_word(game, source, NULL, '{}')));
    UPDATE showdown_games SET prompt = state.prompt WHERE room_id = room RETURNING * INTO state;
    UPDATE pieces SET group_no = state.round WHERE room_id = room AND id = state.prompt;
    PERFORM give_tasks(
        room, artists, 'draw',
        array_fill(state.round, ARRAY[cardinality(artists)]), array_fill(state.prompt, ARRAY[cardinality(artists)])
    );
    PERFORM enter_phase(room, 'drawing', (game.settings ->> 'seconds')::integer);
END
$$;
