-- Earlier rounds are judged again too: an entry may since have been wiped, or its ink have come late.
CREATE FUNCTION telephone_collect(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM telephone_end_looks(game, NULL);
    PERFORM close_sheets(game.room_id);
    UPDATE telephone_entries AS entry SET kept = NOT kept WHERE room_id = game.room_id AND kept <> telephone_counts(entry);
END
$$;
