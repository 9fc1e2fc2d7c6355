-- The messages whose buttons will have to go: a keypad's when its token is replaced, and any other's once `life`
-- new keypads have followed it.
CREATE TABLE buttoned_messages (
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    list_id INTEGER,
    token TEXT,
    life INTEGER,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;
INSERT INTO buttoned_messages
SELECT chat_id, message_id, list_id, token, NULL FROM keypads WHERE message_id IS NOT NULL;
UPDATE keypads SET draft = NULL;
ALTER TABLE keypads DROP COLUMN chat_id;
ALTER TABLE keypads DROP COLUMN message_id;

ALTER TABLE tournaments ADD COLUMN topic INTEGER;

ALTER TABLE exchanges ADD COLUMN asked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX exchanges_by_chat ON exchanges (chat_id, answer_id);

-- Open questions lapse with their buttons. A typed answer to one is told so.
UPDATE exchanges SET asked = 1 WHERE 'question:' || origin IN (SELECT key FROM notes);
DELETE FROM notes WHERE key GLOB 'question:*' OR key = 'noted';

UPDATE inbox
SET incoming = json_remove(json_set(incoming, '$.replies_to_bot',
                                    json(iif(json_extract(incoming, '$.quoted_answer') IS NULL, 'false', 'true'))),
                           '$.quoted_answer'),
    response = json_remove(response, '$.stale_keypads')
WHERE json_valid(incoming);

-- The two offices are players' ids.
ALTER TABLE groups ADD COLUMN treasurer INTEGER;
ALTER TABLE groups ADD COLUMN director INTEGER;
ALTER TABLE groups ADD COLUMN follows_season INTEGER NOT NULL DEFAULT 0;

-- The cash book. Player 0 is the kitty. An entry is never changed, only struck.
CREATE TABLE cash (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    kind TEXT NOT NULL,
    cents INTEGER NOT NULL,
    player INTEGER NOT NULL,
    payee INTEGER NOT NULL,
    reason TEXT NOT NULL,
    author_id INTEGER NOT NULL,
    author TEXT NOT NULL,
    at INTEGER NOT NULL,
    origin TEXT,
    import_id INTEGER REFERENCES imports ON DELETE CASCADE,
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    struck_by TEXT,
    struck_at INTEGER
);
CREATE INDEX cash_by_group ON cash (group_id);
CREATE INDEX cash_by_day ON cash (group_id, day);
CREATE INDEX cash_sums ON cash (group_id, kind, player, payee, day, cents, struck_at) WHERE struck_at IS NULL;
CREATE INDEX cash_by_origin ON cash (origin) WHERE origin IS NOT NULL;
CREATE INDEX cash_by_import ON cash (import_id) WHERE import_id IS NOT NULL;
CREATE INDEX cash_by_tournament ON cash (tournament_id) WHERE tournament_id IS NOT NULL;

-- Payments were entries of a list. One that came with an import has no origin, and keeps its list's day.
INSERT INTO cash (group_id, day, kind, cents, player, payee, reason, author_id, author, at, origin, import_id,
                  struck_by, struck_at)
SELECT group_id, iif(origin IS NULL, day, date(at, 'unixepoch')), 'Zahlung', json_extract(data, '$.cents'),
       json_extract(data, '$.player'), json_extract(data, '$.payee'), '', author_id, author, at, origin,
       iif(origin IS NULL, import_id, NULL),
       iif(struck, coalesce((SELECT author FROM changes WHERE entry_id = entries.id ORDER BY id DESC), author), NULL),
       iif(struck, coalesce((SELECT max(at) FROM changes WHERE entry_id = entries.id), at), NULL)
FROM entries JOIN lists ON lists.id = list_id WHERE kind = 'payment' ORDER BY entries.id;
DELETE FROM changes WHERE kind = 'payment';
DELETE FROM entries WHERE kind = 'payment';

-- The results are derived anew at the next start. `owed` is now what the list brought a player in cents, and
-- `to_kitty` the part of it that he owes the kitty. `dues` come on top, on his first list of the day that has any.
DELETE FROM results;
ALTER TABLE results ADD COLUMN to_kitty INTEGER;
ALTER TABLE results ADD COLUMN dues INTEGER;
ALTER TABLE results ADD COLUMN day TEXT;
CREATE INDEX results_by_day ON results (group_id, day);
CREATE INDEX results_with_dues ON results (group_id, player_id, day, dues) WHERE dues IS NOT NULL;
ALTER TABLE year_results ADD COLUMN to_kitty INTEGER;

DROP TRIGGER result_added;
CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    INSERT INTO year_results
    VALUES (new.group_id, new.year, new.player_id, new.scoring,
            1, new.total, new.total * (new.deals > 0), new.won, new.lost, new.deals, new.owed, new.to_kitty)
    ON CONFLICT (group_id, year, player_id, scoring) DO UPDATE
    SET lists = lists + 1, total = total + excluded.total, rated = rated + excluded.rated,
        won = won + excluded.won, lost = lost + excluded.lost, deals = deals + excluded.deals,
        owed = owed + excluded.owed, to_kitty = to_kitty + excluded.to_kitty;
END;

CREATE TRIGGER kitty_share_removed BEFORE DELETE ON results BEGIN
    UPDATE year_results SET to_kitty = to_kitty - old.to_kitty
    WHERE (group_id, year, player_id, scoring) = (old.group_id, old.year, old.player_id, old.scoring);
END;

-- Until an import is finished, its lists belong to group 0.
ALTER TABLE imports ADD COLUMN finished INTEGER NOT NULL DEFAULT 1;

-- Groups that are erased, but may still be in the backups or the write-ahead log. A backup that holds the same row was
-- made afterwards.
CREATE TABLE erasures (group_id INTEGER PRIMARY KEY, mark INTEGER NOT NULL);
