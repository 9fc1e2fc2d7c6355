-- Whether a player is a guest today. Who was one on a past evening stands in the seatings of its lists.
ALTER TABLE players ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;
