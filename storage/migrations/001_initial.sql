-- A group's id is the id that its chat had first. Times are Unix seconds.
CREATE TABLE groups (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    timezone TEXT NOT NULL
);

-- The id that a group's chat got as a supergroup.
CREATE TABLE moved_chats (
    chat_id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL
);

-- Ids count from 1 within each group.
CREATE TABLE players (
    group_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    user_id INTEGER,
    username TEXT,
    retired INTEGER NOT NULL,
    PRIMARY KEY (group_id, id)
) WITHOUT ROWID;

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tournaments_by_group ON tournaments (group_id, closed);

CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    file_name TEXT NOT NULL
);

CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    touched_at INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    series INTEGER,
    table_number INTEGER,
    import_id INTEGER REFERENCES imports ON DELETE CASCADE,
    fingerprint TEXT -- of an imported list, as it came in
);
CREATE INDEX lists_by_day ON lists (group_id, day);
CREATE INDEX lists_open ON lists (group_id, closed, day);
CREATE INDEX lists_by_tournament ON lists (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX lists_by_import ON lists (import_id) WHERE import_id IS NOT NULL;

-- `origin` names the message or tap that made the entry.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,
    struck INTEGER NOT NULL DEFAULT 0,
    origin TEXT,
    author_id INTEGER NOT NULL,
    author TEXT NOT NULL,
    at INTEGER NOT NULL
);
CREATE INDEX entries_in_order ON entries (list_id, position);
CREATE INDEX entries_by_origin ON entries (origin) WHERE origin IS NOT NULL;

-- Who corrected, struck or restored an entry, and what it was before.
CREATE TABLE changes (
    id INTEGER PRIMARY KEY,
    entry_id INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    action TEXT NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,
    origin TEXT,
    author_id INTEGER NOT NULL,
    author TEXT NOT NULL,
    at INTEGER NOT NULL
);
CREATE INDEX changes_by_entry ON changes (entry_id);
CREATE INDEX changes_by_origin ON changes (origin);

-- Derived from the entries whenever a list changes, and at start for lists that have none.
-- `owed` is the balance after payments, in cents.
CREATE TABLE results (
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    year INTEGER NOT NULL,
    scoring TEXT NOT NULL,
    total INTEGER NOT NULL,
    points INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    deals INTEGER NOT NULL,
    owed INTEGER NOT NULL,
    PRIMARY KEY (list_id, player_id)
) WITHOUT ROWID;

-- The sums of `results`, so that years of standings cost no more than one evening's.
-- `rated` is the total of those lists whose number of deals is known.
CREATE TABLE year_results (
    group_id INTEGER NOT NULL,
    year INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    scoring TEXT NOT NULL,
    lists INTEGER NOT NULL,
    total INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    deals INTEGER NOT NULL,
    owed INTEGER NOT NULL,
    PRIMARY KEY (group_id, year, player_id, scoring)
) WITHOUT ROWID;

CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    INSERT INTO year_results
    VALUES (new.group_id, new.year, new.player_id, new.scoring,
            1, new.total, new.total * (new.deals > 0), new.won, new.lost, new.deals, new.owed)
    ON CONFLICT (group_id, year, player_id, scoring) DO UPDATE
    SET lists = lists + 1, total = total + excluded.total, rated = rated + excluded.rated,
        won = won + excluded.won, lost = lost + excluded.lost, deals = deals + excluded.deals,
        owed = owed + excluded.owed;
END;

CREATE TRIGGER result_removed AFTER DELETE ON results BEGIN
    UPDATE year_results
    SET lists = lists - 1, total = total - old.total, rated = rated - old.total * (old.deals > 0),
        won = won - old.won, lost = lost - old.lost, deals = deals - old.deals, owed = owed - old.owed
    WHERE (group_id, year, player_id, scoring) = (old.group_id, old.year, old.player_id, old.scoring);
    DELETE FROM year_results
    WHERE (group_id, year, player_id, scoring) = (old.group_id, old.year, old.player_id, old.scoring)
      AND lists = 0;
END;

-- The one keypad of a list that takes taps. Its message is known only once it is sent.
CREATE TABLE keypads (
    list_id INTEGER PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    token TEXT NOT NULL,
    chat_id INTEGER NOT NULL,
    message_id INTEGER,
    draft TEXT
);

-- A private chat that keeps the list of a tournament table.
CREATE TABLE desks (
    chat_id INTEGER PRIMARY KEY,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE
);
CREATE INDEX desks_by_list ON desks (list_id);

-- Which answer belongs to which command. `settled` means that the command changed something.
CREATE TABLE exchanges (
    origin TEXT PRIMARY KEY,
    group_id INTEGER NOT NULL,
    chat_id INTEGER NOT NULL,
    answer_id INTEGER,
    digest INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX exchanges_by_answer ON exchanges (group_id, answer_id);

-- Short-lived: open questions, the noted bid, a tournament's sign-ups.
CREATE TABLE notes (
    group_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (group_id, key)
) WITHOUT ROWID;

-- An update is open while `incoming` is set, and has taken effect once `response` is.
-- After its answer only the key stays, to recognise a redelivery.
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    received_at INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    incoming TEXT,
    response TEXT
);
CREATE INDEX inbox_open ON inbox (id) WHERE incoming IS NOT NULL;
