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
