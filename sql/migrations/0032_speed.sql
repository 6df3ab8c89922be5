-- Every command finds its seat by its connection.
-- squawk-ignore require-concurrent-index-creation
CREATE INDEX connections_id ON connections (room_id, id);

-- The deadlines of rooms in which someone is waiting go first.
ALTER TABLE rooms ADD COLUMN has_sockets boolean NOT NULL DEFAULT true;
-- squawk-ignore require-concurrent-index-creation
CREATE INDEX rooms_due_with_sockets ON rooms (due_at) WHERE due_at IS NOT NULL AND has_sockets;

-- A line holds the id of the command that said it, the answer to that, and the sheet at which it was a wrong guess.
ALTER TABLE chat_lines ADD COLUMN command_id text, ADD COLUMN answer jsonb, ADD COLUMN missed_sheet integer;
UPDATE chat_lines SET missed_sheet = turn.sheet
FROM sketch_misses AS miss JOIN sketch_rounds AS turn ON (turn.room_id, turn.number) = (miss.room_id, miss.round)
WHERE (chat_lines.room_id, chat_lines.seq) = (miss.room_id, miss.seq);
DROP TABLE sketch_misses;
-- squawk-ignore require-concurrent-index-creation
CREATE UNIQUE INDEX chat_lines_command ON chat_lines (room_id, seat_id, command_id) WHERE command_id IS NOT NULL;
-- squawk-ignore require-concurrent-index-creation
CREATE INDEX chat_lines_missed ON chat_lines (room_id, missed_sheet) WHERE missed_sheet IS NOT NULL;
