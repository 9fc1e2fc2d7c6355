BEGIN TRANSACTION;
CREATE TABLE buttoned_messages (
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    list_id INTEGER,
    token TEXT,
    life INTEGER,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;
INSERT INTO "buttoned_messages" VALUES(-100,1798514895382821,NULL,NULL,2);
INSERT INTO "buttoned_messages" VALUES(-100,1798514895382830,NULL,NULL,2);
INSERT INTO "buttoned_messages" VALUES(-100,1798514895382836,3,'49ecfa',NULL);
INSERT INTO "buttoned_messages" VALUES(-100,1798514895382839,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798514895382845,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798514895382848,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798514895382851,NULL,NULL,5);
INSERT INTO "buttoned_messages" VALUES(-100,1798514895382854,NULL,NULL,3);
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
INSERT INTO "cash" VALUES(1,-100,'2026-03-20','Startgeld',1000,1,0,'',2171474315,'Anna',1774034800,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(2,-100,'2026-03-20','Startgeld',1000,2,0,'',2171474315,'Anna',1774034800,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(3,-100,'2026-03-20','Startgeld',1000,3,0,'',2171474315,'Anna',1774034800,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(4,-100,'2026-03-20','Startgeld',1000,4,0,'',2171474315,'Anna',1774034800,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(5,-100,'2026-03-20','Startgeld',1000,5,0,'',2171474315,'Anna',1774034800,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(6,-100,'2026-03-20','Startgeld',1000,6,0,'',2171474315,'Anna',1774034800,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(7,-100,'2026-03-20','Zahlung',500,6,0,'',2171474315,'Anna',1774034800,'-100:1798514895382837',NULL,NULL,NULL,NULL);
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
CREATE TABLE desks (
    chat_id INTEGER PRIMARY KEY,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE
);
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
INSERT INTO "entries" VALUES(1,1,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":50,"fee_from_fourth":0,"beitrag":100,"passgeld":0,"aufrunden":0,"startgeld":1000,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"summe","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-100:1798514895382822',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(2,1,1,'seating','{"seats":[1,2,3]}',0,'-100:1798514895382822',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(3,2,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":50,"fee_from_fourth":0,"beitrag":100,"passgeld":0,"aufrunden":0,"startgeld":1000,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"summe","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-100:1798514895382822',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(4,2,1,'seating','{"seats":[4,5,6]}',0,'-100:1798514895382822',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(5,1,2,'trump','{"game":{"trump":"Grand","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[1],"seats":[1,2,3],"dealer":1}',0,'-100:1798514895382825',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(6,1,3,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":false,"bid":null,"call":0,"bock":false},"players":[2],"seats":[1,2,3],"dealer":2}',0,'-100:1798514895382825',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(7,1,4,'trump','{"game":{"trump":"Karo","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[3],"seats":[1,2,3],"dealer":3}',0,'-100:1798514895382825',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(8,2,2,'paper','{"player":4,"points":96,"won":1,"lost":0}',0,'-100:1798514895382828',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(9,2,3,'paper','{"player":5,"points":20,"won":1,"lost":0}',0,'-100:1798514895382828',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(10,2,4,'paper','{"player":6,"points":-46,"won":0,"lost":1}',0,'-100:1798514895382828',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(11,3,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":50,"fee_from_fourth":0,"beitrag":100,"passgeld":0,"aufrunden":0,"startgeld":1000,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"summe","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-100:1798514895382831',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(12,3,1,'seating','{"seats":[1,4,5]}',0,'-100:1798514895382831',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(13,4,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":50,"fee_from_fourth":0,"beitrag":100,"passgeld":0,"aufrunden":0,"startgeld":1000,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"summe","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-100:1798514895382831',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(14,4,1,'seating','{"seats":[2,3,6]}',0,'-100:1798514895382831',2171474315,'Anna',1774034800);
INSERT INTO "entries" VALUES(15,3,2,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[5],"seats":[1,4,5],"dealer":1}',0,'-100:1798514895382834',2171474315,'Anna',1774034800);
CREATE TABLE erasures (group_id INTEGER PRIMARY KEY, mark INTEGER NOT NULL);
CREATE TABLE exchanges (
    origin TEXT PRIMARY KEY,
    group_id INTEGER NOT NULL,
    chat_id INTEGER NOT NULL,
    answer_id INTEGER,
    digest INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    at INTEGER NOT NULL
, asked INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "exchanges" VALUES('-100:1798514895382819',-100,-100,1798514895382821,1277868926,1,1774034800,0);
INSERT INTO "exchanges" VALUES('-100:1798514895382822',-100,-100,1798514895382824,939502663,1,1774034800,0);
INSERT INTO "exchanges" VALUES('-100:1798514895382825',-100,-100,1798514895382827,3523386453,1,1774034800,0);
INSERT INTO "exchanges" VALUES('-100:1798514895382828',-100,-100,1798514895382830,3161934343,1,1774034800,0);
INSERT INTO "exchanges" VALUES('-100:1798514895382831',-100,-100,1798514895382833,97437547,1,1774034800,0);
INSERT INTO "exchanges" VALUES('-100:1798514895382834',-100,-100,1798514895382836,3798082456,1,1774034800,0);
INSERT INTO "exchanges" VALUES('-100:1798514895382837',-100,-100,1798514895382839,3141944577,1,1774034800,0);
INSERT INTO "exchanges" VALUES('-100:1798514895382840',-100,-100,1798514895382842,3852728811,0,1774034800,0);
INSERT INTO "exchanges" VALUES('-100:1798514895382843',-100,-100,1798514895382845,1161669009,0,1774034800,0);
INSERT INTO "exchanges" VALUES('-100:1798514895382846',-100,-100,1798514895382848,595707393,0,1774034800,0);
INSERT INTO "exchanges" VALUES('-100:1798514895382849',-100,-100,1798514895382851,733897159,0,1774034800,1);
INSERT INTO "exchanges" VALUES('-100:1798514895382852',-100,-100,1798514895382854,3890674167,0,1774034800,0);
CREATE TABLE groups (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    timezone TEXT NOT NULL
, treasurer INTEGER, director INTEGER, follows_season INTEGER NOT NULL DEFAULT 0);
INSERT INTO "groups" VALUES(-100,'{"scoring":"liste","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":true,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":50,"fee_from_fourth":0,"beitrag":100,"passgeld":0,"aufrunden":0,"startgeld":1000,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"summe","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}','Europe/Berlin',NULL,NULL,0);
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    file_name TEXT NOT NULL
, finished INTEGER NOT NULL DEFAULT 1);
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    received_at INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    incoming TEXT,
    response TEXT
);
INSERT INTO "inbox" VALUES(1,'1798514895382820:1798514895382819',1798514895,0,NULL,NULL);
INSERT INTO "inbox" VALUES(2,'1798514895382823:1798514895382822',1798514895,0,NULL,NULL);
INSERT INTO "inbox" VALUES(3,'1798514895382826:1798514895382825',1798514895,0,NULL,NULL);
INSERT INTO "inbox" VALUES(4,'1798514895382829:1798514895382828',1798514895,0,NULL,NULL);
INSERT INTO "inbox" VALUES(5,'1798514895382832:1798514895382831',1798514895,0,NULL,NULL);
INSERT INTO "inbox" VALUES(6,'1798514895382835:1798514895382834',1798514895,0,NULL,NULL);
INSERT INTO "inbox" VALUES(7,'1798514895382838:1798514895382837',1798514895,0,NULL,NULL);
INSERT INTO "inbox" VALUES(8,'1798514895382841:1798514895382840',1798514895,0,NULL,NULL);
INSERT INTO "inbox" VALUES(9,'1798514895382844:1798514895382843',1798514895,0,NULL,NULL);
INSERT INTO "inbox" VALUES(10,'1798514895382847:1798514895382846',1798514895,0,NULL,NULL);
INSERT INTO "inbox" VALUES(11,'1798514895382850:1798514895382849',1798514895,0,NULL,NULL);
INSERT INTO "inbox" VALUES(12,'1798514895382853:1798514895382852',1798514895,0,NULL,NULL);
INSERT INTO "inbox" VALUES(13,'9001:9000',1774034800,0,'{"kind":"message","chat_id":-100,"sender":{"id":7,"name":"Wirt","username":null,"anonymous":false},"at":1774034800,"text":"/s Gerd Kreuz mit 2","message_id":9000,"thread_id":null,"query_id":null,"reply_to":null,"replies_to_bot":false,"document":null,"mentions":{},"edited_at":null,"unanswered":[]}',NULL);
CREATE TABLE keypads (
    list_id INTEGER PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    token TEXT NOT NULL,
    draft TEXT
);
INSERT INTO "keypads" VALUES(3,'49ecfa',NULL);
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
INSERT INTO "lists" VALUES(1,-100,'2026-03-20',1774034800,1,3,1,1,1,NULL,NULL);
INSERT INTO "lists" VALUES(2,-100,'2026-03-20',1774034800,1,3,1,1,2,NULL,NULL);
INSERT INTO "lists" VALUES(3,-100,'2026-03-20',1774034800,0,2,1,2,1,NULL,NULL);
INSERT INTO "lists" VALUES(4,-100,'2026-03-20',1774034800,0,1,1,2,2,NULL,NULL);
CREATE TABLE moved_chats (
    chat_id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL
);
CREATE TABLE notes (
    group_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (group_id, key)
) WITHOUT ROWID;
INSERT INTO "notes" VALUES(-100,'question:-100:1798514895382849','{"invocation":{"incoming":{"kind":"message","chat_id":-100,"sender":{"id":2171474315,"name":"Anna","username":null,"anonymous":false},"at":1774034800,"text":"/ende Turnier","message_id":1798514895382849,"thread_id":null,"query_id":null,"reply_to":null,"replies_to_bot":false,"document":null,"mentions":{},"edited_at":null,"unanswered":[]},"command":"turnier","args":"ende","answers":{}},"key":"unfinished","options":["Turnier beenden"],"token":"d59c97","revisions":{"3":2,"4":1,"1":3,"2":3}}',1798514895);
CREATE TABLE players (
    group_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    user_id INTEGER,
    username TEXT,
    retired INTEGER NOT NULL,
    PRIMARY KEY (group_id, id)
) WITHOUT ROWID;
INSERT INTO "players" VALUES(-100,1,'Anna',2171474315,NULL,0);
INSERT INTO "players" VALUES(-100,2,'Bernd',NULL,NULL,0);
INSERT INTO "players" VALUES(-100,3,'Clara',NULL,NULL,0);
INSERT INTO "players" VALUES(-100,4,'Dieter',NULL,NULL,0);
INSERT INTO "players" VALUES(-100,5,'Emil',NULL,NULL,0);
INSERT INTO "players" VALUES(-100,6,'Gerd',NULL,NULL,0);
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
    owed INTEGER NOT NULL, to_kitty INTEGER, dues INTEGER, day TEXT,
    PRIMARY KEY (list_id, player_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1,-100,2026,'seeger',162,72,1,0,3,0,0,100,'2026-03-20');
INSERT INTO "results" VALUES(1,2,-100,2026,'seeger',-96,-46,0,1,3,-50,50,100,'2026-03-20');
INSERT INTO "results" VALUES(1,3,-100,2026,'seeger',108,18,1,0,3,0,0,100,'2026-03-20');
INSERT INTO "results" VALUES(2,4,-100,2026,'seeger',186,96,1,0,3,0,0,100,'2026-03-20');
INSERT INTO "results" VALUES(2,5,-100,2026,'seeger',110,20,1,0,3,0,0,100,'2026-03-20');
INSERT INTO "results" VALUES(2,6,-100,2026,'seeger',-96,-46,0,1,3,-50,50,100,'2026-03-20');
INSERT INTO "results" VALUES(3,1,-100,2026,'seeger',0,0,0,0,1,0,0,100,'2026-03-20');
INSERT INTO "results" VALUES(3,4,-100,2026,'seeger',0,0,0,0,1,0,0,100,'2026-03-20');
INSERT INTO "results" VALUES(3,5,-100,2026,'seeger',73,23,1,0,1,0,0,100,'2026-03-20');
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0
, topic INTEGER);
INSERT INTO "tournaments" VALUES(1,-100,0,NULL);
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
    owed INTEGER NOT NULL, to_kitty INTEGER,
    PRIMARY KEY (group_id, year, player_id, scoring)
) WITHOUT ROWID;
INSERT INTO "year_results" VALUES(-100,2026,1,'seeger',2,162,162,1,0,4,0,0);
INSERT INTO "year_results" VALUES(-100,2026,2,'seeger',1,-96,-96,0,1,3,-50,50);
INSERT INTO "year_results" VALUES(-100,2026,3,'seeger',1,108,108,1,0,3,0,0);
INSERT INTO "year_results" VALUES(-100,2026,4,'seeger',2,186,186,1,0,4,0,0);
INSERT INTO "year_results" VALUES(-100,2026,5,'seeger',2,183,183,2,0,4,0,0);
INSERT INTO "year_results" VALUES(-100,2026,6,'seeger',1,-96,-96,0,1,3,-50,50);
CREATE INDEX tournaments_by_group ON tournaments (group_id, closed);
CREATE INDEX lists_by_day ON lists (group_id, day);
CREATE INDEX lists_open ON lists (group_id, closed, day);
CREATE INDEX lists_by_tournament ON lists (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX lists_by_import ON lists (import_id) WHERE import_id IS NOT NULL;
CREATE INDEX entries_in_order ON entries (list_id, position);
CREATE INDEX entries_by_origin ON entries (origin) WHERE origin IS NOT NULL;
CREATE INDEX changes_by_entry ON changes (entry_id);
CREATE INDEX changes_by_origin ON changes (origin);
CREATE TRIGGER result_removed AFTER DELETE ON results BEGIN
    UPDATE year_results
    SET lists = lists - 1, total = total - old.total, rated = rated - old.total * (old.deals > 0),
        won = won - old.won, lost = lost - old.lost, deals = deals - old.deals, owed = owed - old.owed
    WHERE (group_id, year, player_id, scoring) = (old.group_id, old.year, old.player_id, old.scoring);
    DELETE FROM year_results
    WHERE (group_id, year, player_id, scoring) = (old.group_id, old.year, old.player_id, old.scoring)
      AND lists = 0;
END;
CREATE INDEX desks_by_list ON desks (list_id);
CREATE INDEX exchanges_by_answer ON exchanges (group_id, answer_id);
CREATE INDEX inbox_open ON inbox (id) WHERE incoming IS NOT NULL;
CREATE INDEX exchanges_by_chat ON exchanges (chat_id, answer_id);
CREATE INDEX cash_by_group ON cash (group_id);
CREATE INDEX cash_by_day ON cash (group_id, day);
CREATE INDEX cash_sums ON cash (group_id, kind, player, payee, day, cents, struck_at) WHERE struck_at IS NULL;
CREATE INDEX cash_by_origin ON cash (origin) WHERE origin IS NOT NULL;
CREATE INDEX cash_by_import ON cash (import_id) WHERE import_id IS NOT NULL;
CREATE INDEX cash_by_tournament ON cash (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX results_by_day ON results (group_id, day);
CREATE INDEX results_with_dues ON results (group_id, player_id, day, dues) WHERE dues IS NOT NULL;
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('cash',7);
INSERT INTO "sqlite_sequence" VALUES('inbox',13);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1);
INSERT INTO "sqlite_sequence" VALUES('lists',4);
INSERT INTO "sqlite_sequence" VALUES('entries',15);
COMMIT;
PRAGMA user_version = 2;
