BEGIN TRANSACTION;
CREATE TABLE buttoned_messages (
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    list_id INTEGER,
    token TEXT,
    life INTEGER,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;
INSERT INTO "buttoned_messages" VALUES(-100,1798303774470010,NULL,NULL,2);
INSERT INTO "buttoned_messages" VALUES(-100,1798303774470013,NULL,NULL,2);
INSERT INTO "buttoned_messages" VALUES(-100,1798303774470031,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798303774470037,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798303774470040,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798303774470043,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798303774470046,NULL,NULL,3);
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
INSERT INTO "cash" VALUES(1,-100,'2026-03-06','Einnahme',10000,0,0,'Anfangsbestand',2171474315,'Anna',1772823600,'-100:1798303774469976',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(2,-100,'2026-03-06','Ausgabe',1250,0,0,'Karten',2171474315,'Anna',1772823600,'-100:1798303774469979',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(3,-100,'2026-03-06','Zahlung',100,2,0,'',2171474315,'Anna',1772823600,'-100:1798303774469982',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(4,-100,'2026-03-06','Vorauszahlung',2000,3,0,'',2171474315,'Anna',1772823600,'-100:1798303774469985',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(5,-100,'2026-03-06','Zahlung',50,2,1,'',2171474315,'Anna',1772823600,'-100:1798303774469988',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(6,-100,'2026-03-06','Geldstrafe',50,2,0,'zu spät',2171474315,'Anna',1772823600,'-100:1798303774469991',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(7,-100,'2026-03-06','Ausgabe',300,0,0,'Bier',2171474315,'Anna',1772823600,'-100:1798303774469994',NULL,NULL,'Anna',1798303774);
INSERT INTO "cash" VALUES(8,-100,'2026-03-20','Startgeld',1000,1,0,'',2171474315,'Anna',1774033200,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(9,-100,'2026-03-20','Startgeld',1000,2,0,'',2171474315,'Anna',1774033200,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(10,-100,'2026-03-20','Startgeld',1000,3,0,'',2171474315,'Anna',1774033200,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(11,-100,'2026-03-20','Startgeld',1000,4,0,'',2171474315,'Anna',1774033200,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(12,-100,'2026-03-20','Startgeld',1000,5,0,'',2171474315,'Anna',1774033200,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(13,-100,'2026-03-20','Startgeld',1000,6,0,'',2171474315,'Anna',1774033200,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(14,-100,'2026-03-20','Preis',3000,1,0,'',2171474315,'Anna',1774033200,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(15,-100,'2026-03-20','Preis',1800,3,0,'',2171474315,'Anna',1774033200,NULL,NULL,1,NULL,NULL);
INSERT INTO "cash" VALUES(16,-100,'2026-03-20','Preis',1200,2,0,'',2171474315,'Anna',1774033200,NULL,NULL,1,NULL,NULL);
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
INSERT INTO "changes" VALUES(1,4,'correct','trump','{"game":{"trump":"Karo","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":true,"spitze":false},"players":[3],"seats":[1,2,3],"dealer":2}','-100:1798303774469964',2171474315,'Anna',1772823600);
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
INSERT INTO "entries" VALUES(1,1,0,'rules','{"rules":{"scoring":"liste","series":24,"bierlachs_limit":501,"geberfrei":true,"kontra":true,"spitzen":4,"spitze":true,"grand_base":24,"grandouvert":36,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":true,"bockschnaps":true,"bocknullouvert":true,"bockpassen":true,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":"abwechselnd","ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":true,"stake":"1/2","kitty":"abstand","loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":10,"aufrunden":50,"startgeld":0,"preise":[],"saisonstart":[2,1],"saisonwertung":"schnitt","beste":6,"streichen":0,"mindestens":2,"platzpunkte":[6,3,1],"fehlpunkte":-1}}',0,'-100:1798303774469943',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(2,1,1,'seating','{"seats":[1,2,3]}',0,'-100:1798303774469943',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(3,1,2,'trump','{"game":{"trump":"Kreuz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":true},"players":[2],"seats":[1,2,3],"dealer":1}',0,'-100:1798303774469946',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(4,1,3,'trump','{"game":{"trump":"Karo","spitzen":1,"level":0,"made":true,"margin":1,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":true,"spitze":false},"players":[3],"seats":[1,2,3],"dealer":2}',0,'-100:1798303774469949',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(5,1,5,'ramsch','{"game":{"augen":60,"losers":2,"jungfrau":false,"pushes":0,"bock":false,"call":1},"players":[1,2],"seats":[1,2,3],"dealer":3}',0,'-100:1798303774469952',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(6,1,6,'durchmarsch','{"game":{"pushes":0,"bock":false,"call":1},"players":[3],"seats":[1,2,3],"dealer":1}',0,'-100:1798303774469955',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(7,1,7,'passed','{"game":{},"players":[],"seats":[1,2,3],"dealer":2}',0,'-100:1798303774469958',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(8,1,8,'trump','{"game":{"trump":"Grand","spitzen":4,"level":4,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[1],"seats":[1,2,3],"dealer":3}',0,'-100:1798303774469961',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(9,1,4,'kept','{"rounds":{"running":[],"waiting":0,"ramsch_left":0,"ramsch_waiting":0}}',0,'-100:t1798303774469967',2171474315,'Anna',1798303774);
INSERT INTO "entries" VALUES(10,1,9,'ramsch rounds','{"rounds":1}',0,'-100:1798303774469970',2171474315,'Anna',1772823600);
INSERT INTO "entries" VALUES(11,2,0,'rules','{"rules":{"scoring":"liste","series":24,"bierlachs_limit":501,"geberfrei":true,"kontra":true,"spitzen":4,"spitze":true,"grand_base":24,"grandouvert":36,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":true,"bockschnaps":true,"bocknullouvert":true,"bockpassen":true,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":"abwechselnd","ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":23,"ramschteilen":false,"stake":"1/2","kitty":"abstand","loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":10,"aufrunden":50,"startgeld":0,"preise":[],"saisonstart":[2,1],"saisonwertung":"schnitt","beste":0,"streichen":1,"mindestens":2,"platzpunkte":[6,3,1],"fehlpunkte":-1}}',0,'-100:1798303774470002',2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(12,2,1,'seating','{"seats":[1,2,3]}',0,'-100:1798303774470002',2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(13,2,2,'ramsch won','{"game":{"winners":2,"jungfrau":true,"pushes":2,"bock":true,"call":1},"players":[1,2],"seats":[1,2,3],"dealer":1}',0,'-100:1798303774470005',2171474315,'Anna',1773428400);
INSERT INTO "entries" VALUES(14,3,0,'rules','{"rules":{"scoring":"seeger","series":24,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"1/2","kitty":"abstand","loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":10,"aufrunden":50,"startgeld":1000,"preise":[50,30,20],"saisonstart":[2,1],"saisonwertung":"schnitt","beste":0,"streichen":1,"mindestens":2,"platzpunkte":[6,3,1],"fehlpunkte":-1}}',0,'-100:1798303774470020',2171474315,'Anna',1774033200);
INSERT INTO "entries" VALUES(15,3,1,'seating','{"seats":[1,2,3]}',0,'-100:1798303774470020',2171474315,'Anna',1774033200);
INSERT INTO "entries" VALUES(16,4,0,'rules','{"rules":{"scoring":"seeger","series":24,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"1/2","kitty":"abstand","loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":10,"aufrunden":50,"startgeld":1000,"preise":[50,30,20],"saisonstart":[2,1],"saisonwertung":"schnitt","beste":0,"streichen":1,"mindestens":2,"platzpunkte":[6,3,1],"fehlpunkte":-1}}',0,'-100:1798303774470020',2171474315,'Anna',1774033200);
INSERT INTO "entries" VALUES(17,4,1,'seating','{"seats":[4,5,6]}',0,'-100:1798303774470020',2171474315,'Anna',1774033200);
INSERT INTO "entries" VALUES(18,3,2,'paper','{"player":1,"points":402,"won":9,"lost":2}',0,'-100:1798303774470023',2171474315,'Anna',1774033200);
INSERT INTO "entries" VALUES(19,3,3,'paper','{"player":2,"points":120,"won":5,"lost":2}',0,'-100:1798303774470023',2171474315,'Anna',1774033200);
INSERT INTO "entries" VALUES(20,3,4,'paper','{"player":3,"points":200,"won":5,"lost":1}',0,'-100:1798303774470023',2171474315,'Anna',1774033200);
INSERT INTO "entries" VALUES(21,4,2,'trump','{"game":{"trump":"Herz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[4],"seats":[4,5,6],"dealer":4}',0,'-100:1798303774470026',2171474315,'Anna',1774033200);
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
INSERT INTO "exchanges" VALUES('-100:1798303774469934',-100,-100,1798303774469936,2781417256,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469937',-100,-100,1798303774469939,2535338434,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469940',-100,-100,1798303774469942,3952906691,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469943',-100,-100,1798303774469945,2485529656,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469946',-100,-100,1798303774469948,683231771,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469949',-100,-100,1798303774469951,598917373,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469952',-100,-100,1798303774469954,4079569078,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469955',-100,-100,1798303774469957,1764848287,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469958',-100,-100,1798303774469960,354506125,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469961',-100,-100,1798303774469963,47016907,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469964',-100,-100,1798303774469966,3371468403,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469970',-100,-100,1798303774469972,4192342794,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469973',-100,-100,1798303774469975,4148925863,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469976',-100,-100,1798303774469978,3195414248,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469979',-100,-100,1798303774469981,1162408944,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469982',-100,-100,1798303774469984,2311296431,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469985',-100,-100,1798303774469987,3618131655,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469988',-100,-100,1798303774469990,3553914846,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469991',-100,-100,1798303774469993,1361607098,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469994',-100,-100,1798303774469996,522152784,1,1772823600,0);
INSERT INTO "exchanges" VALUES('-100:1798303774469999',-100,-100,1798303774470001,3489426866,1,1773428400,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470002',-100,-100,1798303774470004,2485529656,1,1773428400,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470005',-100,-100,1798303774470007,4135875562,1,1773428400,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470008',-100,-100,1798303774470010,4148925863,1,1773428400,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470011',-100,-100,1798303774470013,2283801043,1,1774033200,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470014',-100,-100,1798303774470016,1075705562,1,1774033200,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470017',-100,-100,1798303774470019,2254854207,1,1774033200,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470020',-100,-100,1798303774470022,939502663,1,1774033200,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470023',-100,-100,1798303774470025,3536405922,1,1774033200,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470026',-100,-100,1798303774470028,3911776887,1,1774033200,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470029',-100,-100,1798303774470034,733897159,1,1774033200,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470035',-100,-100,1798303774470037,3582714414,0,1774033200,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470038',-100,-100,1798303774470040,1145749991,0,1774033200,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470041',-100,-100,1798303774470043,595707393,0,1774033200,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470044',-100,-100,1798303774470046,1395978144,0,1774033200,0);
INSERT INTO "exchanges" VALUES('-100:1798303774470047',-100,-100,1798303774470049,3851055548,0,1774033200,0);
CREATE TABLE groups (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    timezone TEXT NOT NULL
, treasurer INTEGER, director INTEGER, follows_season INTEGER NOT NULL DEFAULT 0);
INSERT INTO "groups" VALUES(-100,'{"scoring":"liste","series":24,"bierlachs_limit":501,"geberfrei":true,"kontra":true,"spitzen":4,"spitze":true,"grand_base":24,"grandouvert":36,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":true,"bockschnaps":true,"bocknullouvert":true,"bockpassen":true,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":"abwechselnd","ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":23,"ramschteilen":false,"stake":"1/2","kitty":"abstand","loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":10,"aufrunden":50,"startgeld":1000,"preise":[50,30,20],"saisonstart":[2,1],"saisonwertung":"schnitt","beste":0,"streichen":1,"mindestens":2,"platzpunkte":[6,3,1],"fehlpunkte":-1}','Europe/Berlin',1,1,1);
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
INSERT INTO "inbox" VALUES(1,'1798303774469935:1798303774469934',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(2,'1798303774469938:1798303774469937',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(3,'1798303774469941:1798303774469940',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(4,'1798303774469944:1798303774469943',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(5,'1798303774469947:1798303774469946',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(6,'1798303774469950:1798303774469949',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(7,'1798303774469953:1798303774469952',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(8,'1798303774469956:1798303774469955',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(9,'1798303774469959:1798303774469958',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(10,'1798303774469962:1798303774469961',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(11,'1798303774469965:1798303774469964',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(12,'1798303774469968:1798303774469967',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(13,'1798303774469971:1798303774469970',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(14,'1798303774469974:1798303774469973',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(15,'1798303774469977:1798303774469976',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(16,'1798303774469980:1798303774469979',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(17,'1798303774469983:1798303774469982',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(18,'1798303774469986:1798303774469985',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(19,'1798303774469989:1798303774469988',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(20,'1798303774469992:1798303774469991',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(21,'1798303774469995:1798303774469994',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(22,'1798303774469998:1798303774469997',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(23,'1798303774470000:1798303774469999',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(24,'1798303774470003:1798303774470002',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(25,'1798303774470006:1798303774470005',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(26,'1798303774470009:1798303774470008',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(27,'1798303774470012:1798303774470011',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(28,'1798303774470015:1798303774470014',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(29,'1798303774470018:1798303774470017',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(30,'1798303774470021:1798303774470020',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(31,'1798303774470024:1798303774470023',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(32,'1798303774470027:1798303774470026',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(33,'1798303774470030:1798303774470029',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(34,'1798303774470033:1798303774470032',1798303774,0,NULL,NULL);
INSERT INTO "inbox" VALUES(35,'1798303774470036:1798303774470035',1798303775,0,NULL,NULL);
INSERT INTO "inbox" VALUES(36,'1798303774470039:1798303774470038',1798303775,0,NULL,NULL);
INSERT INTO "inbox" VALUES(37,'1798303774470042:1798303774470041',1798303775,0,NULL,NULL);
INSERT INTO "inbox" VALUES(38,'1798303774470045:1798303774470044',1798303775,0,NULL,NULL);
INSERT INTO "inbox" VALUES(39,'1798303774470048:1798303774470047',1798303775,0,NULL,NULL);
CREATE TABLE keypads (
    list_id INTEGER PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    token TEXT NOT NULL,
    draft TEXT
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
INSERT INTO "lists" VALUES(1,-100,'2026-03-06',1772823600,1,11,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lists" VALUES(2,-100,'2026-03-13',1773428400,1,3,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lists" VALUES(3,-100,'2026-03-20',1774033200,1,3,1,1,1,NULL,NULL);
INSERT INTO "lists" VALUES(4,-100,'2026-03-20',1774033200,1,3,1,1,2,NULL,NULL);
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
INSERT INTO "results" VALUES(1,1,-100,2026,'liste',660,660,1,0,6,-50,50,200,'2026-03-06');
INSERT INTO "results" VALUES(1,2,-100,2026,'liste',-12,-12,1,0,6,-350,350,200,'2026-03-06');
INSERT INTO "results" VALUES(1,3,-100,2026,'liste',267,267,1,0,6,-250,250,200,'2026-03-06');
INSERT INTO "results" VALUES(2,1,-100,2026,'liste',368,368,1,0,1,0,0,200,'2026-03-13');
INSERT INTO "results" VALUES(2,2,-100,2026,'liste',368,368,1,0,1,0,0,200,'2026-03-13');
INSERT INTO "results" VALUES(2,3,-100,2026,'liste',0,0,0,0,1,-200,200,200,'2026-03-13');
INSERT INTO "results" VALUES(3,1,-100,2026,'seeger',872,402,9,2,24,0,0,200,'2026-03-20');
INSERT INTO "results" VALUES(3,2,-100,2026,'seeger',390,120,5,2,24,-250,250,200,'2026-03-20');
INSERT INTO "results" VALUES(3,3,-100,2026,'seeger',560,200,5,1,24,-200,200,200,'2026-03-20');
INSERT INTO "results" VALUES(4,4,-100,2026,'seeger',80,30,1,0,1,0,0,200,'2026-03-20');
INSERT INTO "results" VALUES(4,5,-100,2026,'seeger',0,0,0,0,1,-50,50,200,'2026-03-20');
INSERT INTO "results" VALUES(4,6,-100,2026,'seeger',0,0,0,0,1,-50,50,200,'2026-03-20');
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0
, topic INTEGER);
INSERT INTO "tournaments" VALUES(1,-100,1,NULL);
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
INSERT INTO "year_results" VALUES(-100,2026,1,'liste',2,1028,1028,2,0,7,-50,50);
INSERT INTO "year_results" VALUES(-100,2026,1,'seeger',1,872,872,9,2,24,0,0);
INSERT INTO "year_results" VALUES(-100,2026,2,'liste',2,356,356,2,0,7,-350,350);
INSERT INTO "year_results" VALUES(-100,2026,2,'seeger',1,390,390,5,2,24,-250,250);
INSERT INTO "year_results" VALUES(-100,2026,3,'liste',2,267,267,1,0,7,-450,450);
INSERT INTO "year_results" VALUES(-100,2026,3,'seeger',1,560,560,5,1,24,-200,200);
INSERT INTO "year_results" VALUES(-100,2026,4,'seeger',1,80,80,1,0,1,0,0);
INSERT INTO "year_results" VALUES(-100,2026,5,'seeger',1,0,0,0,0,1,-50,50);
INSERT INTO "year_results" VALUES(-100,2026,6,'seeger',1,0,0,0,0,1,-50,50);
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
INSERT INTO "sqlite_sequence" VALUES('cash',16);
INSERT INTO "sqlite_sequence" VALUES('inbox',39);
INSERT INTO "sqlite_sequence" VALUES('lists',4);
INSERT INTO "sqlite_sequence" VALUES('entries',21);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1);
COMMIT;
PRAGMA user_version = 2;
