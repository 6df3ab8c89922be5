CREATE FUNCTION hearts_view(room bigint, first integer) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN to_jsonb(ARRAY(
        SELECT jsonb_build_object('piece', number, 'seats', seats) FROM game_hearts(room, first) ORDER BY number
    ));
END
$$;
