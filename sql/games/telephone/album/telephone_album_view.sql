-- After the last chain, its `entries` are the most-loved drawing and sentence. The earlier wins a tie.
CREATE FUNCTION telephone_album_view(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    state telephone_games := telephone_state(game);
BEGIN
    RETURN jsonb_build_object(
        'chain', CASE WHEN state.chain <= state.chains THEN state.chain END,
        'chains', state.chains,
        'unshown', (SELECT max(group_no) FROM game_pieces(game) WHERE number IS NOT NULL AND NOT blank) - state.chains,
        'length', (SELECT count(*) FROM telephone_chain_on_show(game, state)),
        'beat', state.beat,
        'held', state.held,
        'entries', CASE
            WHEN state.chain <= state.chains THEN ARRAY(
                SELECT telephone_shown_view(entry) FROM telephone_chain_on_show(game, state) AS entry
                WHERE shown ORDER BY number LIMIT state.beat
            )
            ELSE ARRAY(
                SELECT DISTINCT ON (sheet_id IS NULL) telephone_shown_view(entry)
                FROM game_hearts(game.room_id, game.first_step) AS loved, piece_by_id(game.room_id, loved.piece) AS entry
                ORDER BY sheet_id IS NULL, cardinality(seats) DESC, loved.number
            )
        END
    );
END
$$;
