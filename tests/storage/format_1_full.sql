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
INSERT INTO "changes" VALUES(1,14,'correct','trump','{"game":{"trump":"Herz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[2],"seats":[1,2,4],"dealer":2}','-100:1033',2171474315,'Anna',1772818200);
INSERT INTO "changes" VALUES(2,22,'strike','points','{"game":{"points":48,"ramsch":false},"players":[2],"seats":[1,2,4],"dealer":1}','-100:1060',2171474315,'Anna',1772820000);
INSERT INTO "changes" VALUES(3,29,'strike','trump','{"game":{"trump":"Grand","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[2],"seats":[1,2,4,5],"dealer":5}','-100:1084',2171474315,'Anna',1772821600);
INSERT INTO "changes" VALUES(4,29,'restore','trump','{"game":{"trump":"Grand","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[2],"seats":[1,2,4,5],"dealer":5}','-100:1087',2171474315,'Anna',1772821800);
CREATE TABLE desks (
    chat_id INTEGER PRIMARY KEY,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE
);
INSERT INTO "desks" VALUES(2171474315,7);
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
INSERT INTO "entries" VALUES(1,1,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,NULL,2171474315,'Anna',1772391800);
INSERT INTO "entries" VALUES(2,1,1,'seating','{"seats":[1,2,3]}',0,NULL,2171474315,'Anna',1772391800);
INSERT INTO "entries" VALUES(3,1,2,'total','{"player":1,"points":300}',0,NULL,2171474315,'Anna',1772391800);
INSERT INTO "entries" VALUES(4,1,3,'total','{"player":2,"points":-20}',0,NULL,2171474315,'Anna',1772391800);
INSERT INTO "entries" VALUES(5,1,4,'total','{"player":3,"points":75}',0,NULL,2171474315,'Anna',1772391800);
INSERT INTO "entries" VALUES(6,2,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-100:1009',2171474315,'Anna',1772816600);
INSERT INTO "entries" VALUES(7,2,1,'seating','{"seats":[1,2,4]}',0,'-100:1009',2171474315,'Anna',1772816600);
INSERT INTO "entries" VALUES(8,2,2,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":true,"grand_base":24,"hand_loss_single":false}}',0,'-100:1012',2171474315,'Anna',1772816800);
INSERT INTO "entries" VALUES(9,2,3,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"1/8","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":true,"grand_base":24,"hand_loss_single":false}}',0,'-100:1015',2171474315,'Anna',1772817000);
INSERT INTO "entries" VALUES(10,2,4,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"1/8","kitty":false,"loss_cap":500,"fee":0,"fee_from_fourth":0,"revolution":true,"grand_base":24,"hand_loss_single":false}}',0,'-100:1018',2171474315,'Anna',1772817200);
INSERT INTO "entries" VALUES(11,2,5,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"1/8","kitty":false,"loss_cap":500,"fee":50,"fee_from_fourth":0,"revolution":true,"grand_base":24,"hand_loss_single":false}}',0,'-100:1021',2171474315,'Anna',1772817400);
INSERT INTO "entries" VALUES(12,2,6,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"1/8","kitty":false,"loss_cap":500,"fee":50,"fee_from_fourth":100,"revolution":true,"grand_base":24,"hand_loss_single":false}}',0,'-100:1024',2171474315,'Anna',1772817600);
INSERT INTO "entries" VALUES(13,2,7,'trump','{"game":{"trump":"Grand","spitzen":1,"level":1,"made":true,"margin":1,"augen":95,"bid":48,"call":1,"bock":true,"for_null":false},"players":[1],"seats":[1,2,4],"dealer":1}',0,'-100:1027',2171474315,'Anna',1772817800);
INSERT INTO "entries" VALUES(14,2,8,'trump','{"game":{"trump":"Herz","spitzen":-2,"level":2,"made":false,"margin":0,"augen":null,"bid":null,"call":2,"bock":false,"for_null":false},"players":[2],"seats":[1,2,4],"dealer":2}',0,'-100:1030',2171474315,'Anna',1772818000);
INSERT INTO "entries" VALUES(15,2,9,'trump','{"game":{"trump":"Karo","spitzen":3,"level":3,"made":true,"margin":2,"augen":120,"bid":null,"call":3,"bock":false,"for_null":false},"players":[4],"seats":[1,2,4],"dealer":4}',0,'-100:1036',2171474315,'Anna',1772818400);
INSERT INTO "entries" VALUES(16,2,10,'trump','{"game":{"trump":"Pik","spitzen":4,"level":4,"made":true,"margin":0,"augen":null,"bid":null,"call":4,"bock":false,"for_null":false},"players":[1],"seats":[1,2,4],"dealer":1}',0,'-100:1039',2171474315,'Anna',1772818600);
INSERT INTO "entries" VALUES(17,2,11,'trump','{"game":{"trump":"Kreuz","spitzen":1,"level":0,"made":false,"margin":0,"augen":null,"bid":24,"call":0,"bock":false,"for_null":true},"players":[2],"seats":[1,2,4],"dealer":2}',0,'-100:1042',2171474315,'Anna',1772818800);
INSERT INTO "entries" VALUES(18,2,12,'null','{"game":{"hand":true,"ouvert":true,"revolution":false,"made":false,"bid":46,"call":1,"bock":true},"players":[4],"seats":[1,2,4],"dealer":4}',0,'-100:1045',2171474315,'Anna',1772819000);
INSERT INTO "entries" VALUES(19,2,13,'null','{"game":{"hand":false,"ouvert":false,"revolution":true,"made":true,"bid":null,"call":0,"bock":false},"players":[1],"seats":[1,2,4],"dealer":1}',0,'-100:1048',2171474315,'Anna',1772819200);
INSERT INTO "entries" VALUES(20,2,14,'ramsch','{"game":{"augen":60,"losers":2,"jungfrau":true,"pushes":2,"bock":true},"players":[1,2],"seats":[1,2,4],"dealer":2}',0,'-100:1051',2171474315,'Anna',1772819400);
INSERT INTO "entries" VALUES(21,2,15,'durchmarsch','{"game":{"pushes":1,"bock":true},"players":[4],"seats":[1,2,4],"dealer":4}',0,'-100:1054',2171474315,'Anna',1772819600);
INSERT INTO "entries" VALUES(22,2,16,'points','{"game":{"points":48,"ramsch":false},"players":[2],"seats":[1,2,4],"dealer":1}',1,'-100:1057',2171474315,'Anna',1772819800);
INSERT INTO "entries" VALUES(23,2,17,'points','{"game":{"points":-35,"ramsch":true},"players":[4],"seats":[1,2,4],"dealer":1}',0,'-100:1063',2171474315,'Anna',1772820200);
INSERT INTO "entries" VALUES(24,2,18,'passed','{"game":{},"players":[],"seats":[1,2,4],"dealer":2}',0,'-100:1066',2171474315,'Anna',1772820400);
INSERT INTO "entries" VALUES(25,2,19,'bock','{"rounds":2}',0,'-100:1069',2171474315,'Anna',1772820600);
INSERT INTO "entries" VALUES(26,2,20,'seating','{"seats":[1,2,4,5]}',0,'-100:1072',2171474315,'Anna',1772820800);
INSERT INTO "entries" VALUES(27,2,21,'dealer','{"player":5}',0,'-100:1075',2171474315,'Anna',1772821000);
INSERT INTO "entries" VALUES(28,2,22,'penalty','{"player":5,"points":20,"reason":"zu spät"}',0,'-100:1078',2171474315,'Anna',1772821200);
INSERT INTO "entries" VALUES(29,2,23,'trump','{"game":{"trump":"Grand","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[2],"seats":[1,2,4,5],"dealer":5}',0,'-100:1081',2171474315,'Anna',1772821400);
INSERT INTO "entries" VALUES(30,2,24,'payment','{"player":2,"payee":1,"cents":399}',0,'-100:t1096',2171474315,'Anna',1772822200);
INSERT INTO "entries" VALUES(31,3,0,'rules','{"rules":{"scoring":"seeger","series":true,"bierlachs_limit":501,"kontra":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"1/8","kitty":false,"loss_cap":500,"fee":50,"fee_from_fourth":100,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-1000:1108',2171474315,'Anna',1773421400);
INSERT INTO "entries" VALUES(32,3,1,'seating','{"seats":[1,2,4]}',0,'-1000:1108',2171474315,'Anna',1773421400);
INSERT INTO "entries" VALUES(33,4,0,'rules','{"rules":{"scoring":"seeger","series":true,"bierlachs_limit":501,"kontra":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"1/8","kitty":false,"loss_cap":500,"fee":50,"fee_from_fourth":100,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-1000:1108',2171474315,'Anna',1773421400);
INSERT INTO "entries" VALUES(34,4,1,'seating','{"seats":[5,6,7]}',0,'-1000:1108',2171474315,'Anna',1773421400);
INSERT INTO "entries" VALUES(35,3,2,'trump','{"game":{"trump":"Pik","spitzen":-1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[2],"seats":[1,2,4],"dealer":1}',0,'-1000:1111',2171474315,'Anna',1773421600);
INSERT INTO "entries" VALUES(36,4,2,'paper','{"player":5,"points":402,"won":9,"lost":2}',0,'-1000:1114',2171474315,'Anna',1773421800);
INSERT INTO "entries" VALUES(37,4,3,'paper','{"player":6,"points":100,"won":3,"lost":0}',0,'-1000:1114',2171474315,'Anna',1773421800);
INSERT INTO "entries" VALUES(38,4,4,'paper','{"player":7,"points":-40,"won":0,"lost":1}',0,'-1000:1114',2171474315,'Anna',1773421800);
INSERT INTO "entries" VALUES(39,5,0,'rules','{"rules":{"scoring":"bierlachs","series":false,"bierlachs_limit":301,"kontra":true,"bock":true,"bock_stacks":true,"bock_on_split":true,"bock_on_grand_hand":true,"bock_on_lost_kontra":true,"bock_on_re":true,"bock_from_value":100,"ramsch":true,"ramsch_when_passed":true,"ramsch_after_bock":true,"ramsch_cap":250,"jungfrau":false,"schieben":false,"durchmarsch":150,"stake":"1/8","kitty":true,"loss_cap":500,"fee":50,"fee_from_fourth":100,"revolution":true,"grand_base":20,"hand_loss_single":true}}',0,'-1000:1177',2171474315,'Anna',1774029800);
INSERT INTO "entries" VALUES(40,5,1,'seating','{"seats":[1,2,4]}',0,'-1000:1177',2171474315,'Anna',1774029800);
INSERT INTO "entries" VALUES(41,5,2,'trump','{"game":{"trump":"Grand","spitzen":1,"level":1,"made":false,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[2],"seats":[1,2,4],"dealer":1}',0,'-1000:1180',2171474315,'Anna',1774030000);
INSERT INTO "entries" VALUES(42,6,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,NULL,2171474315,'Anna',1774030600);
INSERT INTO "entries" VALUES(43,6,1,'seating','{"seats":[1,2,3]}',0,NULL,2171474315,'Anna',1774030600);
INSERT INTO "entries" VALUES(44,6,2,'trump','{"game":{"trump":"Kreuz","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[1],"seats":[1,2,3],"dealer":null}',0,NULL,2171474315,'Anna',1774030600);
INSERT INTO "entries" VALUES(45,6,3,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[2],"seats":[1,2,3],"dealer":null}',0,NULL,2171474315,'Anna',1774030600);
INSERT INTO "entries" VALUES(46,6,4,'trump','{"game":{"trump":"Grand","spitzen":1,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[3],"seats":[1,2,3],"dealer":null}',0,NULL,2171474315,'Anna',1774030600);
INSERT INTO "entries" VALUES(47,7,0,'rules','{"rules":{"scoring":"seeger","series":true,"bierlachs_limit":501,"kontra":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"0","kitty":false,"loss_cap":0,"fee":50,"fee_from_fourth":100,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-300:1214',2171474315,'Anna',1774031000);
INSERT INTO "entries" VALUES(48,7,1,'seating','{"seats":[1,2,3]}',0,'-300:1214',2171474315,'Anna',1774031000);
INSERT INTO "entries" VALUES(49,8,0,'rules','{"rules":{"scoring":"seeger","series":true,"bierlachs_limit":501,"kontra":false,"bock":false,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":false,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"0","kitty":false,"loss_cap":0,"fee":50,"fee_from_fourth":100,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-300:1214',2171474315,'Anna',1774031000);
INSERT INTO "entries" VALUES(50,8,1,'seating','{"seats":[4,5,6]}',0,'-300:1214',2171474315,'Anna',1774031000);
INSERT INTO "entries" VALUES(51,7,2,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[2],"seats":[1,2,3],"dealer":1}',0,'2171474315:1220',2171474315,'Anna',1774031400);
INSERT INTO "entries" VALUES(52,9,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-401:1223',2171474315,'Anna',1774031600);
INSERT INTO "entries" VALUES(53,9,1,'seating','{"seats":[1,2,3]}',0,'-401:1223',2171474315,'Anna',1774031600);
INSERT INTO "entries" VALUES(54,9,2,'trump','{"game":{"trump":"Kreuz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[2],"seats":[1,2,3],"dealer":1}',0,'-401:1226',2171474315,'Anna',1774031800);
INSERT INTO "entries" VALUES(55,10,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-402:1229',2171474315,'Anna',1774032000);
INSERT INTO "entries" VALUES(56,10,1,'seating','{"seats":[1,2,3]}',0,'-402:1229',2171474315,'Anna',1774032000);
INSERT INTO "entries" VALUES(57,10,2,'trump','{"game":{"trump":"Kreuz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[2],"seats":[1,2,3],"dealer":1}',0,'-402:1232',2171474315,'Anna',1774032200);
INSERT INTO "entries" VALUES(58,11,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-403:1235',2171474315,'Anna',1774032400);
INSERT INTO "entries" VALUES(59,11,1,'seating','{"seats":[1,2,3]}',0,'-403:1235',2171474315,'Anna',1774032400);
INSERT INTO "entries" VALUES(60,11,2,'trump','{"game":{"trump":"Kreuz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[2],"seats":[1,2,3],"dealer":1}',0,'-403:1238',2171474315,'Anna',1774032600);
INSERT INTO "entries" VALUES(61,12,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-405:1241',2171474315,'Anna',1774032800);
INSERT INTO "entries" VALUES(62,12,1,'seating','{"seats":[1,2,3]}',0,'-405:1241',2171474315,'Anna',1774032800);
INSERT INTO "entries" VALUES(63,12,2,'trump','{"game":{"trump":"Kreuz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[2],"seats":[1,2,3],"dealer":1}',0,'-405:1244',2171474315,'Anna',1774033000);
INSERT INTO "entries" VALUES(64,13,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-406:1247',2171474315,'Anna',1774033200);
INSERT INTO "entries" VALUES(65,13,1,'seating','{"seats":[1,2,3]}',0,'-406:1247',2171474315,'Anna',1774033200);
INSERT INTO "entries" VALUES(66,13,2,'trump','{"game":{"trump":"Kreuz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[2],"seats":[1,2,3],"dealer":1}',0,'-406:1250',2171474315,'Anna',1774033400);
INSERT INTO "entries" VALUES(67,14,0,'rules','{"rules":{"scoring":"liste","series":false,"bierlachs_limit":501,"kontra":true,"bock":true,"bock_stacks":false,"bock_on_split":false,"bock_on_grand_hand":false,"bock_on_lost_kontra":false,"bock_on_re":false,"bock_from_value":0,"ramsch":true,"ramsch_when_passed":false,"ramsch_after_bock":false,"ramsch_cap":0,"jungfrau":true,"schieben":true,"durchmarsch":120,"stake":"0","kitty":false,"loss_cap":0,"fee":0,"fee_from_fourth":0,"revolution":false,"grand_base":24,"hand_loss_single":false}}',0,'-407:1253',2171474315,'Anna',1774033600);
INSERT INTO "entries" VALUES(68,14,1,'seating','{"seats":[1,2,3]}',0,'-407:1253',2171474315,'Anna',1774033600);
INSERT INTO "entries" VALUES(69,14,2,'trump','{"game":{"trump":"Kreuz","spitzen":2,"level":0,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"players":[2],"seats":[1,2,3],"dealer":1}',0,'-407:1256',2171474315,'Anna',1774033800);
INSERT INTO "entries" VALUES(70,13,3,'null','{"game":{"hand":false,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false},"players":[3],"seats":[1,2,3],"dealer":2}',0,'-406:1277',2171474315,'Anna',1774034800);
CREATE TABLE exchanges (
    origin TEXT PRIMARY KEY,
    group_id INTEGER NOT NULL,
    chat_id INTEGER NOT NULL,
    answer_id INTEGER,
    digest INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    at INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "exchanges" VALUES('-1000:1108',-100,-1000,1110,3590888306,1,1773421400);
INSERT INTO "exchanges" VALUES('-1000:1111',-100,-1000,1113,844241812,1,1773421600);
INSERT INTO "exchanges" VALUES('-1000:1114',-100,-1000,1116,2208977433,1,1773421800);
INSERT INTO "exchanges" VALUES('-1000:1123',-100,-1000,1125,4000640639,1,1774026200);
INSERT INTO "exchanges" VALUES('-1000:1126',-100,-1000,1128,1752415285,1,1774026400);
INSERT INTO "exchanges" VALUES('-1000:1129',-100,-1000,1131,412453817,1,1774026600);
INSERT INTO "exchanges" VALUES('-1000:1132',-100,-1000,1134,2920864309,1,1774026800);
INSERT INTO "exchanges" VALUES('-1000:1135',-100,-1000,1137,945550881,1,1774027000);
INSERT INTO "exchanges" VALUES('-1000:1138',-100,-1000,1140,1438978340,1,1774027200);
INSERT INTO "exchanges" VALUES('-1000:1141',-100,-1000,1143,4290304812,1,1774027400);
INSERT INTO "exchanges" VALUES('-1000:1144',-100,-1000,1146,3105552726,1,1774027600);
INSERT INTO "exchanges" VALUES('-1000:1147',-100,-1000,1149,3953977849,1,1774027800);
INSERT INTO "exchanges" VALUES('-1000:1150',-100,-1000,1152,958748692,1,1774028000);
INSERT INTO "exchanges" VALUES('-1000:1153',-100,-1000,1155,1181560964,1,1774028200);
INSERT INTO "exchanges" VALUES('-1000:1156',-100,-1000,1158,2458486048,1,1774028400);
INSERT INTO "exchanges" VALUES('-1000:1159',-100,-1000,1161,3847719096,1,1774028600);
INSERT INTO "exchanges" VALUES('-1000:1162',-100,-1000,1164,3829321816,1,1774028800);
INSERT INTO "exchanges" VALUES('-1000:1165',-100,-1000,1167,586621254,1,1774029000);
INSERT INTO "exchanges" VALUES('-1000:1168',-100,-1000,1170,3897575142,1,1774029200);
INSERT INTO "exchanges" VALUES('-1000:1171',-100,-1000,1173,346138457,1,1774029400);
INSERT INTO "exchanges" VALUES('-1000:1174',-100,-1000,1176,2879966576,1,1774029600);
INSERT INTO "exchanges" VALUES('-1000:1177',-100,-1000,1179,3986407834,1,1774029800);
INSERT INTO "exchanges" VALUES('-1000:1180',-100,-1000,1182,3287225020,1,1774030000);
INSERT INTO "exchanges" VALUES('-1000:1183',-100,-1000,1185,4148925863,1,1774030200);
INSERT INTO "exchanges" VALUES('-1000:1186',-100,-1000,1188,3851055548,0,1774030400);
INSERT INTO "exchanges" VALUES('-1000:1189',-100,-1000,1191,2612026398,0,1774030600);
INSERT INTO "exchanges" VALUES('-1000:1192',-100,-1000,1194,1145749991,0,1774030600);
INSERT INTO "exchanges" VALUES('-1000:1195',-100,-1000,1197,595707393,0,1774030600);
INSERT INTO "exchanges" VALUES('-1000:1198',-100,-1000,1200,3963668319,0,1774030600);
INSERT INTO "exchanges" VALUES('-100:1009',-100,-100,1011,3986407834,1,1772816600);
INSERT INTO "exchanges" VALUES('-100:1012',-100,-100,1014,3897575142,1,1772816800);
INSERT INTO "exchanges" VALUES('-100:1015',-100,-100,1017,3012669245,1,1772817000);
INSERT INTO "exchanges" VALUES('-100:1018',-100,-100,1020,1171591329,1,1772817200);
INSERT INTO "exchanges" VALUES('-100:1021',-100,-100,1023,1998540711,1,1772817400);
INSERT INTO "exchanges" VALUES('-100:1024',-100,-100,1026,1094559040,1,1772817600);
INSERT INTO "exchanges" VALUES('-100:1027',-100,-100,1029,2355733121,1,1772817800);
INSERT INTO "exchanges" VALUES('-100:1030',-100,-100,1032,731521768,1,1772818000);
INSERT INTO "exchanges" VALUES('-100:1036',-100,-100,1038,4282482621,1,1772818400);
INSERT INTO "exchanges" VALUES('-100:1039',-100,-100,1041,821857674,1,1772818600);
INSERT INTO "exchanges" VALUES('-100:1042',-100,-100,1044,967952417,1,1772818800);
INSERT INTO "exchanges" VALUES('-100:1045',-100,-100,1047,2408579532,1,1772819000);
INSERT INTO "exchanges" VALUES('-100:1048',-100,-100,1050,15684789,1,1772819200);
INSERT INTO "exchanges" VALUES('-100:1051',-100,-100,1053,548272811,1,1772819400);
INSERT INTO "exchanges" VALUES('-100:1054',-100,-100,1056,3289048715,1,1772819600);
INSERT INTO "exchanges" VALUES('-100:1057',-100,-100,1059,747886636,1,1772819800);
INSERT INTO "exchanges" VALUES('-100:1063',-100,-100,1065,1489107675,1,1772820200);
INSERT INTO "exchanges" VALUES('-100:1066',-100,-100,1068,354506125,1,1772820400);
INSERT INTO "exchanges" VALUES('-100:1069',-100,-100,1071,3397767624,1,1772820600);
INSERT INTO "exchanges" VALUES('-100:1072',-100,-100,1074,2024993336,1,1772820800);
INSERT INTO "exchanges" VALUES('-100:1075',-100,-100,1077,4252487009,1,1772821000);
INSERT INTO "exchanges" VALUES('-100:1078',-100,-100,1080,1862755570,1,1772821200);
INSERT INTO "exchanges" VALUES('-100:1081',-100,-100,1083,3358193330,1,1772821400);
INSERT INTO "exchanges" VALUES('-200:1202',-200,-200,1204,2283141557,1,1774030600);
INSERT INTO "exchanges" VALUES('-200:1207',-200,-200,1209,3218115355,0,1774030800);
INSERT INTO "exchanges" VALUES('-300:1214',-300,-300,1216,939502663,1,1774031000);
INSERT INTO "exchanges" VALUES('-401:1223',-401,-401,1225,2485529656,1,1774031600);
INSERT INTO "exchanges" VALUES('-401:1226',-401,-401,1228,2314207127,1,1774031800);
INSERT INTO "exchanges" VALUES('-402:1229',-402,-402,1231,2485529656,1,1774032000);
INSERT INTO "exchanges" VALUES('-402:1232',-402,-402,1234,2314207127,1,1774032200);
INSERT INTO "exchanges" VALUES('-403:1235',-403,-403,1237,2485529656,1,1774032400);
INSERT INTO "exchanges" VALUES('-403:1238',-403,-403,1240,2314207127,1,1774032600);
INSERT INTO "exchanges" VALUES('-405:1241',-405,-405,1243,2485529656,1,1774032800);
INSERT INTO "exchanges" VALUES('-405:1244',-405,-405,1246,2314207127,1,1774033000);
INSERT INTO "exchanges" VALUES('-406:1247',-406,-406,1249,2485529656,1,1774033200);
INSERT INTO "exchanges" VALUES('-406:1250',-406,-406,1252,2314207127,1,1774033400);
INSERT INTO "exchanges" VALUES('-407:1253',-407,-407,1255,2485529656,1,1774033600);
INSERT INTO "exchanges" VALUES('-407:1256',-407,-407,1258,2314207127,1,1774033800);
INSERT INTO "exchanges" VALUES('-407:1259',-407,-407,1261,4162977950,0,1774034000);
INSERT INTO "exchanges" VALUES('-407:1262',-407,-407,1264,2939827375,0,1774034200);
INSERT INTO "exchanges" VALUES('-407:1265',-407,-407,1267,648191090,0,1774034400);
INSERT INTO "exchanges" VALUES('-407:1268',-407,-407,1270,874406692,0,1774034600);
INSERT INTO "exchanges" VALUES('2171474315:1217',-300,2171474315,1219,2744249500,0,1774031200);
INSERT INTO "exchanges" VALUES('2171474315:1220',-300,2171474315,1222,23877783,1,1774031400);
CREATE TABLE groups (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,
    timezone TEXT NOT NULL
);
INSERT INTO "groups" VALUES(-100,'{"scoring":"bierlachs","series":false,"bierlachs_limit":301,"kontra":true,"bock":true,"bock_stacks":true,"bock_on_split":true,"bock_on_grand_hand":true,"bock_on_lost_kontra":true,"bock_on_re":true,"bock_from_value":100,"ramsch":true,"ramsch_when_passed":true,"ramsch_after_bock":true,"ramsch_cap":250,"jungfrau":false,"schieben":false,"durchmarsch":150,"stake":"1/8","kitty":true,"loss_cap":500,"fee":50,"fee_from_fourth":100,"revolution":true,"grand_base":20,"hand_loss_single":true}','Europe/Vienna');
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    file_name TEXT NOT NULL
);
INSERT INTO "imports" VALUES(1,-100,'alt.csv');
INSERT INTO "imports" VALUES(2,-200,'spiele.csv');
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    received_at INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    incoming TEXT,
    response TEXT
);
INSERT INTO "inbox" VALUES(41,'1124:1123',1774026200,0,NULL,NULL);
INSERT INTO "inbox" VALUES(42,'1127:1126',1774026400,0,NULL,NULL);
INSERT INTO "inbox" VALUES(43,'1130:1129',1774026600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(44,'1133:1132',1774026800,0,NULL,NULL);
INSERT INTO "inbox" VALUES(45,'1136:1135',1774027000,0,NULL,NULL);
INSERT INTO "inbox" VALUES(46,'1139:1138',1774027200,0,NULL,NULL);
INSERT INTO "inbox" VALUES(47,'1142:1141',1774027400,0,NULL,NULL);
INSERT INTO "inbox" VALUES(48,'1145:1144',1774027600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(49,'1148:1147',1774027800,0,NULL,NULL);
INSERT INTO "inbox" VALUES(50,'1151:1150',1774028000,0,NULL,NULL);
INSERT INTO "inbox" VALUES(51,'1154:1153',1774028200,0,NULL,NULL);
INSERT INTO "inbox" VALUES(52,'1157:1156',1774028400,0,NULL,NULL);
INSERT INTO "inbox" VALUES(53,'1160:1159',1774028600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(54,'1163:1162',1774028800,0,NULL,NULL);
INSERT INTO "inbox" VALUES(55,'1166:1165',1774029000,0,NULL,NULL);
INSERT INTO "inbox" VALUES(56,'1169:1168',1774029200,0,NULL,NULL);
INSERT INTO "inbox" VALUES(57,'1172:1171',1774029400,0,NULL,NULL);
INSERT INTO "inbox" VALUES(58,'1175:1174',1774029600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(59,'1178:1177',1774029800,0,NULL,NULL);
INSERT INTO "inbox" VALUES(60,'1181:1180',1774030000,0,NULL,NULL);
INSERT INTO "inbox" VALUES(61,'1184:1183',1774030200,0,NULL,NULL);
INSERT INTO "inbox" VALUES(62,'1187:1186',1774030400,0,NULL,NULL);
INSERT INTO "inbox" VALUES(63,'1190:1189',1774030600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(64,'1193:1192',1774030600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(65,'1196:1195',1774030600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(66,'1199:1198',1774030600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(67,'1203:1202',1774030600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(68,'1206:1205',1774030600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(69,'1208:1207',1774030800,0,NULL,NULL);
INSERT INTO "inbox" VALUES(70,'1211:1210',1774030800,0,NULL,NULL);
INSERT INTO "inbox" VALUES(71,'1213:1212',1774030800,0,NULL,NULL);
INSERT INTO "inbox" VALUES(72,'1215:1214',1774031000,0,NULL,NULL);
INSERT INTO "inbox" VALUES(73,'1218:1217',1774031200,0,NULL,NULL);
INSERT INTO "inbox" VALUES(74,'1221:1220',1774031400,0,NULL,NULL);
INSERT INTO "inbox" VALUES(75,'1224:1223',1774031600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(76,'1227:1226',1774031800,0,NULL,NULL);
INSERT INTO "inbox" VALUES(77,'1230:1229',1774032000,0,NULL,NULL);
INSERT INTO "inbox" VALUES(78,'1233:1232',1774032200,0,NULL,NULL);
INSERT INTO "inbox" VALUES(79,'1236:1235',1774032400,0,NULL,NULL);
INSERT INTO "inbox" VALUES(80,'1239:1238',1774032600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(81,'1242:1241',1774032800,0,NULL,NULL);
INSERT INTO "inbox" VALUES(82,'1245:1244',1774033000,0,NULL,NULL);
INSERT INTO "inbox" VALUES(83,'1248:1247',1774033200,0,NULL,NULL);
INSERT INTO "inbox" VALUES(84,'1251:1250',1774033400,0,NULL,NULL);
INSERT INTO "inbox" VALUES(85,'1254:1253',1774033600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(86,'1257:1256',1774033800,0,NULL,NULL);
INSERT INTO "inbox" VALUES(87,'1260:1259',1774034000,0,NULL,NULL);
INSERT INTO "inbox" VALUES(88,'1263:1262',1774034200,0,NULL,NULL);
INSERT INTO "inbox" VALUES(89,'1266:1265',1774034400,0,NULL,NULL);
INSERT INTO "inbox" VALUES(90,'1269:1268',1774034600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(91,'1272:1271',1774034600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(92,'1274:1273',1774034600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(93,'1276:1275',1774034600,0,NULL,NULL);
INSERT INTO "inbox" VALUES(94,'1278:1277',1774034800,0,'{"kind":"message","chat_id":-406,"sender":{"id":2171474315,"name":"Anna","username":null,"anonymous":false},"at":1774034800,"text":"/s Clara Null","message_id":1277,"thread_id":null,"query_id":null,"reply_to":null,"quoted_answer":null,"document":null,"mentions":{}}','{"posts":[{"text":"<b>2 · Clara +23</b>\nNull = 23\nBernd 36 · Clara 23 · Anna 0\nClara gibt.","buttons":[[{"label":"♣ Kreuz","data":"key 13 a6a410 game=Kreuz","url":null},{"label":"♠ Pik","data":"key 13 a6a410 game=Pik","url":null},{"label":"♥ Herz","data":"key 13 a6a410 game=Herz","url":null},{"label":"♦ Karo","data":"key 13 a6a410 game=Karo","url":null}],[{"label":"Grand","data":"key 13 a6a410 game=Grand","url":null},{"label":"Null","data":"key 13 a6a410 game=Null","url":null},{"label":"Ramsch","data":"key 13 a6a410 game=Ramsch","url":null},{"label":"Eingepasst","data":"key 13 a6a410 game=eingepasst!","url":null}],[{"label":"Anna","data":"key 13 a6a410 who=1","url":null},{"label":"Bernd","data":"key 13 a6a410 who=2","url":null},{"label":"Clara","data":"key 13 a6a410 who=3","url":null}]],"edit":null,"file":null,"other_chat":null,"keypad":[13,"a6a410"],"exchange":{"origin":"-406:1277","group_id":-406,"chat_id":-406,"answer_id":null,"digest":1082840115,"settled":true,"at":1774034800}}],"toast":"","stale_keypads":[[-406,1252]],"erased":false}');
INSERT INTO "inbox" VALUES(95,'1280:1279',1774034800,0,'{"kind":"message","chat_id":-401,"sender":{"id":2171474315,"name":"Anna","username":null,"anonymous":false},"at":1774034800,"text":"/s Clara Grand mit 2","message_id":1279,"thread_id":7,"query_id":null,"reply_to":null,"quoted_answer":null,"document":null,"mentions":{}}',NULL);
INSERT INTO "inbox" VALUES(96,'1282:1281',1774034800,0,'{"kind":"message","chat_id":-402,"sender":{"id":2171474315,"name":"Anna","username":null,"anonymous":false},"at":1774034800,"text":"Clara Pik mit 1","message_id":1281,"thread_id":null,"query_id":null,"reply_to":1234,"quoted_answer":"1 · Bernd +36\nKreuz mit 2, Spiel 3 × 12 ","document":null,"mentions":{}}',NULL);
INSERT INTO "inbox" VALUES(97,'1283:1238',1774034800,0,'{"kind":"edit","chat_id":-403,"sender":{"id":2171474315,"name":"Anna","username":null,"anonymous":false},"at":1774032600,"text":"/s Bernd Kreuz mit 3","message_id":1238,"thread_id":null,"query_id":null,"reply_to":null,"quoted_answer":null,"document":null,"mentions":{}}',NULL);
INSERT INTO "inbox" VALUES(98,'1286:1285',1774034800,0,'{"kind":"message","chat_id":-404,"sender":{"id":2171474315,"name":"Anna","username":null,"anonymous":false},"at":1774034800,"text":"/import","message_id":1285,"thread_id":null,"query_id":null,"reply_to":null,"quoted_answer":null,"document":{"file_id":"1284","name":"alt.csv","size":45},"mentions":{}}',NULL);
INSERT INTO "inbox" VALUES(99,'1288:1287',1774034800,0,'{"kind":"tap","chat_id":-405,"sender":{"id":2171474315,"name":"Anna","username":null,"anonymous":false},"at":1774034800,"text":"key 12 7d2cc3 result=gewonnen!","message_id":1246,"thread_id":null,"query_id":"1287","reply_to":null,"quoted_answer":null,"document":null,"mentions":{}}',NULL);
CREATE TABLE keypads (
    list_id INTEGER PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    token TEXT NOT NULL,
    chat_id INTEGER NOT NULL,
    message_id INTEGER,
    draft TEXT
);
INSERT INTO "keypads" VALUES(7,'60e8d1',2171474315,1222,NULL);
INSERT INTO "keypads" VALUES(9,'72bd27',-401,1228,NULL);
INSERT INTO "keypads" VALUES(10,'e50c15',-402,1234,NULL);
INSERT INTO "keypads" VALUES(11,'f97c1c',-403,1240,NULL);
INSERT INTO "keypads" VALUES(12,'7d2cc3',-405,1246,'{"owner":2171474315,"owner_name":"Anna","at":1774034600,"draft":{"who":"3","game":"Herz","spitzen":"mit 1"}}');
INSERT INTO "keypads" VALUES(13,'a6a410',-406,NULL,NULL);
INSERT INTO "keypads" VALUES(14,'aefd49',-407,1258,NULL);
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
INSERT INTO "lists" VALUES(1,-100,'2019-03-01',1772391800,1,0,NULL,NULL,NULL,1,'[(-20, 0, 0), (75, 0, 0), (300, 0, 0)]');
INSERT INTO "lists" VALUES(2,-100,'2026-03-06',1772821400,1,29,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lists" VALUES(3,-100,'2026-03-13',1773421600,1,3,1,1,1,NULL,NULL);
INSERT INTO "lists" VALUES(4,-100,'2026-03-13',1773421800,1,3,1,1,2,NULL,NULL);
INSERT INTO "lists" VALUES(5,-100,'2026-03-20',1774030000,1,3,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lists" VALUES(6,-200,'2019-03-02',1774030600,1,0,NULL,NULL,NULL,2,'[(23, 1, 0), (24, 1, 0), (48, 1, 0)]');
INSERT INTO "lists" VALUES(7,-300,'2026-03-20',1774031400,0,2,2,1,1,NULL,NULL);
INSERT INTO "lists" VALUES(8,-300,'2026-03-20',1774031000,0,1,2,1,2,NULL,NULL);
INSERT INTO "lists" VALUES(9,-401,'2026-03-20',1774031800,0,2,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lists" VALUES(10,-402,'2026-03-20',1774032200,0,2,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lists" VALUES(11,-403,'2026-03-20',1774032600,0,2,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lists" VALUES(12,-405,'2026-03-20',1774033000,0,2,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lists" VALUES(13,-406,'2026-03-20',1774034800,0,3,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lists" VALUES(14,-407,'2026-03-20',1774033800,0,2,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE moved_chats (
    chat_id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL
);
INSERT INTO "moved_chats" VALUES(-1000,-100);
CREATE TABLE notes (
    group_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (group_id, key)
) WITHOUT ROWID;
INSERT INTO "notes" VALUES(-407,'noted','{"games":{"238920789":{"at":1774034000,"trump_game":null,"null_game":{"hand":true,"ouvert":false,"revolution":false,"made":true,"bid":null,"call":0,"bock":false}},"2171474315":{"at":1774034200,"trump_game":{"trump":"Herz","spitzen":2,"level":1,"made":true,"margin":0,"augen":null,"bid":null,"call":0,"bock":false,"for_null":false},"null_game":null}},"bid":36,"bid_at":1774034400,"bid_by":2171474315}',1798281997);
INSERT INTO "notes" VALUES(-407,'question:-407:1268','{"request":{"incoming":{"kind":"message","chat_id":-407,"sender":{"id":2171474315,"name":"Anna","username":null,"anonymous":false},"at":1774034600,"text":"/s Clara Pik","message_id":1268,"thread_id":null,"query_id":null,"reply_to":null,"quoted_answer":null,"document":null,"mentions":{}},"command":"spiel","args":"Clara Pik","answers":{}},"key":"0/NO_SPITZEN:","options":["mit 1","mit 2","mit 3","mit 4","ohne 1","ohne 2","ohne 3","ohne 4","mehr …"],"token":"beff34","about_list":14,"seen":"14/2"}',1798281997);
INSERT INTO "notes" VALUES(-200,'sign-ups','{"entrants":[{"name":"Anna","user_id":2171474315,"username":null},{"name":"Bernd","user_id":238920789,"username":null}]}',1798281996);
CREATE TABLE players (
    group_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    user_id INTEGER,
    username TEXT,
    retired INTEGER NOT NULL,
    PRIMARY KEY (group_id, id)
) WITHOUT ROWID;
INSERT INTO "players" VALUES(-407,1,'Anna',2171474315,NULL,0);
INSERT INTO "players" VALUES(-407,2,'Bernd',NULL,NULL,0);
INSERT INTO "players" VALUES(-407,3,'Clara',NULL,NULL,0);
INSERT INTO "players" VALUES(-406,1,'Anna',2171474315,NULL,0);
INSERT INTO "players" VALUES(-406,2,'Bernd',NULL,NULL,0);
INSERT INTO "players" VALUES(-406,3,'Clara',NULL,NULL,0);
INSERT INTO "players" VALUES(-405,1,'Anna',2171474315,NULL,0);
INSERT INTO "players" VALUES(-405,2,'Bernd',NULL,NULL,0);
INSERT INTO "players" VALUES(-405,3,'Clara',NULL,NULL,0);
INSERT INTO "players" VALUES(-403,1,'Anna',2171474315,NULL,0);
INSERT INTO "players" VALUES(-403,2,'Bernd',NULL,NULL,0);
INSERT INTO "players" VALUES(-403,3,'Clara',NULL,NULL,0);
INSERT INTO "players" VALUES(-402,1,'Anna',2171474315,NULL,0);
INSERT INTO "players" VALUES(-402,2,'Bernd',NULL,NULL,0);
INSERT INTO "players" VALUES(-402,3,'Clara',NULL,NULL,0);
INSERT INTO "players" VALUES(-401,1,'Anna',2171474315,NULL,0);
INSERT INTO "players" VALUES(-401,2,'Bernd',NULL,NULL,0);
INSERT INTO "players" VALUES(-401,3,'Clara',NULL,NULL,0);
INSERT INTO "players" VALUES(-300,1,'Anna',2171474315,NULL,0);
INSERT INTO "players" VALUES(-300,2,'Bernd',NULL,NULL,0);
INSERT INTO "players" VALUES(-300,3,'Clara',NULL,NULL,0);
INSERT INTO "players" VALUES(-300,4,'Dieter',NULL,NULL,0);
INSERT INTO "players" VALUES(-300,5,'Emil',NULL,NULL,0);
INSERT INTO "players" VALUES(-300,6,'Gerd',NULL,NULL,0);
INSERT INTO "players" VALUES(-200,1,'Anna',2171474315,NULL,0);
INSERT INTO "players" VALUES(-200,2,'Bernd',238920789,NULL,0);
INSERT INTO "players" VALUES(-200,3,'Clara',NULL,NULL,0);
INSERT INTO "players" VALUES(-100,1,'Anna',2171474315,NULL,0);
INSERT INTO "players" VALUES(-100,2,'Bernd',NULL,NULL,0);
INSERT INTO "players" VALUES(-100,3,'Kalle',NULL,NULL,1);
INSERT INTO "players" VALUES(-100,4,'Jörg',937932518,'joerg',0);
INSERT INTO "players" VALUES(-100,5,'Dieter',NULL,NULL,0);
INSERT INTO "players" VALUES(-100,6,'Emil',NULL,NULL,0);
INSERT INTO "players" VALUES(-100,7,'Gerd',NULL,NULL,0);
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
INSERT INTO "results" VALUES(1,1,-100,2019,'liste',300,300,0,0,0,0);
INSERT INTO "results" VALUES(1,2,-100,2019,'liste',-20,-20,0,0,0,0);
INSERT INTO "results" VALUES(1,3,-100,2019,'liste',75,75,0,0,0,0);
INSERT INTO "results" VALUES(2,0,-100,2026,'',0,0,0,0,0,150);
INSERT INTO "results" VALUES(2,1,-100,2026,'liste',1452,1452,3,0,12,0);
INSERT INTO "results" VALUES(2,2,-100,2026,'liste',-1344,-1344,1,2,12,-201);
INSERT INTO "results" VALUES(2,4,-100,2026,'liste',621,621,1,1,12,76);
INSERT INTO "results" VALUES(2,5,-100,2026,'liste',-20,-20,0,0,1,-25);
INSERT INTO "results" VALUES(3,1,-100,2026,'seeger',0,0,0,0,1,-9);
INSERT INTO "results" VALUES(3,2,-100,2026,'seeger',72,22,1,0,1,18);
INSERT INTO "results" VALUES(3,4,-100,2026,'seeger',0,0,0,0,1,-9);
INSERT INTO "results" VALUES(4,0,-100,2026,'',0,0,0,0,0,150);
INSERT INTO "results" VALUES(4,5,-100,2026,'seeger',792,402,9,2,36,53);
INSERT INTO "results" VALUES(4,6,-100,2026,'seeger',370,100,3,0,36,-5);
INSERT INTO "results" VALUES(4,7,-100,2026,'seeger',-10,-40,0,1,36,-198);
INSERT INTO "results" VALUES(5,0,-100,2026,'',0,0,0,0,0,65);
INSERT INTO "results" VALUES(5,1,-100,2026,'bierlachs',0,0,0,0,1,0);
INSERT INTO "results" VALUES(5,2,-100,2026,'bierlachs',-60,-60,0,1,1,-65);
INSERT INTO "results" VALUES(5,4,-100,2026,'bierlachs',0,0,0,0,1,0);
INSERT INTO "results" VALUES(6,1,-200,2019,'liste',24,24,1,0,3,0);
INSERT INTO "results" VALUES(6,2,-200,2019,'liste',23,23,1,0,3,0);
INSERT INTO "results" VALUES(6,3,-200,2019,'liste',48,48,1,0,3,0);
INSERT INTO "results" VALUES(7,1,-300,2026,'seeger',0,0,0,0,1,0);
INSERT INTO "results" VALUES(7,2,-300,2026,'seeger',73,23,1,0,1,0);
INSERT INTO "results" VALUES(7,3,-300,2026,'seeger',0,0,0,0,1,0);
INSERT INTO "results" VALUES(9,1,-401,2026,'liste',0,0,0,0,1,0);
INSERT INTO "results" VALUES(9,2,-401,2026,'liste',36,36,1,0,1,0);
INSERT INTO "results" VALUES(9,3,-401,2026,'liste',0,0,0,0,1,0);
INSERT INTO "results" VALUES(10,1,-402,2026,'liste',0,0,0,0,1,0);
INSERT INTO "results" VALUES(10,2,-402,2026,'liste',36,36,1,0,1,0);
INSERT INTO "results" VALUES(10,3,-402,2026,'liste',0,0,0,0,1,0);
INSERT INTO "results" VALUES(11,1,-403,2026,'liste',0,0,0,0,1,0);
INSERT INTO "results" VALUES(11,2,-403,2026,'liste',36,36,1,0,1,0);
INSERT INTO "results" VALUES(11,3,-403,2026,'liste',0,0,0,0,1,0);
INSERT INTO "results" VALUES(12,1,-405,2026,'liste',0,0,0,0,1,0);
INSERT INTO "results" VALUES(12,2,-405,2026,'liste',36,36,1,0,1,0);
INSERT INTO "results" VALUES(12,3,-405,2026,'liste',0,0,0,0,1,0);
INSERT INTO "results" VALUES(13,1,-406,2026,'liste',0,0,0,0,2,0);
INSERT INTO "results" VALUES(13,2,-406,2026,'liste',36,36,1,0,2,0);
INSERT INTO "results" VALUES(13,3,-406,2026,'liste',23,23,1,0,2,0);
INSERT INTO "results" VALUES(14,1,-407,2026,'liste',0,0,0,0,1,0);
INSERT INTO "results" VALUES(14,2,-407,2026,'liste',36,36,1,0,1,0);
INSERT INTO "results" VALUES(14,3,-407,2026,'liste',0,0,0,0,1,0);
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "tournaments" VALUES(1,-100,1);
INSERT INTO "tournaments" VALUES(2,-300,0);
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
INSERT INTO "year_results" VALUES(-407,2026,1,'liste',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-407,2026,2,'liste',1,36,36,1,0,1,0);
INSERT INTO "year_results" VALUES(-407,2026,3,'liste',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-406,2026,1,'liste',1,0,0,0,0,2,0);
INSERT INTO "year_results" VALUES(-406,2026,2,'liste',1,36,36,1,0,2,0);
INSERT INTO "year_results" VALUES(-406,2026,3,'liste',1,23,23,1,0,2,0);
INSERT INTO "year_results" VALUES(-405,2026,1,'liste',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-405,2026,2,'liste',1,36,36,1,0,1,0);
INSERT INTO "year_results" VALUES(-405,2026,3,'liste',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-403,2026,1,'liste',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-403,2026,2,'liste',1,36,36,1,0,1,0);
INSERT INTO "year_results" VALUES(-403,2026,3,'liste',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-402,2026,1,'liste',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-402,2026,2,'liste',1,36,36,1,0,1,0);
INSERT INTO "year_results" VALUES(-402,2026,3,'liste',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-401,2026,1,'liste',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-401,2026,2,'liste',1,36,36,1,0,1,0);
INSERT INTO "year_results" VALUES(-401,2026,3,'liste',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-300,2026,1,'seeger',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-300,2026,2,'seeger',1,73,73,1,0,1,0);
INSERT INTO "year_results" VALUES(-300,2026,3,'seeger',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-200,2019,1,'liste',1,24,24,1,0,3,0);
INSERT INTO "year_results" VALUES(-200,2019,2,'liste',1,23,23,1,0,3,0);
INSERT INTO "year_results" VALUES(-200,2019,3,'liste',1,48,48,1,0,3,0);
INSERT INTO "year_results" VALUES(-100,2019,1,'liste',1,300,0,0,0,0,0);
INSERT INTO "year_results" VALUES(-100,2019,2,'liste',1,-20,0,0,0,0,0);
INSERT INTO "year_results" VALUES(-100,2019,3,'liste',1,75,0,0,0,0,0);
INSERT INTO "year_results" VALUES(-100,2026,0,'',3,0,0,0,0,0,365);
INSERT INTO "year_results" VALUES(-100,2026,1,'bierlachs',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-100,2026,1,'liste',1,1452,1452,3,0,12,0);
INSERT INTO "year_results" VALUES(-100,2026,1,'seeger',1,0,0,0,0,1,-9);
INSERT INTO "year_results" VALUES(-100,2026,2,'bierlachs',1,-60,-60,0,1,1,-65);
INSERT INTO "year_results" VALUES(-100,2026,2,'liste',1,-1344,-1344,1,2,12,-201);
INSERT INTO "year_results" VALUES(-100,2026,2,'seeger',1,72,72,1,0,1,18);
INSERT INTO "year_results" VALUES(-100,2026,4,'bierlachs',1,0,0,0,0,1,0);
INSERT INTO "year_results" VALUES(-100,2026,4,'liste',1,621,621,1,1,12,76);
INSERT INTO "year_results" VALUES(-100,2026,4,'seeger',1,0,0,0,0,1,-9);
INSERT INTO "year_results" VALUES(-100,2026,5,'liste',1,-20,-20,0,0,1,-25);
INSERT INTO "year_results" VALUES(-100,2026,5,'seeger',1,792,792,9,2,36,53);
INSERT INTO "year_results" VALUES(-100,2026,6,'seeger',1,370,370,3,0,36,-5);
INSERT INTO "year_results" VALUES(-100,2026,7,'seeger',1,-10,-10,0,1,36,-198);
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
INSERT INTO "sqlite_sequence" VALUES('inbox',99);
INSERT INTO "sqlite_sequence" VALUES('imports',2);
INSERT INTO "sqlite_sequence" VALUES('lists',14);
INSERT INTO "sqlite_sequence" VALUES('entries',70);
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
COMMIT;
PRAGMA user_version = 1;
