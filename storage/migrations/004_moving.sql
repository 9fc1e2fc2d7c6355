-- What comes with a whole round goes again when its import is taken back. `way_back` says how to restore the rest.
ALTER TABLE evenings ADD COLUMN import_id INTEGER REFERENCES imports ON DELETE CASCADE;
ALTER TABLE closed_seasons ADD COLUMN import_id INTEGER REFERENCES imports ON DELETE CASCADE;
ALTER TABLE imports ADD COLUMN way_back TEXT;

-- A list that the round played with the bot before it moved here is as much its own as one played in this chat.
ALTER TABLE lists ADD COLUMN moved_in INTEGER NOT NULL DEFAULT 0;
