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
