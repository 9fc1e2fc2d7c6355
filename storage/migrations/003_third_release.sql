-- What else a player is called. `position` keeps the order in which his nicknames were taught.
CREATE TABLE nicknames (
    group_id INTEGER NOT NULL,
    player INTEGER NOT NULL,
    position INTEGER NOT NULL,
    nickname TEXT NOT NULL,
    PRIMARY KEY (group_id, player, position)
) WITHOUT ROWID;

-- A private chat finds the rounds in which its account is a player.
CREATE INDEX players_by_account ON players (user_id) WHERE user_id IS NOT NULL;

-- Tournaments become evenings. A list without an evening is a whole one by itself, which has no name and counts.
-- An evening at several tables is `running` until it is ended, also between its series. One at a single table never
-- is: it goes on while its list is open.
ALTER TABLE tournaments RENAME TO evenings;
ALTER TABLE evenings RENAME COLUMN closed TO running;
UPDATE evenings SET running = NOT running;
ALTER TABLE evenings ADD COLUMN name TEXT;
ALTER TABLE evenings ADD COLUMN counts_for_season INTEGER NOT NULL DEFAULT 1;
ALTER TABLE lists RENAME COLUMN tournament_id TO evening_id;
ALTER TABLE cash RENAME COLUMN tournament_id TO evening_id;

DROP INDEX tournaments_by_group;
DROP INDEX lists_by_tournament;
DROP INDEX cash_by_tournament;
CREATE INDEX evenings_by_group ON evenings (group_id, running);
CREATE INDEX lists_by_evening ON lists (evening_id) WHERE evening_id IS NOT NULL;
CREATE INDEX cash_by_evening ON cash (evening_id) WHERE evening_id IS NOT NULL;

-- Whether a player is a guest today. Who was one on a past evening stands in the seatings of its lists.
ALTER TABLE players ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;

-- The round's next date. One that was called off or replaced stays beside it, so that a tap can bring it back.
-- `day` and `time` are those of the chat's time zone.
CREATE TABLE meetings (
    group_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    time TEXT,
    note TEXT NOT NULL,
    thread_id INTEGER,
    announced_at INTEGER NOT NULL,
    called_off INTEGER NOT NULL DEFAULT 0,
    reminded INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (group_id, day)
) WITHOUT ROWID;
CREATE INDEX meetings_to_remind_of ON meetings (day) WHERE NOT called_off AND NOT reminded;

-- Who comes and who does not. Answering makes nobody a player, so some have only a name and perhaps an account.
CREATE TABLE attendance (
    group_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    coming INTEGER NOT NULL,
    player INTEGER,
    user_id INTEGER,
    is_guest INTEGER NOT NULL,
    PRIMARY KEY (group_id, day, position),
    FOREIGN KEY (group_id, day) REFERENCES meetings ON DELETE CASCADE
) WITHOUT ROWID;

-- A removed player's id is given out again, and his answer must not pass to the newcomer.
CREATE TRIGGER attendee_removed AFTER DELETE ON players BEGIN
    UPDATE attendance SET player = NULL, name = old.name WHERE group_id = old.group_id AND player = old.id;
END;
