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
