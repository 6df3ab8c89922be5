-- Whether there is something in an entry, handed in or not. A removed player's never counts.
CREATE FUNCTION telephone_counts(entry telephone_entries) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN entry.sheet IS NULL THEN entry.text IS NOT NULL ELSE NOT is_blank_sheet(entry.room_id, entry.sheet) END
        AND NOT EXISTS (SELECT FROM seats WHERE room_id = entry.room_id AND id = entry.author_id AND erased)
$$;
