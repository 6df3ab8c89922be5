-- The last entry of a chain that has something in it. A row of nulls if there is none.
CREATE FUNCTION telephone_last_entry(game games, chain integer) RETURNS pieces
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT entry FROM game_pieces(game) AS entry WHERE group_no = chain AND has_content(entry) ORDER BY id DESC LIMIT 1);
END
$$;
