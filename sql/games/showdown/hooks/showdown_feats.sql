CREATE FUNCTION showdown_feats(game games) RETURNS SETOF feat
LANGUAGE sql STABLE AS $$
    SELECT award, maker_id, 1, 1, id
    FROM (VALUES ('champion', 1), ('finalist', 4)) AS awards (award, lowest), game_pieces(game)
    WHERE place <= lowest AND points > 0
    ORDER BY lowest
$$;
