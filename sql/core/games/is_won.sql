-- Whether the top score wins. A game that is played against a target may say that it does not.
CREATE FUNCTION is_won(game games) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce(hook_is_won(game.kind, game), true);
END
$$;
