-- The chain that the album is open at. It has no entries while the favourites are on.
CREATE FUNCTION telephone_chain_on_show(game games, state telephone_games) RETURNS SETOF pieces
LANGUAGE sql STABLE AS $$
    SELECT * FROM game_pieces(game)
    WHERE number BETWEEN 100 * state.chain AND 100 * state.chain + 99 AND NOT blank AND state.chain <= state.chains
$$;
