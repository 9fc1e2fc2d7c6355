-- What else a player is called. `position` keeps the order in which his nicknames were taught.
CREATE TABLE nicknames (
    group_id INTEGER NOT NULL,
    player INTEGER NOT NULL,
    position INTEGER NOT NULL,
    nickname TEXT NOT NULL,
    PRIMARY KEY (group_id, player, position)
) WITHOUT ROWID;
