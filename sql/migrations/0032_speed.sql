-- Every command finds its seat by its connection.
-- squawk-ignore require-concurrent-index-creation
CREATE INDEX connections_id ON connections (room_id, id);

-- The deadlines of rooms in which someone is waiting go first.
ALTER TABLE rooms ADD COLUMN has_sockets boolean NOT NULL DEFAULT true;
-- squawk-ignore require-concurrent-index-creation
CREATE INDEX rooms_due_with_sockets ON rooms (due_at) WHERE due_at IS NOT NULL AND has_sockets;
