BEGIN TRANSACTION;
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
INSERT INTO "attendance" VALUES(-100,'2027-01-15',0,'Bernd',1,2,238920789,0);
INSERT INTO "attendance" VALUES(-100,'2027-01-15',1,'Clara',0,5,3324540564,0);
INSERT INTO "attendance" VALUES(-100,'2027-01-15',2,'Wirt',1,NULL,2063185659,0);
INSERT INTO "attendance" VALUES(-100,'2027-01-15',3,'Uwe',1,NULL,NULL,1);
CREATE TABLE buttoned_messages (
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    list_id INTEGER,
    token TEXT,
    life INTEGER,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;
INSERT INTO "buttoned_messages" VALUES(-400,1798718125082646,19,'fa2447',NULL);
INSERT INTO "buttoned_messages" VALUES(-300,1798718125082631,NULL,NULL,2);
INSERT INTO "buttoned_messages" VALUES(-300,1798718125082637,17,'8a2849',NULL);
INSERT INTO "buttoned_messages" VALUES(-300,1798718125082643,NULL,NULL,5);
INSERT INTO "buttoned_messages" VALUES(-200,1798718125082626,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082427,NULL,NULL,1);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082436,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082439,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082448,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082459,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082462,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082466,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082469,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082472,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082475,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082478,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082486,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082497,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082506,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082515,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082518,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082522,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082525,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082528,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082533,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082538,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082547,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082550,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082553,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082556,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082559,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082562,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082565,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082568,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082571,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082574,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082589,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082592,NULL,NULL,3);
INSERT INTO "buttoned_messages" VALUES(-100,1798718125082619,NULL,NULL,3);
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
    evening_id INTEGER REFERENCES "evenings" ON DELETE CASCADE,
    struck_by TEXT,
    struck_at INTEGER
);
INSERT INTO "cash" VALUES(1,-100,'2025-10-10','Startgeld',500,1,0,'',2171474315,'Anna',1760115600,NULL,NULL,2,NULL,NULL);
INSERT INTO "cash" VALUES(2,-100,'2025-10-10','Startgeld',500,2,0,'',2171474315,'Anna',1760115600,NULL,NULL,2,NULL,NULL);
INSERT INTO "cash" VALUES(3,-100,'2025-10-10','Startgeld',500,5,0,'',2171474315,'Anna',1760115600,NULL,NULL,2,NULL,NULL);
INSERT INTO "cash" VALUES(4,-100,'2025-10-10','Startgeld',500,6,0,'',2171474315,'Anna',1760115600,NULL,NULL,2,NULL,NULL);
INSERT INTO "cash" VALUES(5,-100,'2025-10-10','Startgeld',500,7,0,'',2171474315,'Anna',1760115600,NULL,NULL,2,NULL,NULL);
INSERT INTO "cash" VALUES(6,-100,'2025-10-10','Startgeld',500,8,0,'',2171474315,'Anna',1760115600,NULL,NULL,2,NULL,NULL);
INSERT INTO "cash" VALUES(7,-100,'2025-10-10','Preis',1800,6,0,'',2171474315,'Anna',1760115600,NULL,NULL,2,NULL,NULL);
INSERT INTO "cash" VALUES(8,-100,'2025-10-10','Preis',1200,5,0,'',2171474315,'Anna',1760115600,NULL,NULL,2,NULL,NULL);
INSERT INTO "cash" VALUES(9,-100,'2025-10-10','Umlage',1000,1,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'-100:1798718125082464',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(10,-100,'2025-10-10','Umlage',1000,2,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'-100:1798718125082464',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(11,-100,'2025-10-10','Umlage',1000,4,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'-100:1798718125082464',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(12,-100,'2025-10-10','Umlage',1000,5,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'-100:1798718125082464',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(13,-100,'2025-10-10','Umlage',1000,6,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'-100:1798718125082464',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(14,-100,'2025-10-10','Umlage',1000,7,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'-100:1798718125082464',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(15,-100,'2025-10-10','Umlage',1000,8,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'-100:1798718125082464',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(16,-100,'2025-10-10','Zahlung',500,1,0,'',2171474315,'Anna',1760115600,'-100:1798718125082467',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(17,-100,'2025-10-10','Erlass',200,7,0,'',2171474315,'Anna',1760115600,'-100:1798718125082470',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(18,-100,'2025-10-10','Auslage',300,5,0,'Karten',2171474315,'Anna',1760115600,'-100:1798718125082473',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(19,-100,'2025-10-10','Einnahme',700,0,0,'Spende',2171474315,'Anna',1760115600,'-100:1798718125082476',NULL,NULL,'Anna',1760115600);
INSERT INTO "cash" VALUES(20,-100,'2025-10-10','Fehlbetrag',50,0,0,'gezählt 4,50 €',2171474315,'Anna',1760115600,'-100:1798718125082484',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(21,-100,'2026-02-06','Startgeld',500,1,0,'',2171474315,'Anna',1770400800,NULL,NULL,3,NULL,NULL);
INSERT INTO "cash" VALUES(22,-100,'2026-02-06','Startgeld',500,2,0,'',2171474315,'Anna',1770400800,NULL,NULL,3,NULL,NULL);
INSERT INTO "cash" VALUES(23,-100,'2026-02-06','Startgeld',500,5,0,'',2171474315,'Anna',1770400800,NULL,NULL,3,NULL,NULL);
INSERT INTO "cash" VALUES(24,-100,'2026-02-06','Startgeld',500,6,0,'',2171474315,'Anna',1770400800,NULL,NULL,3,NULL,NULL);
INSERT INTO "cash" VALUES(25,-100,'2026-02-06','Startgeld',500,7,0,'',2171474315,'Anna',1770400800,NULL,NULL,3,NULL,NULL);
INSERT INTO "cash" VALUES(26,-100,'2026-02-06','Startgeld',500,9,0,'',2171474315,'Anna',1770400800,NULL,NULL,3,NULL,NULL);
INSERT INTO "cash" VALUES(27,-100,'2026-02-06','Preis',1200,6,0,'',2171474315,'Anna',1770400800,NULL,NULL,3,NULL,NULL);
INSERT INTO "cash" VALUES(28,-100,'2026-02-06','Preis',1500,1,0,'',2171474315,'Anna',1770400800,NULL,NULL,3,NULL,NULL);
INSERT INTO "cash" VALUES(29,-100,'2026-02-06','Vorauszahlung',5000,6,0,'',2171474315,'Anna',1770400800,'-100:1798718125082520',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(30,-100,'2026-02-06','Geldstrafe',50,2,0,'vergeben',2171474315,'Anna',1770400800,'-100:1798718125082523',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(31,-100,'2026-02-06','Fehlbetrag',450,0,0,'gezählt 50,00 €',2171474315,'Anna',1770400800,'-100:1798718125082526',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(32,-100,'2026-02-06','Mehrbetrag',100,0,0,'gezählt 51,00 €',2171474315,'Anna',1770400800,'-100:1798718125082531',NULL,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(33,-200,'2025-10-10','Startgeld',500,1,0,'',2171474315,'Anna',1760115600,'import 1/1',1,5,NULL,NULL);
INSERT INTO "cash" VALUES(34,-200,'2025-10-10','Startgeld',500,2,0,'',2171474315,'Anna',1760115600,'import 1/2',1,5,NULL,NULL);
INSERT INTO "cash" VALUES(35,-200,'2025-10-10','Startgeld',500,5,0,'',2171474315,'Anna',1760115600,'import 1/3',1,5,NULL,NULL);
INSERT INTO "cash" VALUES(36,-200,'2025-10-10','Startgeld',500,6,0,'',2171474315,'Anna',1760115600,'import 1/4',1,5,NULL,NULL);
INSERT INTO "cash" VALUES(37,-200,'2025-10-10','Startgeld',500,7,0,'',2171474315,'Anna',1760115600,'import 1/5',1,5,NULL,NULL);
INSERT INTO "cash" VALUES(38,-200,'2025-10-10','Startgeld',500,8,0,'',2171474315,'Anna',1760115600,'import 1/6',1,5,NULL,NULL);
INSERT INTO "cash" VALUES(39,-200,'2025-10-10','Preis',1800,6,0,'',2171474315,'Anna',1760115600,'import 1/7',1,5,NULL,NULL);
INSERT INTO "cash" VALUES(40,-200,'2025-10-10','Preis',1200,5,0,'',2171474315,'Anna',1760115600,'import 1/8',1,5,NULL,NULL);
INSERT INTO "cash" VALUES(41,-200,'2025-10-10','Umlage',1000,1,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'import 1/9',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(42,-200,'2025-10-10','Umlage',1000,2,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'import 1/9',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(43,-200,'2025-10-10','Umlage',1000,4,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'import 1/9',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(44,-200,'2025-10-10','Umlage',1000,5,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'import 1/9',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(45,-200,'2025-10-10','Umlage',1000,6,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'import 1/9',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(46,-200,'2025-10-10','Umlage',1000,7,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'import 1/9',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(47,-200,'2025-10-10','Umlage',1000,8,0,'Jahresbeitrag',2171474315,'Anna',1760115600,'import 1/9',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(48,-200,'2025-10-10','Zahlung',500,1,0,'',2171474315,'Anna',1760115600,'import 1/10',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(49,-200,'2025-10-10','Erlass',200,7,0,'',2171474315,'Anna',1760115600,'import 1/11',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(50,-200,'2025-10-10','Auslage',300,5,0,'Karten',2171474315,'Anna',1760115600,'import 1/12',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(51,-200,'2025-10-10','Einnahme',700,0,0,'Spende',2171474315,'Anna',1760115600,'import 1/13',1,NULL,'Anna',1760115600);
INSERT INTO "cash" VALUES(52,-200,'2025-10-10','Fehlbetrag',50,0,0,'gezählt 4,50 €',2171474315,'Anna',1760115600,'import 1/14',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(53,-200,'2026-02-06','Startgeld',500,1,0,'',2171474315,'Anna',1770400800,'import 1/15',1,6,NULL,NULL);
INSERT INTO "cash" VALUES(54,-200,'2026-02-06','Startgeld',500,2,0,'',2171474315,'Anna',1770400800,'import 1/16',1,6,NULL,NULL);
INSERT INTO "cash" VALUES(55,-200,'2026-02-06','Startgeld',500,5,0,'',2171474315,'Anna',1770400800,'import 1/17',1,6,NULL,NULL);
INSERT INTO "cash" VALUES(56,-200,'2026-02-06','Startgeld',500,6,0,'',2171474315,'Anna',1770400800,'import 1/18',1,6,NULL,NULL);
INSERT INTO "cash" VALUES(57,-200,'2026-02-06','Startgeld',500,7,0,'',2171474315,'Anna',1770400800,'import 1/19',1,6,NULL,NULL);
INSERT INTO "cash" VALUES(58,-200,'2026-02-06','Startgeld',500,9,0,'',2171474315,'Anna',1770400800,'import 1/20',1,6,NULL,NULL);
INSERT INTO "cash" VALUES(59,-200,'2026-02-06','Preis',1200,6,0,'',2171474315,'Anna',1770400800,'import 1/21',1,6,NULL,NULL);
INSERT INTO "cash" VALUES(60,-200,'2026-02-06','Preis',1500,1,0,'',2171474315,'Anna',1770400800,'import 1/22',1,6,NULL,NULL);
INSERT INTO "cash" VALUES(61,-200,'2026-02-06','Vorauszahlung',5000,6,0,'',2171474315,'Anna',1770400800,'import 1/23',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(62,-200,'2026-02-06','Geldstrafe',50,2,0,'vergeben',2171474315,'Anna',1770400800,'import 1/24',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(63,-200,'2026-02-06','Fehlbetrag',450,0,0,'gezählt 50,00 €',2171474315,'Anna',1770400800,'import 1/25',1,NULL,NULL,NULL);
INSERT INTO "cash" VALUES(64,-200,'2026-02-06','Mehrbetrag',100,0,0,'gezählt 51,00 €',2171474315,'Anna',1770400800,'import 1/26',1,NULL,NULL,NULL);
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
CREATE TABLE closed_season_guests (
    season_id INTEGER NOT NULL,
    list_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    PRIMARY KEY (season_id, list_id, player_id),
    FOREIGN KEY (season_id, list_id) REFERENCES closed_season_lists ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "closed_season_guests" VALUES(1,1,3,-100);
INSERT INTO "closed_season_guests" VALUES(2,9,3,-200);
CREATE TABLE closed_season_lists (
    season_id INTEGER NOT NULL REFERENCES closed_seasons ON DELETE CASCADE,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    group_id INTEGER NOT NULL,
    PRIMARY KEY (season_id, list_id)
) WITHOUT ROWID;
INSERT INTO "closed_season_lists" VALUES(1,1,-100);
INSERT INTO "closed_season_lists" VALUES(1,3,-100);
INSERT INTO "closed_season_lists" VALUES(1,4,-100);
INSERT INTO "closed_season_lists" VALUES(1,5,-100);
INSERT INTO "closed_season_lists" VALUES(1,6,-100);
INSERT INTO "closed_season_lists" VALUES(2,9,-200);
INSERT INTO "closed_season_lists" VALUES(2,11,-200);
INSERT INTO "closed_season_lists" VALUES(2,12,-200);
INSERT INTO "closed_season_lists" VALUES(2,13,-200);
INSERT INTO "closed_season_lists" VALUES(2,14,-200);
CREATE TABLE closed_seasons (
    id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL,
    title TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    rules TEXT NOT NULL, import_id INTEGER REFERENCES imports ON DELETE CASCADE,
    UNIQUE (group_id, title)
);
INSERT INTO "closed_seasons" VALUES(1,-100,'2025','2025-01-01','2025-12-31','{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":true,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}',NULL);
INSERT INTO "closed_seasons" VALUES(2,-200,'2025','2025-01-01','2025-12-31','{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":true,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}',1);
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
INSERT INTO "entries" VALUES(1,1,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":true,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-100:1798718125082419',2171474315,'Anna',1741370400);
INSERT INTO "entries" VALUES(2,1,1,'seating','{"seats":[1,2,3],"guests":[3]}',0,'-100:1798718125082419',2171474315,'Anna',1741370400);
INSERT INTO "entries" VALUES(3,1,2,'trump','{"game":{"trump":"Kreuz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[2],"seats":[1,2,3],"dealer":1}',0,'-100:1798718125082422',2171474315,'Anna',1741370400);
INSERT INTO "entries" VALUES(4,1,3,'trump','{"game":{"trump":"Grand","spitzen":4,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[3],"seats":[1,2,3],"dealer":2}',0,'-100:1798718125082422',2171474315,'Anna',1741370400);
INSERT INTO "entries" VALUES(5,2,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":true,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-100:1798718125082428',2171474315,'Anna',1743786000);
INSERT INTO "entries" VALUES(6,2,1,'seating','{"seats":[1,2,4],"guests":[]}',0,'-100:1798718125082428',2171474315,'Anna',1743786000);
INSERT INTO "entries" VALUES(7,2,2,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[4],"seats":[1,2,4],"dealer":1}',0,'-100:1798718125082431',2171474315,'Anna',1743786000);
INSERT INTO "entries" VALUES(8,3,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-100:1798718125082440',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(9,3,1,'seating','{"seats":[1,2,5],"guests":[]}',0,'-100:1798718125082440',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(10,4,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-100:1798718125082440',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(11,4,1,'seating','{"seats":[6,7,8],"guests":[]}',0,'-100:1798718125082440',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(12,3,2,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[1],"seats":[1,2,5],"dealer":1}',0,'-100:1798718125082443',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(13,3,3,'trump','{"game":{"trump":"Karo","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[2],"seats":[1,2,5],"dealer":2}',0,'-100:1798718125082443',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(14,3,4,'trump','{"game":{"trump":"Karo","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[5],"seats":[1,2,5],"dealer":5}',0,'-100:1798718125082443',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(15,4,2,'trump','{"game":{"trump":"Grand","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[6],"seats":[6,7,8],"dealer":6}',0,'-100:1798718125082446',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(16,4,3,'trump','{"game":{"trump":"Herz","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[7],"seats":[6,7,8],"dealer":7}',0,'-100:1798718125082446',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(17,4,4,'trump','{"game":{"trump":"Herz","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[8],"seats":[6,7,8],"dealer":8}',0,'-100:1798718125082446',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(18,5,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-100:1798718125082449',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(19,5,1,'seating','{"seats":[6,1,7],"guests":[]}',0,'-100:1798718125082449',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(20,6,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-100:1798718125082449',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(21,6,1,'seating','{"seats":[8,2,5],"guests":[]}',0,'-100:1798718125082449',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(22,5,2,'trump','{"game":{"trump":"Grand","spitzen":3,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[6],"seats":[6,1,7],"dealer":6}',0,'-100:1798718125082454',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(23,5,3,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[6],"seats":[6,1,7],"dealer":1}',0,'-100:1798718125082454',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(24,5,4,'trump','{"game":{"trump":"Pik","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[6],"seats":[6,1,7],"dealer":7}',0,'-100:1798718125082454',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(25,6,2,'trump','{"game":{"trump":"Pik","spitzen":1,"level":0,"made":false,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[5],"seats":[8,2,5],"dealer":8}',0,'-100:1798718125082457',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(26,6,3,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[5],"seats":[8,2,5],"dealer":2}',0,'-100:1798718125082457',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(27,6,4,'trump','{"game":{"trump":"Herz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[5],"seats":[8,2,5],"dealer":5}',0,'-100:1798718125082457',2171474315,'Anna',1760115600);
INSERT INTO "entries" VALUES(28,7,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[{"cents":1200,"name":""},50,{"cents":0,"name":"Gans"}],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-100:1798718125082507',2171474315,'Anna',1770400800);
INSERT INTO "entries" VALUES(29,7,1,'seating','{"seats":[1,2,5],"guests":[]}',0,'-100:1798718125082507',2171474315,'Anna',1770400800);
INSERT INTO "entries" VALUES(30,8,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[{"cents":1200,"name":""},50,{"cents":0,"name":"Gans"}],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-100:1798718125082507',2171474315,'Anna',1770400800);
INSERT INTO "entries" VALUES(31,8,1,'seating','{"seats":[6,7,9],"guests":[9]}',0,'-100:1798718125082507',2171474315,'Anna',1770400800);
INSERT INTO "entries" VALUES(32,7,2,'trump','{"game":{"trump":"Grand","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[1],"seats":[1,2,5],"dealer":1}',0,'-100:1798718125082510',2171474315,'Anna',1770400800);
INSERT INTO "entries" VALUES(33,7,3,'trump','{"game":{"trump":"Karo","spitzen":1,"level":0,"made":false,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[2],"seats":[1,2,5],"dealer":2}',0,'-100:1798718125082510',2171474315,'Anna',1770400800);
INSERT INTO "entries" VALUES(34,7,4,'trump','{"game":{"trump":"Pik","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[5],"seats":[1,2,5],"dealer":5}',0,'-100:1798718125082510',2171474315,'Anna',1770400800);
INSERT INTO "entries" VALUES(35,8,2,'paper','{"player":6,"points":96,"won":2,"lost":0}',0,'-100:1798718125082513',2171474315,'Anna',1770400800);
INSERT INTO "entries" VALUES(36,8,3,'paper','{"player":7,"points":23,"won":1,"lost":0}',0,'-100:1798718125082513',2171474315,'Anna',1770400800);
INSERT INTO "entries" VALUES(37,8,4,'paper','{"player":9,"points":0,"won":0,"lost":0}',0,'-100:1798718125082513',2171474315,'Anna',1770400800);
INSERT INTO "entries" VALUES(38,9,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":true,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(39,9,1,'seating','{"seats":[1,2,3],"guests":[3]}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(40,9,2,'trump','{"game":{"trump":"Kreuz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[2],"seats":[1,2,3],"dealer":1}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(41,9,3,'trump','{"game":{"trump":"Grand","spitzen":4,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[3],"seats":[1,2,3],"dealer":2}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(42,10,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":true,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(43,10,1,'seating','{"seats":[1,2,4],"guests":[]}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(44,10,2,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[4],"seats":[1,2,4],"dealer":1}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(45,11,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(46,11,1,'seating','{"seats":[1,2,5],"guests":[]}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(47,11,2,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[1],"seats":[1,2,5],"dealer":1}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(48,11,3,'trump','{"game":{"trump":"Karo","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[2],"seats":[1,2,5],"dealer":2}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(49,11,4,'trump','{"game":{"trump":"Karo","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[5],"seats":[1,2,5],"dealer":5}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(50,12,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(51,12,1,'seating','{"seats":[6,7,8],"guests":[]}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(52,12,2,'trump','{"game":{"trump":"Grand","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[6],"seats":[6,7,8],"dealer":6}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(53,12,3,'trump','{"game":{"trump":"Herz","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[7],"seats":[6,7,8],"dealer":7}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(54,12,4,'trump','{"game":{"trump":"Herz","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[8],"seats":[6,7,8],"dealer":8}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(55,13,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(56,13,1,'seating','{"seats":[6,1,7],"guests":[]}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(57,13,2,'trump','{"game":{"trump":"Grand","spitzen":3,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[6],"seats":[6,1,7],"dealer":6}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(58,13,3,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[6],"seats":[6,1,7],"dealer":1}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(59,13,4,'trump','{"game":{"trump":"Pik","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[6],"seats":[6,1,7],"dealer":7}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(60,14,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[60,40],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(61,14,1,'seating','{"seats":[8,2,5],"guests":[]}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(62,14,2,'trump','{"game":{"trump":"Pik","spitzen":1,"level":0,"made":false,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[5],"seats":[8,2,5],"dealer":8}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(63,14,3,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[5],"seats":[8,2,5],"dealer":2}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(64,14,4,'trump','{"game":{"trump":"Herz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[5],"seats":[8,2,5],"dealer":5}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(65,15,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[{"cents":1200,"name":""},50,{"cents":0,"name":"Gans"}],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(66,15,1,'seating','{"seats":[1,2,5],"guests":[]}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(67,15,2,'trump','{"game":{"trump":"Grand","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[1],"seats":[1,2,5],"dealer":1}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(68,15,3,'trump','{"game":{"trump":"Karo","spitzen":1,"level":0,"made":false,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[2],"seats":[1,2,5],"dealer":2}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(69,15,4,'trump','{"game":{"trump":"Pik","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[5],"seats":[1,2,5],"dealer":5}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(70,16,0,'rules','{"rules":{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[{"cents":1200,"name":""},50,{"cents":0,"name":"Gans"}],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(71,16,1,'seating','{"seats":[6,7,9],"guests":[9]}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(72,16,2,'paper','{"player":6,"points":96,"won":2,"lost":0}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(73,16,3,'paper','{"player":7,"points":23,"won":1,"lost":0}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(74,16,4,'paper','{"player":9,"points":0,"won":0,"lost":0}',0,NULL,2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(75,17,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":0,"passgeld":0,"aufrunden":0,"startgeld":0,"preise":[],"saisonstart":[1,1],"saisonwertung":"summe","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-300:1798718125082632',2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(76,17,1,'seating','{"seats":[1,2,3],"guests":[]}',0,'-300:1798718125082632',2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(77,18,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"geberfrei":false,"kontra":false,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":0,"passgeld":0,"aufrunden":0,"startgeld":0,"preise":[],"saisonstart":[1,1],"saisonwertung":"summe","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-300:1798718125082632',2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(78,18,1,'seating','{"seats":[4,5,6],"guests":[]}',0,'-300:1798718125082632',2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(79,17,2,'trump','{"game":{"trump":"Kreuz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false,"einfach":false,"spitze":false},"players":[2],"seats":[1,2,3],"dealer":1}',0,'-300:1798718125082635',2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(80,19,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"geberfrei":false,"kontra":true,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":0,"passgeld":0,"aufrunden":0,"startgeld":0,"preise":[],"saisonstart":[1,1],"saisonwertung":"summe","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}}',0,'-400:1798718125082644',2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(81,19,1,'seating','{"seats":[1,2,3],"guests":[]}',0,'-400:1798718125082644',2171474315,'Anna',1774029600);
INSERT INTO "entries" VALUES(82,19,2,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[3],"seats":[1,2,3],"dealer":1}',0,'-400:1798718125082647',2171474315,'Anna',1774029600);
CREATE TABLE erasures (group_id INTEGER PRIMARY KEY, mark INTEGER NOT NULL);
CREATE TABLE "evenings" (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    running INTEGER NOT NULL DEFAULT 0
, topic INTEGER, name TEXT, counts_for_season INTEGER NOT NULL DEFAULT 1, import_id INTEGER REFERENCES imports ON DELETE CASCADE);
INSERT INTO "evenings" VALUES(1,-100,0,NULL,NULL,0,NULL);
INSERT INTO "evenings" VALUES(2,-100,0,NULL,'Herbstpokal',1,NULL);
INSERT INTO "evenings" VALUES(3,-100,0,NULL,'Winterpreis',1,NULL);
INSERT INTO "evenings" VALUES(4,-200,0,NULL,NULL,0,1);
INSERT INTO "evenings" VALUES(5,-200,0,NULL,'Herbstpokal',1,1);
INSERT INTO "evenings" VALUES(6,-200,0,NULL,'Winterpreis',1,1);
INSERT INTO "evenings" VALUES(7,-300,1,NULL,NULL,1,NULL);
CREATE TABLE exchanges (
    origin TEXT PRIMARY KEY,
    group_id INTEGER NOT NULL,
    chat_id INTEGER NOT NULL,
    answer_id INTEGER,
    digest INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    at INTEGER NOT NULL
, asked INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "exchanges" VALUES('-100:1798718125082410',-100,-100,1798718125082412,2932513443,1,1741370400,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082413',-100,-100,1798718125082415,121376002,1,1741370400,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082416',-100,-100,1798718125082418,2948465366,1,1741370400,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082419',-100,-100,1798718125082421,3819525995,1,1741370400,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082422',-100,-100,1798718125082424,2398928214,1,1741370400,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082425',-100,-100,1798718125082427,4148925863,1,1741370400,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082428',-100,-100,1798718125082430,1093471091,1,1743786000,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082431',-100,-100,1798718125082433,166469985,1,1743786000,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082434',-100,-100,1798718125082436,1762479504,1,1743786000,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082437',-100,-100,1798718125082439,4148925863,1,1743786000,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082440',-100,-100,1798718125082442,1031544745,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082443',-100,-100,1798718125082445,3238941370,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082446',-100,-100,1798718125082448,3417739534,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082449',-100,-100,1798718125082451,723546729,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082454',-100,-100,1798718125082456,3598826231,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082457',-100,-100,1798718125082459,3961382911,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082460',-100,-100,1798718125082463,733897159,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082464',-100,-100,1798718125082466,188152401,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082467',-100,-100,1798718125082469,114015681,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082470',-100,-100,1798718125082472,1237592695,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082473',-100,-100,1798718125082475,3641424223,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082476',-100,-100,1798718125082478,3512640081,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082479',-100,-100,1798718125082481,2025175685,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082484',-100,-100,1798718125082486,1227014983,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082489',-100,-100,1798718125082491,3929510782,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082492',-100,-100,1798718125082494,4003495091,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082495',-100,-100,1798718125082497,1847458655,0,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082498',-100,-100,1798718125082500,2254530129,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082501',-100,-100,1798718125082503,3286123526,1,1760115600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082504',-100,-100,1798718125082506,890010535,1,1770400800,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082507',-100,-100,1798718125082509,3696846326,1,1770400800,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082510',-100,-100,1798718125082512,405686127,1,1770400800,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082513',-100,-100,1798718125082515,3838719718,1,1770400800,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082516',-100,-100,1798718125082519,733897159,1,1770400800,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082520',-100,-100,1798718125082522,164259437,1,1770400800,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082523',-100,-100,1798718125082525,4179966687,1,1770400800,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082526',-100,-100,1798718125082528,1877881569,1,1770400800,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082531',-100,-100,1798718125082533,1385044817,1,1770400800,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082536',-100,-100,1798718125082538,3355283482,1,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082539',-100,-100,1798718125082541,3851055548,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082542',-100,-100,1798718125082544,2612026398,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082545',-100,-100,1798718125082547,1145749991,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082548',-100,-100,1798718125082550,1145749991,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082551',-100,-100,1798718125082553,595707393,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082554',-100,-100,1798718125082556,595707393,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082557',-100,-100,1798718125082559,1395978144,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082560',-100,-100,1798718125082562,1395978144,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082563',-100,-100,1798718125082565,3582714414,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082566',-100,-100,1798718125082568,3582714414,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082569',-100,-100,1798718125082571,3519103004,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082572',-100,-100,1798718125082574,3519103004,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082575',-100,-100,1798718125082577,2071759019,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082578',-100,-100,1798718125082580,2071759019,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082581',-100,-100,1798718125082583,3963668319,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082584',-100,-100,1798718125082586,3963668319,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082587',-100,-100,1798718125082589,374654082,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082590',-100,-100,1798718125082592,374654082,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082593',-100,-100,1798718125082595,3147169330,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082596',-100,-100,1798718125082598,3147169330,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082599',-100,-100,1798718125082601,4026179796,1,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082602',-100,-100,1798718125082604,2641870400,1,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082611',-100,-100,1798718125082613,515010332,1,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082614',-100,-100,1798718125082616,4210330932,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-100:1798718125082617',-100,-100,1798718125082619,2340121370,1,1774029600,0);
INSERT INTO "exchanges" VALUES('-200:1798718125082620',-200,-200,1798718125082622,3963668319,0,1774029600,0);
INSERT INTO "exchanges" VALUES('-200:1798718125082624',-200,-200,1798718125082626,2283141557,1,1774029600,0);
INSERT INTO "exchanges" VALUES('-300:1798718125082629',-300,-300,1798718125082631,1999707829,1,1774029600,0);
INSERT INTO "exchanges" VALUES('-300:1798718125082632',-300,-300,1798718125082634,1717255025,1,1774029600,0);
INSERT INTO "exchanges" VALUES('-300:1798718125082635',-300,-300,1798718125082637,1217873208,1,1774029600,0);
INSERT INTO "exchanges" VALUES('-300:1798718125082638',-300,-300,1798718125082640,1837260251,1,1774029600,0);
INSERT INTO "exchanges" VALUES('-300:1798718125082641',-300,-300,1798718125082643,1718843517,0,1774029600,1);
INSERT INTO "exchanges" VALUES('-400:1798718125082644',-400,-400,1798718125082646,2485529656,1,1774029600,0);
CREATE TABLE former_rules (
    group_id INTEGER PRIMARY KEY,
    changed_on TEXT NOT NULL,
    rules TEXT NOT NULL
);
INSERT INTO "former_rules" VALUES(-200,'2026-03-20','{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":true,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[{"cents":1200,"name":""},50,{"cents":0,"name":"Gans"}],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}');
INSERT INTO "former_rules" VALUES(-100,'2026-03-20','{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":true,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[{"cents":1200,"name":""},50,{"cents":0,"name":"Gans"}],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"abend","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}');
CREATE TABLE groups (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    timezone TEXT NOT NULL
, treasurer INTEGER, director INTEGER, follows_season INTEGER NOT NULL DEFAULT 0);
INSERT INTO "groups" VALUES(-200,'{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":true,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[{"cents":1200,"name":""},50,{"cents":0,"name":"Gans"}],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"serie","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}','Europe/Lisbon',NULL,NULL,0);
INSERT INTO "groups" VALUES(-100,'{"scoring":"seeger","series":3,"bierlachs_limit":501,"geberfrei":false,"kontra":true,"spitzen":0,"spitze":false,"grand_base":24,"grandouvert":0,"revolution":false,"hand_loss_single":false,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"bockschneider":false,"bockschnaps":false,"bocknullouvert":false,"bockpassen":false,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"ramschsieger":0,"ramschteilen":false,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"beitrag":200,"passgeld":0,"aufrunden":0,"startgeld":500,"preise":[{"cents":1200,"name":""},50,{"cents":0,"name":"Gans"}],"saisonstart":[1,1],"saisonwertung":"schnitt","saisoneinheit":"serie","beste":0,"streichen":0,"mindestens":0,"platzpunkte":[],"fehlpunkte":null}','Europe/Lisbon',NULL,NULL,1);
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    file_name TEXT NOT NULL
, finished INTEGER NOT NULL DEFAULT 1, way_back TEXT);
INSERT INTO "imports" VALUES(1,-200,'runde.xlsx',1,'{"settings_before":{"rules":"{\"scoring\":\"liste\",\"series\":false,\"bierlachs_limit\":501,\"geberfrei\":false,\"kontra\":true,\"spitzen\":0,\"spitze\":false,\"grand_base\":24,\"grandouvert\":0,\"revolution\":false,\"hand_loss_single\":false,\"bock\":true,\"bock_stacks\":false,\"bock_on_split\":false,\"bock_on_grand_hand\":false,\"bock_on_lost_kontra\":false,\"bock_on_re\":false,\"bock_from_value\":0,\"bockschneider\":false,\"bockschnaps\":false,\"bocknullouvert\":false,\"bockpassen\":false,\"ramsch\":true,\"ramsch_when_passed\":false,\"ramsch_after_bock\":false,\"ramsch_cap\":0,\"jungfrau\":true,\"schieben\":true,\"durchmarsch\":120,\"ramschsieger\":0,\"ramschteilen\":false,\"stake\":\"0\",\"kitty\":false,\"loss_cap\":0,\"fee\":0,\"fee_from_fourth\":0,\"beitrag\":0,\"passgeld\":0,\"aufrunden\":0,\"startgeld\":0,\"preise\":[],\"saisonstart\":[1,1],\"saisonwertung\":\"summe\",\"saisoneinheit\":\"abend\",\"beste\":0,\"streichen\":0,\"mindestens\":0,\"platzpunkte\":[],\"fehlpunkte\":null}","timezone":"Europe/Berlin","follows_season":false,"former":null},"new_players":[1,2,3,4,5,6,7,8,9],"new_nicknames":["Berni"]}');
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    received_at INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    incoming TEXT,
    response TEXT
);
INSERT INTO "inbox" VALUES(1,'1798718125082411:1798718125082410',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(2,'1798718125082414:1798718125082413',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(3,'1798718125082417:1798718125082416',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(4,'1798718125082420:1798718125082419',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(5,'1798718125082423:1798718125082422',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(6,'1798718125082426:1798718125082425',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(7,'1798718125082429:1798718125082428',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(8,'1798718125082432:1798718125082431',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(9,'1798718125082435:1798718125082434',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(10,'1798718125082438:1798718125082437',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(11,'1798718125082441:1798718125082440',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(12,'1798718125082444:1798718125082443',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(13,'1798718125082447:1798718125082446',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(14,'1798718125082450:1798718125082449',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(15,'1798718125082453:1798718125082452',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(16,'1798718125082455:1798718125082454',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(17,'1798718125082458:1798718125082457',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(18,'1798718125082461:1798718125082460',1798718125,0,NULL,NULL);
INSERT INTO "inbox" VALUES(19,'1798718125082465:1798718125082464',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(20,'1798718125082468:1798718125082467',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(21,'1798718125082471:1798718125082470',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(22,'1798718125082474:1798718125082473',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(23,'1798718125082477:1798718125082476',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(24,'1798718125082480:1798718125082479',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(25,'1798718125082483:1798718125082482',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(26,'1798718125082485:1798718125082484',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(27,'1798718125082488:1798718125082487',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(28,'1798718125082490:1798718125082489',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(29,'1798718125082493:1798718125082492',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(30,'1798718125082496:1798718125082495',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(31,'1798718125082499:1798718125082498',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(32,'1798718125082502:1798718125082501',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(33,'1798718125082505:1798718125082504',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(34,'1798718125082508:1798718125082507',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(35,'1798718125082511:1798718125082510',1798718129,0,NULL,NULL);
INSERT INTO "inbox" VALUES(36,'1798718125082514:1798718125082513',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(37,'1798718125082517:1798718125082516',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(38,'1798718125082521:1798718125082520',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(39,'1798718125082524:1798718125082523',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(40,'1798718125082527:1798718125082526',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(41,'1798718125082530:1798718125082529',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(42,'1798718125082532:1798718125082531',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(43,'1798718125082535:1798718125082534',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(44,'1798718125082537:1798718125082536',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(45,'1798718125082540:1798718125082539',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(46,'1798718125082543:1798718125082542',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(47,'1798718125082546:1798718125082545',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(48,'1798718125082549:1798718125082548',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(49,'1798718125082552:1798718125082551',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(50,'1798718125082555:1798718125082554',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(51,'1798718125082558:1798718125082557',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(52,'1798718125082561:1798718125082560',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(53,'1798718125082564:1798718125082563',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(54,'1798718125082567:1798718125082566',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(55,'1798718125082570:1798718125082569',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(56,'1798718125082573:1798718125082572',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(57,'1798718125082576:1798718125082575',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(58,'1798718125082579:1798718125082578',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(59,'1798718125082582:1798718125082581',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(60,'1798718125082585:1798718125082584',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(61,'1798718125082588:1798718125082587',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(62,'1798718125082591:1798718125082590',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(63,'1798718125082594:1798718125082593',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(64,'1798718125082597:1798718125082596',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(65,'1798718125082600:1798718125082599',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(66,'1798718125082603:1798718125082602',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(67,'1798718125082606:1798718125082605',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(68,'1798718125082608:1798718125082607',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(69,'1798718125082610:1798718125082609',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(70,'1798718125082612:1798718125082611',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(71,'1798718125082615:1798718125082614',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(72,'1798718125082618:1798718125082617',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(73,'1798718125082621:1798718125082620',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(74,'1798718125082625:1798718125082624',1798718130,0,NULL,NULL);
INSERT INTO "inbox" VALUES(75,'1798718125082628:1798718125082627',1798718146,0,NULL,NULL);
INSERT INTO "inbox" VALUES(76,'1798718125082630:1798718125082629',1798718170,0,NULL,NULL);
INSERT INTO "inbox" VALUES(77,'1798718125082633:1798718125082632',1798718170,0,NULL,NULL);
INSERT INTO "inbox" VALUES(78,'1798718125082636:1798718125082635',1798718170,0,NULL,NULL);
INSERT INTO "inbox" VALUES(79,'1798718125082639:1798718125082638',1798718170,0,NULL,NULL);
INSERT INTO "inbox" VALUES(80,'1798718125082642:1798718125082641',1798718170,0,NULL,NULL);
INSERT INTO "inbox" VALUES(81,'1798718125082645:1798718125082644',1798718170,0,NULL,NULL);
INSERT INTO "inbox" VALUES(82,'1798718125082648:1798718125082647',1798718170,0,'{"kind":"message","chat_id":-400,"sender":{"id":2171474315,"name":"Anna","username":null,"anonymous":false},"at":1774029600,"text":"/spiel Clara Null","message_id":1798718125082647,"thread_id":null,"query_id":null,"reply_to":null,"replies_to_bot":false,"replied_text":"","document":null,"mentions":{},"edited_at":null,"unanswered":[],"chat_title":null}','{"posts":[{"text":"<b>1 · Clara +23</b>\nNull = 23\nClara 23 · Anna 0 · Bernd 0\nBernd gibt.","buttons":[[{"label":"Anna","data":"[\"k\",19,\"cb48d5\",\"player\",\"1\"]","url":null,"colour":null},{"label":"Bernd","data":"[\"k\",19,\"cb48d5\",\"player\",\"2\"]","url":null,"colour":null},{"label":"Clara","data":"[\"k\",19,\"cb48d5\",\"player\",\"3\"]","url":null,"colour":null}],[{"label":"♣ Kreuz","data":"[\"k\",19,\"cb48d5\",\"game\",\"Kreuz\"]","url":null,"colour":null},{"label":"♠ Pik","data":"[\"k\",19,\"cb48d5\",\"game\",\"Pik\"]","url":null,"colour":null},{"label":"♥ Herz","data":"[\"k\",19,\"cb48d5\",\"game\",\"Herz\"]","url":null,"colour":null},{"label":"♦ Karo","data":"[\"k\",19,\"cb48d5\",\"game\",\"Karo\"]","url":null,"colour":null}],[{"label":"Grand","data":"[\"k\",19,\"cb48d5\",\"game\",\"Grand\"]","url":null,"colour":null},{"label":"Null","data":"[\"k\",19,\"cb48d5\",\"game\",\"Null\"]","url":null,"colour":null},{"label":"Ramsch","data":"[\"k\",19,\"cb48d5\",\"screen\",\"ramsch\"]","url":null,"colour":null},{"label":"Eingepasst","data":"[\"k\",19,\"cb48d5\",\"result\",\"eingepasst\"]","url":null,"colour":null}],[{"label":"mit 1","data":"[\"k\",19,\"cb48d5\",\"spitzen\",\"mit 1\"]","url":null,"colour":null},{"label":"mit 2","data":"[\"k\",19,\"cb48d5\",\"spitzen\",\"mit 2\"]","url":null,"colour":null},{"label":"mit 3","data":"[\"k\",19,\"cb48d5\",\"spitzen\",\"mit 3\"]","url":null,"colour":null},{"label":"mit 4","data":"[\"k\",19,\"cb48d5\",\"spitzen\",\"mit 4\"]","url":null,"colour":null},{"label":"Reiz …","data":"[\"k\",19,\"cb48d5\",\"screen\",\"bids\"]","url":null,"colour":null}],[{"label":"ohne 1","data":"[\"k\",19,\"cb48d5\",\"spitzen\",\"ohne 1\"]","url":null,"colour":null},{"label":"ohne 2","data":"[\"k\",19,\"cb48d5\",\"spitzen\",\"ohne 2\"]","url":null,"colour":null},{"label":"ohne 3","data":"[\"k\",19,\"cb48d5\",\"spitzen\",\"ohne 3\"]","url":null,"colour":null},{"label":"ohne 4","data":"[\"k\",19,\"cb48d5\",\"spitzen\",\"ohne 4\"]","url":null,"colour":null},{"label":"Mehr …","data":"[\"k\",19,\"cb48d5\",\"screen\",\"more\"]","url":null,"colour":null}],[{"label":"Hand","data":"[\"k\",19,\"cb48d5\",\"hand\",\"Hand\"]","url":null,"colour":null},{"label":"Schneider","data":"[\"k\",19,\"cb48d5\",\"margin\",\"Schneider\"]","url":null,"colour":null},{"label":"Kontra","data":"[\"k\",19,\"cb48d5\",\"call\",\"Kontra\"]","url":null,"colour":null}],[{"label":"Gewonnen","data":"[\"k\",19,\"cb48d5\",\"result\",\"gewonnen\"]","url":null,"colour":"success"},{"label":"Verloren","data":"[\"k\",19,\"cb48d5\",\"result\",\"verloren\"]","url":null,"colour":"danger"},{"label":"60:60","data":"[\"k\",19,\"cb48d5\",\"result\",\"60:60\"]","url":null,"colour":null},{"label":"✕","data":"[\"k\",19,\"cb48d5\",\"reset\",\"\"]","url":null,"colour":null}]],"edit":null,"file":null,"other_chat":null,"keypad":[19,"cb48d5"],"exchange":{"origin":"-400:1798718125082647","group_id":-400,"chat_id":-400,"answer_id":null,"digest":1159154189,"settled":true,"at":1774029600,"asked":false},"quotes":false,"other_thread":null,"can_wait":false,"button_life":3}],"toast":"","erased":false,"refused":false}');
INSERT INTO "inbox" VALUES(83,'1798718125082650:1798718125082649',1798718170,0,'{"kind":"message","chat_id":-400,"sender":{"id":238920789,"name":"Bernd","username":null,"anonymous":false},"at":1774029600,"text":"/kassenwart Bernd","message_id":1798718125082649,"thread_id":null,"query_id":null,"reply_to":null,"replies_to_bot":false,"replied_text":"","document":null,"mentions":{},"edited_at":null,"unanswered":[],"chat_title":null}',NULL);
INSERT INTO "inbox" VALUES(84,'1798718125082652:1798718125082651',1798718170,0,'{"kind":"message","chat_id":-400,"sender":{"id":2171474315,"name":"Anna","username":null,"anonymous":false},"at":1774029600,"text":"/spiel Bernd Grand mit 1","message_id":1798718125082651,"thread_id":null,"query_id":null,"reply_to":null,"replies_to_bot":false,"replied_text":"","document":null,"mentions":{},"edited_at":null,"unanswered":[],"chat_title":null}',NULL);
CREATE TABLE keypads (
    list_id INTEGER PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    token TEXT NOT NULL,
    draft TEXT
);
INSERT INTO "keypads" VALUES(17,'8a2849',NULL);
INSERT INTO "keypads" VALUES(19,'cb48d5',NULL);
CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    touched_at INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,
    evening_id INTEGER REFERENCES "evenings" ON DELETE CASCADE,
    series INTEGER,
    table_number INTEGER,
    import_id INTEGER REFERENCES imports ON DELETE CASCADE,
    fingerprint TEXT -- of an imported list, as it came in
, moved_in INTEGER NOT NULL DEFAULT 0);
INSERT INTO "lists" VALUES(1,-100,'2025-03-07',1741370400,1,3,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "lists" VALUES(2,-100,'2025-04-04',1743786000,1,3,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "lists" VALUES(3,-100,'2025-10-10',1760115600,1,3,2,1,1,NULL,NULL,0);
INSERT INTO "lists" VALUES(4,-100,'2025-10-10',1760115600,1,3,2,1,2,NULL,NULL,0);
INSERT INTO "lists" VALUES(5,-100,'2025-10-10',1760115600,1,3,2,2,1,NULL,NULL,0);
INSERT INTO "lists" VALUES(6,-100,'2025-10-10',1760115600,1,3,2,2,2,NULL,NULL,0);
INSERT INTO "lists" VALUES(7,-100,'2026-02-06',1770400800,1,3,3,1,1,NULL,NULL,0);
INSERT INTO "lists" VALUES(8,-100,'2026-02-06',1770400800,1,3,3,1,2,NULL,NULL,0);
INSERT INTO "lists" VALUES(9,-200,'2025-03-07',1741370400,1,0,NULL,NULL,NULL,1,'[(0, 0, 0), (36, 1, 0), (120, 1, 0)]',1);
INSERT INTO "lists" VALUES(10,-200,'2025-04-04',1743786000,1,0,4,NULL,NULL,1,'[(0, 0, 0), (0, 0, 0), (23, 1, 0)]',1);
INSERT INTO "lists" VALUES(11,-200,'2025-10-10',1760115600,1,0,5,1,1,1,'[(18, 1, 0), (18, 1, 0), (23, 1, 0)]',1);
INSERT INTO "lists" VALUES(12,-200,'2025-10-10',1760115600,1,0,5,1,2,1,'[(20, 1, 0), (20, 1, 0), (48, 1, 0)]',1);
INSERT INTO "lists" VALUES(13,-200,'2025-10-10',1760115600,1,0,5,2,1,1,'[(0, 0, 0), (0, 0, 0), (141, 3, 0)]',1);
INSERT INTO "lists" VALUES(14,-200,'2025-10-10',1760115600,1,0,5,2,2,1,'[(0, 0, 0), (0, 0, 0), (9, 2, 1)]',1);
INSERT INTO "lists" VALUES(15,-200,'2026-02-06',1770400800,1,0,6,1,1,1,'[(-36, 0, 1), (22, 1, 0), (72, 1, 0)]',1);
INSERT INTO "lists" VALUES(16,-200,'2026-02-06',1770400800,1,0,6,1,2,1,'[(0, 0, 0), (23, 1, 0), (96, 2, 0)]',1);
INSERT INTO "lists" VALUES(17,-300,'2026-03-20',1774029600,0,2,7,1,1,NULL,NULL,0);
INSERT INTO "lists" VALUES(18,-300,'2026-03-20',1774029600,0,1,7,1,2,NULL,NULL,0);
INSERT INTO "lists" VALUES(19,-400,'2026-03-20',1774029600,0,2,NULL,NULL,NULL,NULL,NULL,0);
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
INSERT INTO "meetings" VALUES(-100,'2027-01-08','19:00:00','bei Bernd',NULL,1774029600,1,0);
INSERT INTO "meetings" VALUES(-100,'2027-01-15','20:00:00','in der Linde',7,1774029600,0,0);
CREATE TABLE moved_chats (
    chat_id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL
);
CREATE TABLE named_champions (
    season_id INTEGER NOT NULL REFERENCES closed_seasons ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    group_id INTEGER NOT NULL,
    PRIMARY KEY (season_id, player_id)
) WITHOUT ROWID;
INSERT INTO "named_champions" VALUES(1,6,-100);
INSERT INTO "named_champions" VALUES(2,6,-200);
CREATE TABLE nicknames (
    group_id INTEGER NOT NULL,
    player INTEGER NOT NULL,
    position INTEGER NOT NULL,
    nickname TEXT NOT NULL,
    PRIMARY KEY (group_id, player, position)
) WITHOUT ROWID;
INSERT INTO "nicknames" VALUES(-200,2,0,'Berni');
INSERT INTO "nicknames" VALUES(-100,2,0,'Berni');
CREATE TABLE notes (
    group_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (group_id, key)
) WITHOUT ROWID;
INSERT INTO "notes" VALUES(-400,'entered players','[4]',4611686018427387904);
INSERT INTO "notes" VALUES(-300,'exceptions of the evening','{"day":"2026-03-20","exceptions":{"values":{"kontra":"aus"},"counts_for_season":null}}',4611686018427387904);
INSERT INTO "notes" VALUES(-300,'next field','{"coming":{"Kurt":true}}',1798718170);
INSERT INTO "notes" VALUES(-300,'question:-300:1798718125082641','{"invocation":{"incoming":{"kind":"message","chat_id":-300,"sender":{"id":2171474315,"name":"Anna","username":null,"anonymous":false},"at":1774029600,"text":"/spiel Emil Herz","message_id":1798718125082641,"thread_id":null,"query_id":null,"reply_to":null,"replies_to_bot":false,"replied_text":"","document":null,"mentions":{},"edited_at":null,"unanswered":[],"chat_title":null},"command":"spiel","args":"Emil Herz","answers":{},"call":null},"key":"0/NO_SPITZEN:","options":["mit 1","mit 2","mit 3","mit 4","ohne 1","ohne 2","ohne 3","ohne 4","mehr …","Tasten"],"token":"226b14","revisions":{"17":2,"18":1},"begun":null,"needs":null}',1798718170);
INSERT INTO "notes" VALUES(-100,'exceptions of the next evening','{"day":"2026-03-20","exceptions":{"values":{"einsatz":"2 Cent"},"counts_for_season":null}}',4611686018427387904);
CREATE TABLE players (
    group_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    user_id INTEGER,
    username TEXT,
    retired INTEGER NOT NULL, guest INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (group_id, id)
) WITHOUT ROWID;
INSERT INTO "players" VALUES(-400,1,'Anna',2171474315,NULL,0,0);
INSERT INTO "players" VALUES(-400,2,'Bernd',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-400,3,'Clara',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-400,4,'Uwe',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-300,1,'Anna',2171474315,NULL,0,0);
INSERT INTO "players" VALUES(-300,2,'Bernd',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-300,3,'Clara',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-300,4,'Dieter',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-300,5,'Emil',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-300,6,'Gerd',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-300,7,'Kurt',NULL,NULL,0,1);
INSERT INTO "players" VALUES(-200,1,'Anna',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-200,2,'Bernd',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-200,3,'Peter',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-200,4,'Otto',NULL,NULL,1,0);
INSERT INTO "players" VALUES(-200,5,'Clara',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-200,6,'Dieter',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-200,7,'Emil',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-200,8,'Gerd',NULL,NULL,0,1);
INSERT INTO "players" VALUES(-200,9,'Kurt',NULL,NULL,0,1);
INSERT INTO "players" VALUES(-100,1,'Anna',2171474315,NULL,0,0);
INSERT INTO "players" VALUES(-100,2,'Bernd',238920789,NULL,0,0);
INSERT INTO "players" VALUES(-100,3,'Peter',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-100,4,'Otto',NULL,NULL,1,0);
INSERT INTO "players" VALUES(-100,5,'Clara',3324540564,NULL,0,0);
INSERT INTO "players" VALUES(-100,6,'Dieter',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-100,7,'Emil',NULL,NULL,0,0);
INSERT INTO "players" VALUES(-100,8,'Gerd',NULL,NULL,0,1);
INSERT INTO "players" VALUES(-100,9,'Kurt',NULL,NULL,0,1);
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
    owed INTEGER NOT NULL, to_kitty INTEGER, dues INTEGER, day TEXT, series_parts INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (list_id, player_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1,-100,2025,'seeger',0,0,0,0,2,0,0,200,'2025-03-07',40);
INSERT INTO "results" VALUES(1,2,-100,2025,'seeger',86,36,1,0,2,0,0,200,'2025-03-07',40);
INSERT INTO "results" VALUES(1,3,-100,2025,'seeger',170,120,1,0,2,0,0,0,'2025-03-07',40);
INSERT INTO "results" VALUES(2,1,-100,2025,'seeger',0,0,0,0,1,0,0,200,'2025-04-04',20);
INSERT INTO "results" VALUES(2,2,-100,2025,'seeger',0,0,0,0,1,0,0,200,'2025-04-04',20);
INSERT INTO "results" VALUES(2,4,-100,2025,'seeger',73,23,1,0,1,0,0,200,'2025-04-04',20);
INSERT INTO "results" VALUES(3,1,-100,2025,'seeger',73,23,1,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(3,2,-100,2025,'seeger',68,18,1,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(3,5,-100,2025,'seeger',68,18,1,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(4,6,-100,2025,'seeger',98,48,1,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(4,7,-100,2025,'seeger',70,20,1,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(4,8,-100,2025,'seeger',70,20,1,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(5,1,-100,2025,'seeger',0,0,0,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(5,6,-100,2025,'seeger',291,141,3,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(5,7,-100,2025,'seeger',0,0,0,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(6,2,-100,2025,'seeger',40,0,0,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(6,5,-100,2025,'seeger',59,9,2,1,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(6,8,-100,2025,'seeger',40,0,0,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(7,1,-100,2026,'seeger',162,72,1,0,3,0,0,200,'2026-02-06',60);
INSERT INTO "results" VALUES(7,2,-100,2026,'seeger',-86,-36,0,1,3,0,0,200,'2026-02-06',60);
INSERT INTO "results" VALUES(7,5,-100,2026,'seeger',112,22,1,0,3,0,0,200,'2026-02-06',60);
INSERT INTO "results" VALUES(8,6,-100,2026,'seeger',196,96,2,0,3,0,0,200,'2026-02-06',60);
INSERT INTO "results" VALUES(8,7,-100,2026,'seeger',73,23,1,0,3,0,0,200,'2026-02-06',60);
INSERT INTO "results" VALUES(8,9,-100,2026,'seeger',0,0,0,0,3,0,0,0,'2026-02-06',60);
INSERT INTO "results" VALUES(9,1,-200,2025,'seeger',0,0,0,0,2,0,0,200,'2025-03-07',40);
INSERT INTO "results" VALUES(9,2,-200,2025,'seeger',86,36,1,0,2,0,0,200,'2025-03-07',40);
INSERT INTO "results" VALUES(9,3,-200,2025,'seeger',170,120,1,0,2,0,0,0,'2025-03-07',40);
INSERT INTO "results" VALUES(10,1,-200,2025,'seeger',0,0,0,0,1,0,0,200,'2025-04-04',20);
INSERT INTO "results" VALUES(10,2,-200,2025,'seeger',0,0,0,0,1,0,0,200,'2025-04-04',20);
INSERT INTO "results" VALUES(10,4,-200,2025,'seeger',73,23,1,0,1,0,0,200,'2025-04-04',20);
INSERT INTO "results" VALUES(11,1,-200,2025,'seeger',73,23,1,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(11,2,-200,2025,'seeger',68,18,1,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(11,5,-200,2025,'seeger',68,18,1,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(12,6,-200,2025,'seeger',98,48,1,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(12,7,-200,2025,'seeger',70,20,1,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(12,8,-200,2025,'seeger',70,20,1,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(13,1,-200,2025,'seeger',0,0,0,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(13,6,-200,2025,'seeger',291,141,3,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(13,7,-200,2025,'seeger',0,0,0,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(14,2,-200,2025,'seeger',40,0,0,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(14,5,-200,2025,'seeger',59,9,2,1,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(14,8,-200,2025,'seeger',40,0,0,0,3,0,0,200,'2025-10-10',60);
INSERT INTO "results" VALUES(15,1,-200,2026,'seeger',162,72,1,0,3,0,0,200,'2026-02-06',60);
INSERT INTO "results" VALUES(15,2,-200,2026,'seeger',-86,-36,0,1,3,0,0,200,'2026-02-06',60);
INSERT INTO "results" VALUES(15,5,-200,2026,'seeger',112,22,1,0,3,0,0,200,'2026-02-06',60);
INSERT INTO "results" VALUES(16,6,-200,2026,'seeger',196,96,2,0,3,0,0,200,'2026-02-06',60);
INSERT INTO "results" VALUES(16,7,-200,2026,'seeger',73,23,1,0,3,0,0,200,'2026-02-06',60);
INSERT INTO "results" VALUES(16,9,-200,2026,'seeger',0,0,0,0,3,0,0,0,'2026-02-06',60);
INSERT INTO "results" VALUES(17,1,-300,2026,'liste',0,0,0,0,1,0,0,NULL,'2026-03-20',20);
INSERT INTO "results" VALUES(17,2,-300,2026,'liste',36,36,1,0,1,0,0,NULL,'2026-03-20',20);
INSERT INTO "results" VALUES(17,3,-300,2026,'liste',0,0,0,0,1,0,0,NULL,'2026-03-20',20);
INSERT INTO "results" VALUES(19,1,-400,2026,'liste',0,0,0,0,1,0,0,NULL,'2026-03-20',20);
INSERT INTO "results" VALUES(19,2,-400,2026,'liste',0,0,0,0,1,0,0,NULL,'2026-03-20',20);
INSERT INTO "results" VALUES(19,3,-400,2026,'liste',23,23,1,0,1,0,0,NULL,'2026-03-20',20);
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
    owed INTEGER NOT NULL, to_kitty INTEGER, series_parts INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (group_id, year, player_id, scoring)
) WITHOUT ROWID;
INSERT INTO "year_results" VALUES(-400,2026,1,'liste',1,0,0,0,0,1,0,0,20);
INSERT INTO "year_results" VALUES(-400,2026,2,'liste',1,0,0,0,0,1,0,0,20);
INSERT INTO "year_results" VALUES(-400,2026,3,'liste',1,23,23,1,0,1,0,0,20);
INSERT INTO "year_results" VALUES(-300,2026,1,'liste',1,0,0,0,0,1,0,0,20);
INSERT INTO "year_results" VALUES(-300,2026,2,'liste',1,36,36,1,0,1,0,0,20);
INSERT INTO "year_results" VALUES(-300,2026,3,'liste',1,0,0,0,0,1,0,0,20);
INSERT INTO "year_results" VALUES(-200,2025,1,'seeger',4,73,73,1,0,9,0,0,180);
INSERT INTO "year_results" VALUES(-200,2025,2,'seeger',4,194,194,2,0,9,0,0,180);
INSERT INTO "year_results" VALUES(-200,2025,3,'seeger',1,170,170,1,0,2,0,0,40);
INSERT INTO "year_results" VALUES(-200,2025,4,'seeger',1,73,73,1,0,1,0,0,20);
INSERT INTO "year_results" VALUES(-200,2025,5,'seeger',2,127,127,3,1,6,0,0,120);
INSERT INTO "year_results" VALUES(-200,2025,6,'seeger',2,389,389,4,0,6,0,0,120);
INSERT INTO "year_results" VALUES(-200,2025,7,'seeger',2,70,70,1,0,6,0,0,120);
INSERT INTO "year_results" VALUES(-200,2025,8,'seeger',2,110,110,1,0,6,0,0,120);
INSERT INTO "year_results" VALUES(-200,2026,1,'seeger',1,162,162,1,0,3,0,0,60);
INSERT INTO "year_results" VALUES(-200,2026,2,'seeger',1,-86,-86,0,1,3,0,0,60);
INSERT INTO "year_results" VALUES(-200,2026,5,'seeger',1,112,112,1,0,3,0,0,60);
INSERT INTO "year_results" VALUES(-200,2026,6,'seeger',1,196,196,2,0,3,0,0,60);
INSERT INTO "year_results" VALUES(-200,2026,7,'seeger',1,73,73,1,0,3,0,0,60);
INSERT INTO "year_results" VALUES(-200,2026,9,'seeger',1,0,0,0,0,3,0,0,60);
INSERT INTO "year_results" VALUES(-100,2025,1,'seeger',4,73,73,1,0,9,0,0,180);
INSERT INTO "year_results" VALUES(-100,2025,2,'seeger',4,194,194,2,0,9,0,0,180);
INSERT INTO "year_results" VALUES(-100,2025,3,'seeger',1,170,170,1,0,2,0,0,40);
INSERT INTO "year_results" VALUES(-100,2025,4,'seeger',1,73,73,1,0,1,0,0,20);
INSERT INTO "year_results" VALUES(-100,2025,5,'seeger',2,127,127,3,1,6,0,0,120);
INSERT INTO "year_results" VALUES(-100,2025,6,'seeger',2,389,389,4,0,6,0,0,120);
INSERT INTO "year_results" VALUES(-100,2025,7,'seeger',2,70,70,1,0,6,0,0,120);
INSERT INTO "year_results" VALUES(-100,2025,8,'seeger',2,110,110,1,0,6,0,0,120);
INSERT INTO "year_results" VALUES(-100,2026,1,'seeger',1,162,162,1,0,3,0,0,60);
INSERT INTO "year_results" VALUES(-100,2026,2,'seeger',1,-86,-86,0,1,3,0,0,60);
INSERT INTO "year_results" VALUES(-100,2026,5,'seeger',1,112,112,1,0,3,0,0,60);
INSERT INTO "year_results" VALUES(-100,2026,6,'seeger',1,196,196,2,0,3,0,0,60);
INSERT INTO "year_results" VALUES(-100,2026,7,'seeger',1,73,73,1,0,3,0,0,60);
INSERT INTO "year_results" VALUES(-100,2026,9,'seeger',1,0,0,0,0,3,0,0,60);
CREATE INDEX lists_by_day ON lists (group_id, day);
CREATE INDEX lists_open ON lists (group_id, closed, day);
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
CREATE INDEX results_by_day ON results (group_id, day);
CREATE INDEX results_with_dues ON results (group_id, player_id, day, dues) WHERE dues IS NOT NULL;
CREATE TRIGGER kitty_share_removed BEFORE DELETE ON results BEGIN
    UPDATE year_results SET to_kitty = to_kitty - old.to_kitty
    WHERE (group_id, year, player_id, scoring) = (old.group_id, old.year, old.player_id, old.scoring);
END;
CREATE INDEX players_by_account ON players (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX evenings_by_group ON evenings (group_id, running);
CREATE INDEX lists_by_evening ON lists (evening_id) WHERE evening_id IS NOT NULL;
CREATE INDEX cash_by_evening ON cash (evening_id) WHERE evening_id IS NOT NULL;
CREATE INDEX meetings_to_remind_of ON meetings (day) WHERE NOT called_off AND NOT reminded;
CREATE TRIGGER attendee_removed AFTER DELETE ON players BEGIN
    UPDATE attendance SET player = NULL, name = old.name WHERE group_id = old.group_id AND player = old.id;
END;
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
CREATE INDEX closed_seasons_by_list ON closed_season_lists (list_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('cash',64);
INSERT INTO "sqlite_sequence" VALUES('inbox',84);
INSERT INTO "sqlite_sequence" VALUES('lists',19);
INSERT INTO "sqlite_sequence" VALUES('entries',82);
INSERT INTO "sqlite_sequence" VALUES('evenings',7);
INSERT INTO "sqlite_sequence" VALUES('imports',1);
COMMIT;
PRAGMA user_version = 3;
