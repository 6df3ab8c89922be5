-- Called for an absent artist whose part is still in hand as its step ends.
CREATE FUNCTION exquisite_tell_artist(game games, held exquisite_parts) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF exquisite_is_drawn(game, held) THEN
        PERFORM tell_player(
            game.room_id, held.artist_id, 'part_handed_in', 'Your part was handed in as it was while you were away.'
        );
    ELSE
        PERFORM tell_player(
            game.room_id, held.artist_id, 'part_passed_on', 'Your part went to someone else while you were away.'
        );
    END IF;
END
$$;
