-- It was blank when its turn came to go on show, and does so if its ink still arrives.
ALTER TABLE pieces ADD COLUMN shows_late boolean NOT NULL DEFAULT false;
