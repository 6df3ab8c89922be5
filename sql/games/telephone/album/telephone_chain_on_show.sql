-- The chain that the album is open at. It has no entries while the favourites are on.
CREATE FUNCTION telephone_chain_on_show(state telephone_games) RETURNS SETOF telephone_entries
LANGUAGE sql STABLE AS $$
    SELECT * FROM telephone_entries WHERE room_id = state.room_id AND chain = state.chain AND chain <= state.chains
$$;
