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
