CREATE FUNCTION exquisite_show_ends(game games) RETURNS bigint
LANGUAGE sql STABLE AS $$
    SELECT (exquisite_gallery(game) -> -1 -> 'until')::bigint
$$;
