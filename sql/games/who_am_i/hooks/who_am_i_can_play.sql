-- Play needs someone to ask and someone to answer. A game that is decided needs nobody to reach its end.
CREATE FUNCTION who_am_i_can_play(game games) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN who_am_i_is_over(game) OR (
        (SELECT count(*) FROM connected_players(game.room_id)) >= 2
        AND EXISTS (SELECT FROM who_am_i_seekers(game) WHERE connected)
    );
END
$$;
