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

-- How much of a series a player's deals make up, in the parts of `skat.sheet.series_parts`. Every list is scored anew.
DELETE FROM results;
ALTER TABLE results ADD COLUMN series_parts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE year_results ADD COLUMN series_parts INTEGER NOT NULL DEFAULT 0;

DROP TRIGGER result_added;
CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    INSERT INTO year_results
    VALUES (new.group_id, new.year, new.player_id, new.scoring, 1, new.total, new.total * (new.deals > 0),
            new.won, new.lost, new.deals, new.owed, new.to_kitty, new.series_parts)
    ON CONFLICT (group_id, year, player_id, scoring) DO UPDATE
    SET lists = lists + 1, total = total + excluded.total, rated = rated + excluded.rated,
        won = won + excluded.won, lost = lost + excluded.lost, deals = deals + excluded.deals,
        owed = owed + excluded.owed, to_kitty = to_kitty + excluded.to_kitty,
        series_parts = series_parts + excluded.series_parts;
END;

CREATE TRIGGER series_parts_removed BEFORE DELETE ON results BEGIN
    UPDATE year_results SET series_parts = series_parts - old.series_parts
    WHERE (group_id, year, player_id, scoring) = (old.group_id, old.year, old.player_id, old.scoring);
END;

-- A closed season keeps its days, its rules, its lists, and who was a guest on them. Its table follows from those.
CREATE TABLE closed_seasons (
    id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL,
    title TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (group_id, title)
);

CREATE TABLE closed_season_lists (
    season_id INTEGER NOT NULL REFERENCES closed_seasons ON DELETE CASCADE,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    group_id INTEGER NOT NULL,
    PRIMARY KEY (season_id, list_id)
) WITHOUT ROWID;
CREATE INDEX closed_seasons_by_list ON closed_season_lists (list_id);

-- By list, so that a guest's evenings stay out even if he is merged with a member.
CREATE TABLE closed_season_guests (
    season_id INTEGER NOT NULL,
    list_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    PRIMARY KEY (season_id, list_id, player_id),
    FOREIGN KEY (season_id, list_id) REFERENCES closed_season_lists ON DELETE CASCADE
) WITHOUT ROWID;

-- The rules as they were before the last day on which the season's were changed. A past season can be closed by them.
CREATE TABLE former_rules (
    group_id INTEGER PRIMARY KEY,
    changed_on TEXT NOT NULL,
    rules TEXT NOT NULL
);

-- Who was last named as champion, so that a correction can tell if it has changed that.
CREATE TABLE named_champions (
    season_id INTEGER NOT NULL REFERENCES closed_seasons ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    PRIMARY KEY (season_id, player_id)
) WITHOUT ROWID;

-- What comes with a whole round goes again when its import is taken back. `way_back` says how to restore the rest.
ALTER TABLE evenings ADD COLUMN import_id INTEGER REFERENCES imports ON DELETE CASCADE;
ALTER TABLE closed_seasons ADD COLUMN import_id INTEGER REFERENCES imports ON DELETE CASCADE;
ALTER TABLE imports ADD COLUMN way_back TEXT;

-- A list that the round played with the bot before it moved here is as much its own as one played in this chat.
ALTER TABLE lists ADD COLUMN moved_in INTEGER NOT NULL DEFAULT 0;
