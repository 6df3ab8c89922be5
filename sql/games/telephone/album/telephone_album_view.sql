-- After the last chain, its `entries` are the most-loved drawing and sentence. The earlier wins a tie.
CREATE FUNCTION telephone_album_view(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    state telephone_games := telephone_state(game);
BEGIN
    RETURN jsonb_build_object(
        'chain', CASE WHEN state.chain <= state.chains THEN state.chain END,
        'chains', state.chains,
        'unshown', (SELECT max(chain) FROM telephone_entries WHERE room_id = game.room_id) - state.chains,
        'length', (SELECT count(*) FROM telephone_chain_on_show(state)),
        'beat', state.beat,
        'held', state.held,
        'entries', ARRAY(
            SELECT telephone_entry_view(entry) || jsonb_build_object('piece', telephone_piece(entry))
            FROM (
                SELECT entry, position AS turn FROM telephone_chain_on_show(state) AS entry WHERE shown
                UNION ALL
                (
                    SELECT DISTINCT ON (1 + ((entry).sheet IS NULL)::integer) entry, 1 + ((entry).sheet IS NULL)::integer
                    FROM telephone_loved(game)
                    WHERE state.chain > state.chains
                    ORDER BY 1 + ((entry).sheet IS NULL)::integer, hearts DESC, telephone_piece(entry)
                )
            ) AS on_show
            ORDER BY turn
        )
    );
END
$$;
