BEGIN TRANSACTION;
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
INSERT INTO "changes" VALUES(1,4,'correct','trump','{"game":{"trump":"Herz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":1,"bock":false,"for_null":false},"players":[2],"seats":[1,2,3],"dealer":2}','-100:1798226195137627',2171474315,'Anna',1772823600);
INSERT INTO "changes" VALUES(2,11,'strike','points','{"game":{"points":48,"ramsch":false},"players":[3],"seats":[1,2,3,4],"dealer":1}','-100:1798226195137651',2171474315,'Anna',1772823600);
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
INSERT INTO "entries" VALUES(1,1,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":true,"bock_on_grand_hand":true,"bock_on_lost_kontra":true,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":true,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"1/8","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-100:1798226195137618',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(2,1,1,'seating','{"seats":[1,2,3]}',0,'-100:1798226195137618',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(3,1,2,'trump','{"game":{"trump":"Grand","spitzen":1,"level":1,"made":true,"margin":1,"augen":95,"bid":null,"call":0,"bock":false,"for_null":false},"players":[1],"seats":[1,2,3],"dealer":1}',0,'-100:1798226195137621',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(4,1,3,'trump','{"game":{"trump":"Herz","spitzen":2,"level":0,"made":false,"margin":0,"augen":null,"bid":36,"call":1,"bock":false,"for_null":false},"players":[2],"seats":[1,2,3],"dealer":2}',0,'-100:1798226195137624',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(5,1,4,'ramsch','{"game":{"augen":50,"losers":2,"jungfrau":false,"pushes":1,"bock":false},"players":[1,3],"seats":[1,2,3],"dealer":3}',0,'-100:1798226195137630',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(6,1,5,'durchmarsch','{"game":{"pushes":0,"bock":false},"players":[3],"seats":[1,2,3],"dealer":1}',0,'-100:1798226195137633',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(7,1,6,'bock','{"rounds":0}',0,'-100:1798226195137636',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(8,1,7,'seating','{"seats":[1,2,3,4]}',0,'-100:1798226195137639',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(9,1,8,'dealer','{"player":4}',0,'-100:1798226195137642',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(10,1,9,'null','{"game":{"hand":false,"ouvert":true,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[2],"seats":[1,2,3,4],"dealer":4}',0,'-100:1798226195137645',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(11,1,10,'points','{"game":{"points":48,"ramsch":false},"players":[3],"seats":[1,2,3,4],"dealer":1}',1,'-100:1798226195137648',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(12,1,11,'points','{"game":{"points":-96,"ramsch":false},"players":[3],"seats":[1,2,3,4],"dealer":1}',0,'-100:1798226195137654',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(13,1,12,'penalty','{"player":4,"points":20,"reason":"zu spät"}',0,'-100:1798226195137657',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(14,1,13,'passed','{"game":{},"players":[],"seats":[1,2,3,4],"dealer":2}',0,'-100:1798226195137660',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(15,1,14,'payment','{"player":2,"payee":3,"cents":24}',0,'-100:t1798226195137671',2171474315,'Anna',1798226195);
INSERT INTO "entries" VALUES(16,2,0,'rules','{"rules":{"scoring":"seeger","series":true,"bierlachs_limit":501,"kontra":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"1/8","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-100:1798226195137673',2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(17,2,1,'seating','{"seats":[1,2,3]}',0,'-100:1798226195137673',2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(18,3,0,'rules','{"rules":{"scoring":"seeger","series":true,"bierlachs_limit":501,"kontra":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"1/8","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-100:1798226195137673',2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(19,3,1,'seating','{"seats":[4,5,6]}',0,'-100:1798226195137673',2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(20,2,2,'trump','{"game":{"trump":"Pik","spitzen":-1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[2],"seats":[1,2,3],"dealer":1}',0,'-100:1798226195137676',2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(21,3,2,'paper','{"player":4,"points":402,"won":9,"lost":2}',0,'-100:1798226195137679',2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(22,3,3,'paper','{"player":5,"points":100,"won":3,"lost":0}',0,'-100:1798226195137679',2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(23,3,4,'paper','{"player":6,"points":-40,"won":0,"lost":1}',0,'-100:1798226195137679',2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(24,4,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,NULL,2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(25,4,1,'seating','{"seats":[1,2]}',0,NULL,2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(26,4,2,'total','{"player":1,"points":300}',0,NULL,2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(27,4,3,'total','{"player":2,"points":-20}',0,NULL,2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(28,5,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":true,"bock_on_grand_hand":true,"bock_on_lost_kontra":true,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":true,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"1/8","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-100:1798226195137695',2171474315,'Anna',1774033200);
INSERT INTO "entries" VALUES(29,5,1,'seating','{"seats":[1,2,3]}',0,'-100:1798226195137695',2171474315,'Anna',1774033200);
CREATE TABLE exchanges (
    origin TEXT PRIMARY KEY,
    group_id INTEGER NOT NULL,
    chat_id INTEGER NOT NULL,
    answer_id INTEGER,
    digest INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    at INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "exchanges" VALUES('-100:1798226195137615',-100,-100,1798226195137617,3973164427,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137618',-100,-100,1798226195137620,3986407834,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137621',-100,-100,1798226195137623,2066655362,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137624',-100,-100,1798226195137626,356494612,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137627',-100,-100,1798226195137629,1577996299,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137630',-100,-100,1798226195137632,1770873967,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137633',-100,-100,1798226195137635,1115660424,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137636',-100,-100,1798226195137638,1183865506,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137639',-100,-100,1798226195137641,2024993336,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137642',-100,-100,1798226195137644,4252487009,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137645',-100,-100,1798226195137647,4272182025,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137648',-100,-100,1798226195137650,3872500738,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137651',-100,-100,1798226195137653,926863072,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137654',-100,-100,1798226195137656,4189872938,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137657',-100,-100,1798226195137659,1862755570,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137660',-100,-100,1798226195137662,354506125,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137665',-100,-100,1798226195137667,4148925863,1,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137668',-100,-100,1798226195137670,1161669009,0,1772823600);
INSERT INTO "exchanges" VALUES('-100:1798226195137673',-100,-100,1798226195137675,3590888306,1,1773428400);
INSERT INTO "exchanges" VALUES('-100:1798226195137676',-100,-100,1798226195137678,844241812,1,1773428400);
INSERT INTO "exchanges" VALUES('-100:1798226195137679',-100,-100,1798226195137681,2208977433,1,1773428400);
INSERT INTO "exchanges" VALUES('-100:1798226195137682',-100,-100,1798226195137684,4089025303,1,1773428400);
INSERT INTO "exchanges" VALUES('-100:1798226195137685',-100,-100,1798226195137688,733897159,1,1773428400);
INSERT INTO "exchanges" VALUES('-100:1798226195137690',-100,-100,1798226195137692,2283141557,1,1773428400);
INSERT INTO "exchanges" VALUES('-100:1798226195137695',-100,-100,1798226195137697,3986407834,1,1774033200);
INSERT INTO "exchanges" VALUES('-100:1798226195137698',-100,-100,1798226195137700,3604613126,0,1774033200);
INSERT INTO "exchanges" VALUES('-100:1798226195137701',-100,-100,1798226195137703,1435188271,0,1774033200);
CREATE TABLE groups (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    timezone TEXT NOT NULL
);
INSERT INTO "groups" VALUES(-100,'{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":true,"bock_on_grand_hand":true,"bock_on_lost_kontra":true,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":true,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"1/8","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}','Europe/Berlin');
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    file_name TEXT NOT NULL
);
INSERT INTO "imports" VALUES(1,-100,'liste.csv');
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    received_at INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    incoming TEXT,
    response TEXT
);
INSERT INTO "inbox" VALUES(1,'1798226195137616:1798226195137615',1798226195,0,NULL,NULL);
INSERT INTO "inbox" VALUES(31,'1798226195137705:1798226195137704',1798226195,0,'{"kind":"message","chat_id":-100,"sender":{"id":238920789,"name":"Bernd","username":null,"anonymous":false},"at":1774033200,"text":"/s Kreuz mit 2","message_id":1798226195137704,"thread_id":null,"query_id":null,"reply_to":null,"quoted_answer":null,"document":null,"mentions":{}}',NULL);
CREATE TABLE keypads (
    list_id INTEGER PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    token TEXT NOT NULL,
    chat_id INTEGER NOT NULL,
    message_id INTEGER,
    draft TEXT
);
INSERT INTO "keypads" VALUES(5,'f563f6',-100,1798226195137697,NULL);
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
INSERT INTO "lists" VALUES(1,-100,'2026-03-06',1772823600,1,17,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lists" VALUES(2,-100,'2026-03-13',1773428400,1,4,1,1,1,NULL,NULL);
INSERT INTO "lists" VALUES(3,-100,'2026-03-13',1773428400,1,3,1,1,2,NULL,NULL);
INSERT INTO "lists" VALUES(4,-100,'2019-03-01',1773428400,1,0,NULL,NULL,NULL,1,'[(-20, 0, 0), (300, 0, 0)]');
INSERT INTO "lists" VALUES(5,-100,'2026-03-20',1774033200,0,1,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "notes" VALUES(-100,'noted','{"games":{},"bid":20,"bid_at":1774033200,"bid_by":2171474315}',1798226195);
INSERT INTO "notes" VALUES(-100,'question:-100:1798226195137701','{"request":{"incoming":{"kind":"message","chat_id":-100,"sender":{"id":2171474315,"name":"Anna","username":null,"anonymous":false},"at":1774033200,"text":"/s Herz","message_id":1798226195137701,"thread_id":null,"query_id":null,"reply_to":null,"quoted_answer":null,"document":null,"mentions":{}},"command":"spiel","args":"Herz","answers":{}},"key":"0/NO_SPITZEN:","options":["mit 1","mit 2","mit 3","mit 4","ohne 1","ohne 2","ohne 3","ohne 4","mehr …"],"token":"32b281","about_list":5,"seen":"5/1"}',1798226195);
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
INSERT INTO "players" VALUES(-100,3,'Jörg',NULL,NULL,0);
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
    owed INTEGER NOT NULL,
    PRIMARY KEY (list_id, player_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1,-100,2026,'liste',-104,-104,1,0,7,18);
INSERT INTO "results" VALUES(1,2,-100,2026,'liste',-274,-274,1,1,7,-17);
INSERT INTO "results" VALUES(1,3,-100,2026,'liste',-56,-56,0,1,7,0);
INSERT INTO "results" VALUES(1,4,-100,2026,'liste',-20,-20,0,0,3,-1);
INSERT INTO "results" VALUES(2,1,-100,2026,'seeger',0,0,0,0,1,-9);
INSERT INTO "results" VALUES(2,2,-100,2026,'seeger',72,22,1,0,1,18);
INSERT INTO "results" VALUES(2,3,-100,2026,'seeger',0,0,0,0,1,-9);
INSERT INTO "results" VALUES(3,4,-100,2026,'seeger',792,402,9,2,36,153);
INSERT INTO "results" VALUES(3,5,-100,2026,'seeger',370,100,3,0,36,-5);
INSERT INTO "results" VALUES(3,6,-100,2026,'seeger',-10,-40,0,1,36,-148);
INSERT INTO "results" VALUES(4,1,-100,2019,'liste',300,300,0,0,0,0);
INSERT INTO "results" VALUES(4,2,-100,2019,'liste',-20,-20,0,0,0,0);
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "tournaments" VALUES(1,-100,1);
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
INSERT INTO "year_results" VALUES(-100,2019,1,'liste',1,300,0,0,0,0,0);
INSERT INTO "year_results" VALUES(-100,2019,2,'liste',1,-20,0,0,0,0,0);
INSERT INTO "year_results" VALUES(-100,2026,1,'liste',1,-104,-104,1,0,7,18);
INSERT INTO "year_results" VALUES(-100,2026,1,'seeger',1,0,0,0,0,1,-9);
INSERT INTO "year_results" VALUES(-100,2026,2,'liste',1,-274,-274,1,1,7,-17);
INSERT INTO "year_results" VALUES(-100,2026,2,'seeger',1,72,72,1,0,1,18);
INSERT INTO "year_results" VALUES(-100,2026,3,'liste',1,-56,-56,0,1,7,0);
INSERT INTO "year_results" VALUES(-100,2026,3,'seeger',1,0,0,0,0,1,-9);
INSERT INTO "year_results" VALUES(-100,2026,4,'liste',1,-20,-20,0,0,3,-1);
INSERT INTO "year_results" VALUES(-100,2026,4,'seeger',1,792,792,9,2,36,153);
INSERT INTO "year_results" VALUES(-100,2026,5,'seeger',1,370,370,3,0,36,-5);
INSERT INTO "year_results" VALUES(-100,2026,6,'seeger',1,-10,-10,0,1,36,-148);
CREATE INDEX tournaments_by_group ON tournaments (group_id, closed);
CREATE INDEX lists_by_day ON lists (group_id, day);
CREATE INDEX lists_open ON lists (group_id, closed, day);
CREATE INDEX lists_by_tournament ON lists (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX lists_by_import ON lists (import_id) WHERE import_id IS NOT NULL;
CREATE INDEX entries_in_order ON entries (list_id, position);
CREATE INDEX entries_by_origin ON entries (origin) WHERE origin IS NOT NULL;
CREATE INDEX changes_by_entry ON changes (entry_id);
CREATE INDEX changes_by_origin ON changes (origin);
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
CREATE INDEX desks_by_list ON desks (list_id);
CREATE INDEX exchanges_by_answer ON exchanges (group_id, answer_id);
CREATE INDEX inbox_open ON inbox (id) WHERE incoming IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('inbox',31);
INSERT INTO "sqlite_sequence" VALUES('lists',5);
INSERT INTO "sqlite_sequence" VALUES('entries',29);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1);
INSERT INTO "sqlite_sequence" VALUES('imports',1);
COMMIT;
PRAGMA user_version = 1;
