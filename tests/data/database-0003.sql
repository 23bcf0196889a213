BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE entry (
	game_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	data JSON NOT NULL, 
	device VARCHAR NOT NULL, 
	made_at DATETIME NOT NULL, 
	CONSTRAINT pk_entry PRIMARY KEY (game_id, position), 
	CONSTRAINT uq_entry_game_id_key UNIQUE (game_id, "key"), 
	CONSTRAINT fk_entry_game_id FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE
);
INSERT INTO "entry" VALUES(1,1,'e0','{"kind": "buy", "round": 1, "seat": 1, "number": 1, "redeals": null, "confirmed": false}','phone-1','2026-03-15 02:31:01.500000');
INSERT INTO "entry" VALUES(1,2,'e1','{"kind": "went_out", "round": 1, "seat": 0, "cards": [], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 02:32:03.000000');
INSERT INTO "entry" VALUES(1,3,'e2','{"kind": "hand", "round": 1, "seat": 1, "cards": ["K", "Q", "7"], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 02:33:04.500000');
INSERT INTO "entry" VALUES(1,4,'e3','{"kind": "hand", "round": 1, "seat": 2, "cards": ["Joker", "A", "3", "3"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 02:34:06.000000');
INSERT INTO "entry" VALUES(1,5,'e4','{"kind": "hand", "round": 1, "seat": 3, "cards": ["9", "8", "5", "5", "2"], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 02:35:07.500000');
INSERT INTO "entry" VALUES(1,6,'e5','{"kind": "buy", "round": 2, "seat": 0, "number": 1, "redeals": null, "confirmed": false}','phone-0','2026-03-15 02:36:09.000000');
INSERT INTO "entry" VALUES(1,7,'e6','{"kind": "buy", "round": 2, "seat": 0, "number": 2, "redeals": null, "confirmed": false}','phone-1','2026-03-15 02:37:10.500000');
INSERT INTO "entry" VALUES(1,8,'e7','{"kind": "buy", "round": 2, "seat": 3, "number": 1, "redeals": null, "confirmed": false}','phone-0','2026-03-15 02:38:12.000000');
INSERT INTO "entry" VALUES(1,9,'e8','{"kind": "went_out", "round": 2, "seat": 1, "cards": [], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 02:39:13.500000');
INSERT INTO "entry" VALUES(1,10,'e9','{"kind": "hand", "round": 2, "seat": 0, "cards": ["4", "4", "J", "10", "8"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 02:40:15.000000');
INSERT INTO "entry" VALUES(1,11,'e10','{"kind": "hand", "round": 2, "seat": 2, "cards": ["2"], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 02:41:16.500000');
INSERT INTO "entry" VALUES(1,12,'e11','{"kind": "hand", "round": 2, "seat": 3, "cards": ["A", "K", "6"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 02:42:18.000000');
INSERT INTO "entry" VALUES(1,13,'e12','{"kind": "went_out", "round": 3, "seat": 2, "cards": [], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 02:43:19.500000');
INSERT INTO "entry" VALUES(1,14,'e13','{"kind": "hand", "round": 3, "seat": 0, "cards": ["A", "7", "8"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 02:44:21.000000');
INSERT INTO "entry" VALUES(1,15,'e14','{"kind": "hand", "round": 3, "seat": 1, "cards": ["K", "K", "Q", "9", "9", "8", "7", "6", "4", "3", "2"], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 02:45:22.500000');
INSERT INTO "entry" VALUES(1,16,'e15','{"kind": "hand", "round": 3, "seat": 3, "cards": ["5"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 02:46:24.000000');
INSERT INTO "entry" VALUES(1,17,'e16','{"kind": "buy", "round": 4, "seat": 2, "number": 1, "redeals": null, "confirmed": false}','phone-1','2026-03-15 02:47:25.500000');
INSERT INTO "entry" VALUES(1,18,'e17','{"kind": "buy", "round": 4, "seat": 2, "number": 2, "redeals": null, "confirmed": false}','phone-0','2026-03-15 02:48:27.000000');
INSERT INTO "entry" VALUES(1,19,'e18','{"kind": "went_out", "round": 4, "seat": 3, "cards": [], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 02:49:28.500000');
INSERT INTO "entry" VALUES(1,20,'e19','{"kind": "hand", "round": 4, "seat": 0, "cards": ["3"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 02:50:30.000000');
INSERT INTO "entry" VALUES(1,21,'e20','{"kind": "hand", "round": 4, "seat": 1, "cards": ["10", "J"], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 02:51:31.500000');
INSERT INTO "entry" VALUES(1,22,'e21','{"kind": "hand", "round": 4, "seat": 2, "cards": ["Joker", "6"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 02:52:33.000000');
INSERT INTO "entry" VALUES(1,23,'e22','{"kind": "buy", "round": 5, "seat": 1, "number": 1, "redeals": null, "confirmed": false}','phone-1','2026-03-15 02:53:34.500000');
INSERT INTO "entry" VALUES(1,24,'e23','{"kind": "buy", "round": 5, "seat": 1, "number": 2, "redeals": null, "confirmed": false}','phone-0','2026-03-15 02:54:36.000000');
INSERT INTO "entry" VALUES(1,25,'e24','{"kind": "buy", "round": 5, "seat": 0, "number": 1, "redeals": null, "confirmed": false}','phone-1','2026-03-15 02:55:37.500000');
INSERT INTO "entry" VALUES(1,26,'e25','{"kind": "buy", "round": 5, "seat": 3, "number": 1, "redeals": null, "confirmed": false}','phone-0','2026-03-15 02:56:39.000000');
INSERT INTO "entry" VALUES(1,27,'e26','{"kind": "went_out", "round": 5, "seat": 2, "cards": [], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 02:57:40.500000');
INSERT INTO "entry" VALUES(1,28,'e27','{"kind": "hand", "round": 5, "seat": 0, "cards": ["Q", "9", "2", "2"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 02:58:42.000000');
INSERT INTO "entry" VALUES(1,29,'e28','{"kind": "hand", "round": 5, "seat": 1, "cards": ["A", "A", "K", "Q", "J", "10", "9", "8", "7", "7", "6", "5", "4", "3", "3", "2", "2"], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 02:59:43.500000');
INSERT INTO "entry" VALUES(1,30,'e29','{"kind": "hand", "round": 5, "seat": 3, "cards": ["J", "4"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 03:00:45.000000');
INSERT INTO "entry" VALUES(1,31,'e30','{"kind": "buy", "round": 6, "seat": 1, "number": 1, "redeals": null, "confirmed": false}','phone-1','2026-03-15 03:01:46.500000');
INSERT INTO "entry" VALUES(1,32,'e31','{"kind": "buy", "round": 6, "seat": 2, "number": 1, "redeals": null, "confirmed": false}','phone-0','2026-03-15 03:02:48.000000');
INSERT INTO "entry" VALUES(1,33,'e32','{"kind": "went_out", "round": 6, "seat": 0, "cards": [], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 03:03:49.500000');
INSERT INTO "entry" VALUES(1,34,'e33','{"kind": "hand", "round": 6, "seat": 1, "cards": ["8"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 03:04:51.000000');
INSERT INTO "entry" VALUES(1,35,'e34','{"kind": "hand", "round": 6, "seat": 2, "cards": ["7"], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 03:05:52.500000');
INSERT INTO "entry" VALUES(1,36,'e35','{"kind": "hand", "round": 6, "seat": 3, "cards": ["A", "K", "2", "2", "3", "3", "4", "5", "6", "7", "7"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 03:06:54.000000');
INSERT INTO "entry" VALUES(1,37,'e36','{"kind": "buy", "round": 7, "seat": 0, "number": 1, "redeals": null, "confirmed": false}','phone-1','2026-03-15 03:07:55.500000');
INSERT INTO "entry" VALUES(1,38,'e37','{"kind": "buy", "round": 7, "seat": 2, "number": 1, "redeals": null, "confirmed": false}','phone-0','2026-03-15 03:08:57.000000');
INSERT INTO "entry" VALUES(1,39,'e38','{"kind": "buy", "round": 7, "seat": 3, "number": 1, "redeals": null, "confirmed": false}','phone-1','2026-03-15 03:09:58.500000');
INSERT INTO "entry" VALUES(1,40,'e39','{"kind": "buy", "round": 7, "seat": 3, "number": 2, "redeals": null, "confirmed": false}','phone-0','2026-03-15 03:11:00.000000');
INSERT INTO "entry" VALUES(1,41,'e40','{"kind": "went_out", "round": 7, "seat": 1, "cards": [], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 03:12:01.500000');
INSERT INTO "entry" VALUES(1,42,'e41','{"kind": "hand", "round": 7, "seat": 0, "cards": ["2", "3", "4", "5", "6", "7", "7", "8", "9", "10", "J", "Q", "K", "5"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 03:13:03.000000');
INSERT INTO "entry" VALUES(1,43,'e42','{"kind": "hand", "round": 7, "seat": 2, "cards": ["Joker", "2", "3", "4", "5", "5", "6", "6", "7", "7", "2", "3", "4", "8"], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-15 03:14:04.500000');
INSERT INTO "entry" VALUES(1,44,'e43','{"kind": "hand", "round": 7, "seat": 3, "cards": ["2", "3", "4", "4", "5", "6", "7", "8", "8", "9", "10", "J", "Q", "K", "A", "A", "6"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-15 03:15:06.000000');
INSERT INTO "entry" VALUES(2,1,'e0','{"kind": "buy", "round": 1, "seat": 1, "number": 1, "redeals": null, "confirmed": false}','phone-1','2026-03-16 02:31:01.500000');
INSERT INTO "entry" VALUES(2,2,'e1','{"kind": "redeal", "round": 1, "redeals": null, "buys": null, "confirmed": false}','phone-0','2026-03-16 02:32:03.000000');
INSERT INTO "entry" VALUES(2,3,'e2','{"kind": "buy", "round": 1, "seat": 1, "number": 1, "redeals": null, "confirmed": false}','phone-1','2026-03-16 02:33:04.500000');
INSERT INTO "entry" VALUES(2,4,'e3','{"kind": "buy", "round": 1, "seat": 1, "number": 2, "redeals": null, "confirmed": false}','phone-0','2026-03-16 02:34:06.000000');
INSERT INTO "entry" VALUES(2,5,'e4','{"kind": "buy_removed", "round": 1, "seat": 1, "number": 2}','phone-1','2026-03-16 02:35:07.500000');
INSERT INTO "entry" VALUES(2,6,'e5','{"kind": "buy", "round": 1, "seat": 2, "number": 1, "redeals": null, "confirmed": false}','phone-0','2026-03-16 02:36:09.000000');
INSERT INTO "entry" VALUES(2,7,'e6','{"kind": "undo", "target": "e5"}','phone-1','2026-03-16 02:37:10.500000');
INSERT INTO "entry" VALUES(2,8,'e7','{"kind": "adjustment", "round": 1, "seat": 0, "name": "Exact cut", "points": -50, "named": true, "confirmed": false}','phone-0','2026-03-16 02:38:12.000000');
INSERT INTO "entry" VALUES(2,9,'e8','{"kind": "adjustment", "round": 1, "seat": 2, "name": "", "points": 15, "named": false, "confirmed": false}','phone-1','2026-03-16 02:39:13.500000');
INSERT INTO "entry" VALUES(2,10,'e9','{"kind": "removal", "round": 1, "target": "e8"}','phone-0','2026-03-16 02:40:15.000000');
INSERT INTO "entry" VALUES(2,11,'e10','{"kind": "call", "round": 1, "seat": 2, "caller": 0, "confirmed": false}','phone-1','2026-03-16 02:41:16.500000');
INSERT INTO "entry" VALUES(2,12,'e11','{"kind": "went_out", "round": 1, "seat": 1, "cards": [], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-16 02:42:18.000000');
INSERT INTO "entry" VALUES(2,13,'e12','{"kind": "went_out", "round": 1, "seat": 0, "cards": ["K", "Q", "7"], "total": null, "replaces": "e11", "confirmed": false}','phone-1','2026-03-16 02:43:19.500000');
INSERT INTO "entry" VALUES(2,14,'e13','{"kind": "hand", "round": 1, "seat": 2, "cards": ["A", "2"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-16 02:44:21.000000');
INSERT INTO "entry" VALUES(2,15,'e14','{"kind": "hand", "round": 1, "seat": 2, "cards": [], "total": 30, "replaces": "e13", "confirmed": false}','phone-1','2026-03-16 02:45:22.500000');
INSERT INTO "entry" VALUES(2,16,'e15','{"kind": "join", "round": 2, "seat": 3, "after": 0, "points": 40}','phone-0','2026-03-16 02:46:24.000000');
INSERT INTO "entry" VALUES(2,17,'e16','{"kind": "leave", "round": 2, "seat": 1, "confirmed": false}','phone-1','2026-03-16 02:47:25.500000');
INSERT INTO "entry" VALUES(2,18,'e17','{"kind": "seating", "round": 2, "order": [2, 0, 3], "dealer": 0}','phone-0','2026-03-16 02:48:27.000000');
INSERT INTO "entry" VALUES(2,19,'e18','{"kind": "went_out", "round": 2, "seat": "nobody", "cards": [], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-16 02:49:28.500000');
INSERT INTO "entry" VALUES(2,20,'e19','{"kind": "hand", "round": 2, "seat": 0, "cards": ["Joker"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-16 02:50:30.000000');
INSERT INTO "entry" VALUES(2,21,'e20','{"kind": "hand", "round": 2, "seat": 2, "cards": [], "total": 5, "replaces": "", "confirmed": false}','phone-1','2026-03-16 02:51:31.500000');
INSERT INTO "entry" VALUES(2,22,'e21','{"kind": "hand", "round": 2, "seat": 3, "cards": ["9", "9"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-16 02:52:33.000000');
INSERT INTO "entry" VALUES(2,23,'e22','{"kind": "rule_change", "rules": {"name": "Ours", "rounds": [{"contract": {"books": [3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}], "values": {"2": 5, "3": 5, "4": 5, "5": 5, "6": 5, "7": 5, "8": 10, "9": 10, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 20, "Joker": 25}, "penalty_cards": 2, "buy_points": 2, "adjustments": [["Exact cut", -50]], "shanghai_call": true, "shanghai_points": 10, "latecomer": "worst total", "joker_cap": [[1, 1]], "ace_may_be_low": true, "notes": "Loser washes up."}, "replaces": ""}','phone-1','2026-03-16 02:53:34.500000');
INSERT INTO "entry" VALUES(2,24,'e23','{"kind": "comeback", "round": 3, "seat": 1, "after": 3, "points": 33}','phone-0','2026-03-16 02:54:36.000000');
INSERT INTO "entry" VALUES(2,25,'e24','{"kind": "went_out", "round": 3, "seat": 3, "cards": [], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-16 02:55:37.500000');
INSERT INTO "entry" VALUES(2,26,'e25','{"kind": "hand", "round": 3, "seat": 0, "cards": ["A"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-16 02:56:39.000000');
INSERT INTO "entry" VALUES(2,27,'e26','{"kind": "hand", "round": 3, "seat": 2, "cards": ["10"], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-16 02:57:40.500000');
INSERT INTO "entry" VALUES(2,28,'e27','{"kind": "hand", "round": 3, "seat": 1, "cards": [], "total": 5, "replaces": "", "confirmed": false}','phone-0','2026-03-16 02:58:42.000000');
INSERT INTO "entry" VALUES(3,1,'e0','{"kind": "went_out", "round": 1, "seat": "unknown", "cards": [], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-17 02:31:01.500000');
INSERT INTO "entry" VALUES(3,2,'e1','{"kind": "hand", "round": 1, "seat": 0, "cards": [], "total": 35, "replaces": "", "confirmed": false}','phone-0','2026-03-17 02:32:03.000000');
INSERT INTO "entry" VALUES(3,3,'e2','{"kind": "hand", "round": 1, "seat": 1, "cards": [], "total": -25, "replaces": "", "confirmed": true}','phone-1','2026-03-17 02:33:04.500000');
INSERT INTO "entry" VALUES(3,4,'e3','{"kind": "early_end", "confirmed": false}','phone-0','2026-03-17 02:34:06.000000');
INSERT INTO "entry" VALUES(4,1,'e0','{"kind": "buy", "round": 1, "seat": 1, "number": 1, "redeals": null, "confirmed": false}','phone-1','2026-03-18 02:31:01.500000');
INSERT INTO "entry" VALUES(4,2,'e1','{"kind": "went_out", "round": 1, "seat": 0, "cards": [], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-18 02:32:03.000000');
INSERT INTO "entry" VALUES(4,3,'e2','{"kind": "hand", "round": 1, "seat": 1, "cards": ["K", "Q", "7"], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-18 02:33:04.500000');
INSERT INTO "entry" VALUES(4,4,'e3','{"kind": "hand", "round": 1, "seat": 2, "cards": ["Joker", "A", "3", "3"], "total": null, "replaces": "", "confirmed": false}','phone-0','2026-03-18 02:34:06.000000');
INSERT INTO "entry" VALUES(4,5,'e4','{"kind": "hand", "round": 1, "seat": 3, "cards": ["9", "8", "5", "5", "2"], "total": null, "replaces": "", "confirmed": false}','phone-1','2026-03-18 02:35:07.500000');
INSERT INTO "entry" VALUES(5,1,'8227a8abdb0f3b13','{"kind": "went_out", "round": 1, "seat": 0, "ways": ["Joker", "Deuce", "Deuce"], "cards": [], "total": null, "down": false, "replaces": "", "confirmed": false}','97cf93b4c73ef67a','2026-12-27 06:43:57.041353');
INSERT INTO "entry" VALUES(5,2,'7d0637d273c44160','{"kind": "went_out", "round": 2, "seat": 1, "ways": ["First turn", "No wild card"], "cards": [], "total": null, "down": false, "replaces": "", "confirmed": false}','97cf93b4c73ef67a','2026-12-27 06:43:57.068901');
INSERT INTO "entry" VALUES(5,3,'9077c0ae9e74acad','{"kind": "early_end", "confirmed": false}','97cf93b4c73ef67a','2026-12-27 06:43:57.091500');
INSERT INTO "entry" VALUES(6,1,'907b82880ff849c5','{"kind": "went_out", "round": 1, "seat": 0, "ways": ["In one turn"], "cards": [], "total": null, "down": false, "replaces": "", "confirmed": false}','97cf93b4c73ef67a','2026-12-27 06:43:57.208352');
INSERT INTO "entry" VALUES(6,2,'147f9a4079fa4fd5','{"kind": "hand", "round": 1, "seat": 1, "cards": ["K", "7"], "total": null, "down": false, "replaces": "", "confirmed": false}','97cf93b4c73ef67a','2026-12-27 06:43:57.234233');
INSERT INTO "entry" VALUES(6,3,'749cea1db30c0226','{"kind": "hand", "round": 1, "seat": 2, "cards": ["Ab", "Ar", "9"], "total": null, "down": false, "replaces": "", "confirmed": false}','97cf93b4c73ef67a','2026-12-27 06:43:57.255654');
INSERT INTO "entry" VALUES(6,4,'j1','{"kind": "join", "round": 2, "seat": 3, "after": 0, "points": 50}','97cf93b4c73ef67a','2026-12-27 06:43:57.287561');
INSERT INTO "entry" VALUES(6,5,'749af7136a0f2e43','{"kind": "undo", "target": "j1", "confirmed": false}','97cf93b4c73ef67a','2026-12-27 06:43:57.300510');
INSERT INTO "entry" VALUES(6,6,'j2','{"kind": "join", "round": 2, "seat": 3, "after": 0, "points": 50}','97cf93b4c73ef67a','2026-12-27 06:43:57.319791');
INSERT INTO "entry" VALUES(6,7,'b47501d0255eabb3','{"kind": "start", "round": 2, "seat": 3, "points": 40, "confirmed": false}','97cf93b4c73ef67a','2026-12-27 06:43:57.335006');
INSERT INTO "entry" VALUES(6,8,'58b22f97def8f033','{"kind": "buy", "round": 2, "seat": 0, "number": 1, "redeals": null, "confirmed": false}','97cf93b4c73ef67a','2026-12-27 06:43:57.356655');
INSERT INTO "entry" VALUES(6,9,'a65a24678df593bb','{"kind": "leave", "round": 2, "seat": 1, "dealt": true, "confirmed": false}','97cf93b4c73ef67a','2026-12-27 06:43:57.379487');
INSERT INTO "entry" VALUES(7,1,'841b0030ad8bab91','{"kind": "went_out", "round": 1, "seat": 0, "ways": [], "cards": [], "total": null, "down": false, "replaces": "", "confirmed": false}','97cf93b4c73ef67a','2026-12-27 06:43:57.441513');
INSERT INTO "entry" VALUES(7,2,'67da5f41d8446c5d','{"kind": "hand", "round": 1, "seat": 1, "cards": ["2"], "total": null, "down": true, "replaces": "", "confirmed": false}','97cf93b4c73ef67a','2026-12-27 06:43:57.461950');
CREATE TABLE former_name (
	name_key VARCHAR NOT NULL, 
	player_id INTEGER NOT NULL, 
	merged_id INTEGER, 
	CONSTRAINT pk_former_name PRIMARY KEY (name_key), 
	CONSTRAINT fk_former_name_player_id FOREIGN KEY(player_id) REFERENCES player (id) ON DELETE CASCADE
);
INSERT INTO "former_name" VALUES('jon',7,NULL);
CREATE TABLE game (
	id INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	started_at DATETIME NOT NULL, 
	rules JSON NOT NULL, 
	first_dealer INTEGER NOT NULL, 
	rematch_of INTEGER, 
	over BOOLEAN NOT NULL, 
	rounds_played INTEGER NOT NULL, utc_offset INTEGER DEFAULT '0' NOT NULL, buys_known BOOLEAN DEFAULT '1' NOT NULL, played_on DATE DEFAULT '' NOT NULL, place VARCHAR DEFAULT '' NOT NULL, note VARCHAR DEFAULT '' NOT NULL, binned_at DATETIME, guest_key VARCHAR DEFAULT '' NOT NULL, guests_follow BOOLEAN DEFAULT '0' NOT NULL, finished_at DATETIME, rounds INTEGER DEFAULT '0' NOT NULL, rules_name VARCHAR DEFAULT '' NOT NULL, rules_key VARCHAR, counts BOOLEAN DEFAULT '1' NOT NULL, import_key VARCHAR, ended_early BOOLEAN DEFAULT '0' NOT NULL, margin INTEGER, direction INTEGER DEFAULT '1' NOT NULL, 
	CONSTRAINT pk_game PRIMARY KEY (id), 
	CONSTRAINT uq_game_key UNIQUE ("key"), 
	CONSTRAINT uq_game_rematch_of UNIQUE (rematch_of), 
	CONSTRAINT fk_game_rematch_of FOREIGN KEY(rematch_of) REFERENCES game (id) ON DELETE SET NULL
);
INSERT INTO "game" VALUES(1,'worked','2026-03-15 02:30:00.000000','{"name": "Shanghai", "rounds": [{"contract": {"books": [3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3, 3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3, 3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": true}], "values": {"2": 5, "3": 5, "4": 5, "5": 5, "6": 5, "7": 5, "8": 10, "9": 10, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 20, "Joker": 50}, "penalty_cards": 2, "buy_points": 0, "adjustments": [], "shanghai_call": false, "shanghai_points": 0, "latecomer": "worst total", "joker_cap": [[1, 1]], "ace_may_be_low": true, "notes": ""}',0,NULL,1,7,-420,1,'2026-03-14','Grandma’s','Power cut.
Candles.',NULL,'94b02ae2d8f34042',0,'2026-03-15 03:15:06.000000',7,'Shanghai','75adfbaea0228113',1,NULL,0,55,1);
INSERT INTO "game" VALUES(2,'eventful','2026-03-16 02:30:00.000000','{"name": "Ours", "rounds": [{"contract": {"books": [3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}], "values": {"2": 5, "3": 5, "4": 5, "5": 5, "6": 5, "7": 5, "8": 10, "9": 10, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 20, "Joker": 50}, "penalty_cards": 2, "buy_points": 2, "adjustments": [["Exact cut", -50]], "shanghai_call": true, "shanghai_points": 10, "latecomer": "worst total", "joker_cap": [[1, 1]], "ace_may_be_low": true, "notes": "Loser washes up."}',0,NULL,1,3,-420,1,'2026-03-15','','',NULL,'dfd07912a4091b3a',0,'2026-03-16 02:58:42.000000',3,'Ours','0b12ffe7f80bbbaa',1,NULL,0,60,1);
INSERT INTO "game" VALUES(3,'sheet','2026-03-17 02:30:00.000000','{"name": "Shanghai", "rounds": [{"contract": {"books": [3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3, 3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3, 3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": true}], "values": {"2": 5, "3": 5, "4": 5, "5": 5, "6": 5, "7": 5, "8": 10, "9": 10, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 20, "Joker": 50}, "penalty_cards": 2, "buy_points": 0, "adjustments": [], "shanghai_call": false, "shanghai_points": 0, "latecomer": "worst total", "joker_cap": [[1, 1]], "ace_may_be_low": true, "notes": ""}',1,NULL,1,1,-420,0,'1998-12-25','','','2026-04-01 00:00:00.000000','0a6857154a427d71',0,'2026-03-17 02:34:06.000000',7,'Shanghai','75adfbaea0228113',1,NULL,1,60,1);
INSERT INTO "game" VALUES(4,'rematch','2026-03-18 02:30:00.000000','{"name": "Shanghai", "rounds": [{"contract": {"books": [3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3, 3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3, 3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": true}], "values": {"2": 5, "3": 5, "4": 5, "5": 5, "6": 5, "7": 5, "8": 10, "9": 10, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 20, "Joker": 50}, "penalty_cards": 2, "buy_points": 0, "adjustments": [], "shanghai_call": false, "shanghai_points": 0, "latecomer": "worst total", "joker_cap": [[1, 1]], "ace_may_be_low": true, "notes": ""}',3,1,0,1,-420,1,'2026-03-17','','',NULL,'6ee3ee1bfea67cf7',0,NULL,7,'Shanghai','75adfbaea0228113',1,NULL,0,25,1);
INSERT INTO "game" VALUES(5,'a833daf923d7a65e','2026-12-27 06:43:56.981893','{"name": "Continental Rummy", "rounds": [{"contract": {"books": [], "runs": [3, 3, 3, 3, 3]}, "deal": 15, "buy_limit": 0, "no_discard": false, "wild": "2", "alternatives": [{"books": [], "runs": [4, 4, 4, 3]}, {"books": [], "runs": [5, 4, 3, 3]}]}], "values": {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 1, "Joker": 15}, "penalty_cards": 0, "buy_points": 0, "adjustments": [], "shanghai_call": false, "shanghai_points": 0, "latecomer": "zero", "joker_cap": [], "ace_may_be_low": true, "notes": "", "red_values": {}, "wild_value": null, "ways": [{"name": "Deuce", "multiplier": 1, "points": 0, "chips": 1, "repeats": true}, {"name": "Joker", "multiplier": 1, "points": 0, "chips": 2, "repeats": true}, {"name": "First turn", "multiplier": 1, "points": 0, "chips": 7, "repeats": false}, {"name": "Without drawing", "multiplier": 1, "points": 0, "chips": 10, "repeats": false}, {"name": "No wild card", "multiplier": 1, "points": 0, "chips": 10, "repeats": false}, {"name": "One suit", "multiplier": 1, "points": 0, "chips": 10, "repeats": false}], "last_turn": false, "game_buys": null, "carry_buys": false, "unused_buy_points": 0, "scoring": "chips", "chips": 1, "end": "table says", "target": null, "own_contracts": false, "placed_by_contracts": true, "deal_passes": "winner", "deal_by_players": [], "round_the_corner": false, "runs_may_join": true}',0,NULL,1,2,0,1,'2026-04-01','','',NULL,'4c5aa4eb05972a6a',0,'2026-12-27 06:43:57.091500',0,'Continental Rummy','70796e62d1546f10',0,NULL,0,52,-1);
INSERT INTO "game" VALUES(6,'a722ca6c09e7f1bc','2026-12-27 06:43:57.155876','{"name": "Jamaican Kalooki", "rounds": [{"contract": {"books": [3, 3, 3], "runs": []}, "deal": 9, "buy_limit": 3, "no_discard": false, "wild": null, "alternatives": []}, {"contract": {"books": [3, 3], "runs": [4]}, "deal": 10, "buy_limit": 3, "no_discard": false, "wild": null, "alternatives": []}, {"contract": {"books": [3], "runs": [4, 4]}, "deal": 11, "buy_limit": 3, "no_discard": false, "wild": null, "alternatives": []}, {"contract": {"books": [], "runs": [4, 4, 4]}, "deal": 12, "buy_limit": 3, "no_discard": false, "wild": null, "alternatives": []}, {"contract": {"books": [3, 3, 3, 3], "runs": []}, "deal": 12, "buy_limit": 3, "no_discard": false, "wild": null, "alternatives": []}, {"contract": {"books": [3, 3, 3], "runs": [4]}, "deal": 13, "buy_limit": 3, "no_discard": false, "wild": null, "alternatives": []}, {"contract": {"books": [3, 3], "runs": [4, 4]}, "deal": 14, "buy_limit": 3, "no_discard": false, "wild": null, "alternatives": []}, {"contract": {"books": [3], "runs": [4, 4, 4]}, "deal": 15, "buy_limit": 3, "no_discard": false, "wild": null, "alternatives": []}, {"contract": {"books": [], "runs": [4, 4, 4, 4]}, "deal": 16, "buy_limit": 3, "no_discard": false, "wild": null, "alternatives": []}], "values": {"2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 15, "Joker": 50}, "penalty_cards": 1, "buy_points": 0, "adjustments": [], "shanghai_call": false, "shanghai_points": 0, "latecomer": "worst total", "joker_cap": [], "ace_may_be_low": true, "notes": "", "red_values": {"A": 1}, "wild_value": null, "ways": [{"name": "In one turn", "multiplier": 2, "points": 0, "chips": 0, "repeats": false}], "last_turn": false, "game_buys": null, "carry_buys": false, "unused_buy_points": 0, "scoring": "own hands", "chips": 1, "end": "last round", "target": null, "own_contracts": false, "placed_by_contracts": true, "deal_passes": "left", "deal_by_players": [], "round_the_corner": false, "runs_may_join": false}',0,NULL,0,1,0,1,'2026-12-27','','',NULL,'e4051f4b52e554ef',0,NULL,9,'Jamaican Kalooki','afbbb31aa1491b66',1,NULL,0,40,1);
INSERT INTO "game" VALUES(7,'71f67b128296982c','2026-12-27 06:43:57.401858','{"name": "Frustration", "rounds": [{"contract": {"books": [3, 3], "runs": []}, "deal": 10, "buy_limit": 0, "no_discard": false, "wild": "2", "alternatives": []}, {"contract": {"books": [3], "runs": [4]}, "deal": 10, "buy_limit": 0, "no_discard": false, "wild": "2", "alternatives": []}, {"contract": {"books": [], "runs": [7]}, "deal": 10, "buy_limit": 0, "no_discard": false, "wild": "2", "alternatives": []}, {"contract": {"books": [4, 4], "runs": []}, "deal": 10, "buy_limit": 0, "no_discard": false, "wild": "2", "alternatives": []}, {"contract": {"books": [4], "runs": [4]}, "deal": 10, "buy_limit": 0, "no_discard": false, "wild": "2", "alternatives": []}, {"contract": {"books": [], "runs": [8]}, "deal": 10, "buy_limit": 0, "no_discard": false, "wild": "2", "alternatives": []}, {"contract": {"books": [4], "runs": [5]}, "deal": 10, "buy_limit": 0, "no_discard": false, "wild": "2", "alternatives": []}, {"contract": {"books": [], "runs": [9]}, "deal": 10, "buy_limit": 0, "no_discard": false, "wild": "2", "alternatives": []}, {"contract": {"books": [2, 6], "runs": []}, "deal": 10, "buy_limit": 0, "no_discard": false, "wild": "2", "alternatives": []}, {"contract": {"books": [5, 5], "runs": []}, "deal": 10, "buy_limit": 0, "no_discard": false, "wild": "2", "alternatives": []}], "values": {"2": 20, "3": 5, "4": 5, "5": 5, "6": 5, "7": 5, "8": 5, "9": 5, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 15, "Joker": 20}, "penalty_cards": 0, "buy_points": 0, "adjustments": [], "shanghai_call": false, "shanghai_points": 0, "latecomer": "worst total", "joker_cap": [], "ace_may_be_low": true, "notes": "", "red_values": {}, "wild_value": null, "ways": [], "last_turn": false, "game_buys": null, "carry_buys": false, "unused_buy_points": 0, "scoring": "own hands", "chips": 1, "end": "last round", "target": null, "own_contracts": true, "placed_by_contracts": true, "deal_passes": "left", "deal_by_players": [], "round_the_corner": false, "runs_may_join": false}',0,NULL,0,1,0,1,'2026-12-27','','',NULL,'f957f74ca647b6bb',0,NULL,0,'Frustration','85a787a5937985b2',1,NULL,0,20,1);
CREATE TABLE "house_rules" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name_key VARCHAR NOT NULL, 
	rules JSON NOT NULL, 
	saved_at DATETIME NOT NULL, 
	CONSTRAINT uq_house_rules_name_key UNIQUE (name_key)
);
INSERT INTO "house_rules" VALUES(1,'ours','{"name": "Ours", "rounds": [{"contract": {"books": [3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}], "values": {"2": 5, "3": 5, "4": 5, "5": 5, "6": 5, "7": 5, "8": 10, "9": 10, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 20, "Joker": 50}, "penalty_cards": 2, "buy_points": 2, "adjustments": [["Exact cut", -50]], "shanghai_call": true, "shanghai_points": 10, "latecomer": "worst total", "joker_cap": [[1, 1]], "ace_may_be_low": true, "notes": "Loser washes up."}','2026-12-25 06:13:43.188119');
CREATE TABLE import (
	"key" VARCHAR NOT NULL, 
	added INTEGER NOT NULL, 
	updated INTEGER NOT NULL, 
	CONSTRAINT pk_import PRIMARY KEY ("key")
);
CREATE TABLE "player" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name VARCHAR NOT NULL, 
	name_key VARCHAR NOT NULL, 
	hidden BOOLEAN DEFAULT '0' NOT NULL, seats INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT uq_player_name_key UNIQUE (name_key)
);
INSERT INTO "player" VALUES(1,'Ana','ana',0,6);
INSERT INTO "player" VALUES(2,'Ben','ben',0,7);
INSERT INTO "player" VALUES(3,'Cy','cy',0,4);
INSERT INTO "player" VALUES(4,'Dee','dee',0,4);
INSERT INTO "player" VALUES(5,'Zoë','zoë',0,1);
INSERT INTO "player" VALUES(6,'=1+1','=1+1',1,1);
INSERT INTO "player" VALUES(7,'John','john',0,1);
CREATE TABLE result (
	game_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	contract VARCHAR NOT NULL, 
	points INTEGER NOT NULL, 
	buys INTEGER, 
	went_out BOOLEAN, 
	CONSTRAINT pk_result PRIMARY KEY (game_id, seat, round), 
	CONSTRAINT fk_result_game_id FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "result" VALUES(1,0,1,'2 books',0,0,1);
INSERT INTO "result" VALUES(1,0,2,'1 book, 1 run',40,2,0);
INSERT INTO "result" VALUES(1,0,3,'2 runs',35,0,0);
INSERT INTO "result" VALUES(1,0,4,'3 books',5,0,0);
INSERT INTO "result" VALUES(1,0,5,'2 books, 1 run',30,1,0);
INSERT INTO "result" VALUES(1,0,6,'1 book, 2 runs',0,0,1);
INSERT INTO "result" VALUES(1,0,7,'3 runs',100,1,0);
INSERT INTO "result" VALUES(1,1,1,'2 books',25,1,0);
INSERT INTO "result" VALUES(1,1,2,'1 book, 1 run',0,0,1);
INSERT INTO "result" VALUES(1,1,3,'2 runs',85,0,0);
INSERT INTO "result" VALUES(1,1,4,'3 books',20,0,0);
INSERT INTO "result" VALUES(1,1,5,'2 books, 1 run',145,2,0);
INSERT INTO "result" VALUES(1,1,6,'1 book, 2 runs',10,1,0);
INSERT INTO "result" VALUES(1,1,7,'3 runs',0,0,1);
INSERT INTO "result" VALUES(1,2,1,'2 books',80,0,0);
INSERT INTO "result" VALUES(1,2,2,'1 book, 1 run',5,0,0);
INSERT INTO "result" VALUES(1,2,3,'2 runs',0,0,1);
INSERT INTO "result" VALUES(1,2,4,'3 books',55,2,0);
INSERT INTO "result" VALUES(1,2,5,'2 books, 1 run',0,0,1);
INSERT INTO "result" VALUES(1,2,6,'1 book, 2 runs',5,1,0);
INSERT INTO "result" VALUES(1,2,7,'3 runs',120,1,0);
INSERT INTO "result" VALUES(1,3,1,'2 books',35,0,0);
INSERT INTO "result" VALUES(1,3,2,'1 book, 1 run',35,1,0);
INSERT INTO "result" VALUES(1,3,3,'2 runs',5,0,0);
INSERT INTO "result" VALUES(1,3,4,'3 books',0,0,1);
INSERT INTO "result" VALUES(1,3,5,'2 books, 1 run',15,1,0);
INSERT INTO "result" VALUES(1,3,6,'1 book, 2 runs',75,0,0);
INSERT INTO "result" VALUES(1,3,7,'3 runs',150,2,0);
INSERT INTO "result" VALUES(2,0,1,'2 books',-50,0,1);
INSERT INTO "result" VALUES(2,0,2,'1 book, 1 run',25,0,0);
INSERT INTO "result" VALUES(2,0,3,'2 runs',20,0,0);
INSERT INTO "result" VALUES(2,1,1,'2 books',27,1,0);
INSERT INTO "result" VALUES(2,1,3,'2 runs',5,0,0);
INSERT INTO "result" VALUES(2,2,1,'2 books',40,0,0);
INSERT INTO "result" VALUES(2,2,2,'1 book, 1 run',5,0,0);
INSERT INTO "result" VALUES(2,2,3,'2 runs',10,0,0);
INSERT INTO "result" VALUES(2,3,2,'1 book, 1 run',20,0,0);
INSERT INTO "result" VALUES(2,3,3,'2 runs',0,0,1);
INSERT INTO "result" VALUES(3,0,1,'2 books',35,NULL,NULL);
INSERT INTO "result" VALUES(3,1,1,'2 books',-25,NULL,NULL);
INSERT INTO "result" VALUES(5,0,1,'5 runs of 3 or 3 runs, 1 run of 3 or 1 run of 5, 1 run, 2 runs of 3',15,0,1);
INSERT INTO "result" VALUES(5,0,2,'5 runs of 3 or 3 runs, 1 run of 3 or 1 run of 5, 1 run, 2 runs of 3',-18,0,0);
INSERT INTO "result" VALUES(5,1,1,'5 runs of 3 or 3 runs, 1 run of 3 or 1 run of 5, 1 run, 2 runs of 3',-5,0,0);
INSERT INTO "result" VALUES(5,1,2,'5 runs of 3 or 3 runs, 1 run of 3 or 1 run of 5, 1 run, 2 runs of 3',54,0,1);
INSERT INTO "result" VALUES(5,2,1,'5 runs of 3 or 3 runs, 1 run of 3 or 1 run of 5, 1 run, 2 runs of 3',-5,0,0);
INSERT INTO "result" VALUES(5,2,2,'5 runs of 3 or 3 runs, 1 run of 3 or 1 run of 5, 1 run, 2 runs of 3',-18,0,0);
INSERT INTO "result" VALUES(5,3,1,'5 runs of 3 or 3 runs, 1 run of 3 or 1 run of 5, 1 run, 2 runs of 3',-5,0,0);
INSERT INTO "result" VALUES(5,3,2,'5 runs of 3 or 3 runs, 1 run of 3 or 1 run of 5, 1 run, 2 runs of 3',-18,0,0);
CREATE TABLE "seat" (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	place INTEGER, 
	rounds_played INTEGER DEFAULT '0' NOT NULL, 
	biggest_round INTEGER, 
	opponents INTEGER DEFAULT '0' NOT NULL, 
	beaten DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_seat PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_seat_player_id FOREIGN KEY(player_id) REFERENCES player (id), 
	CONSTRAINT fk_seat_game_id FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seat" VALUES(1,0,1,210,1,7,100,3,3.0);
INSERT INTO "seat" VALUES(1,1,2,285,3,7,145,3,1.0);
INSERT INTO "seat" VALUES(1,2,3,265,2,7,120,3,2.0);
INSERT INTO "seat" VALUES(1,3,4,315,4,7,150,3,0.0);
INSERT INTO "seat" VALUES(2,0,1,-5,1,3,25,3,3.0);
INSERT INTO "seat" VALUES(2,1,2,65,4,2,27,3,0.0);
INSERT INTO "seat" VALUES(2,2,3,55,2,3,40,3,2.0);
INSERT INTO "seat" VALUES(2,3,5,60,3,2,20,3,1.0);
INSERT INTO "seat" VALUES(3,0,6,35,2,1,35,1,0.0);
INSERT INTO "seat" VALUES(3,1,2,-25,1,1,-25,1,1.0);
INSERT INTO "seat" VALUES(4,0,1,0,1,1,0,0,0.0);
INSERT INTO "seat" VALUES(4,1,2,25,2,1,25,0,0.0);
INSERT INTO "seat" VALUES(4,2,3,80,4,1,80,0,0.0);
INSERT INTO "seat" VALUES(4,3,4,35,3,1,35,0,0.0);
INSERT INTO "seat" VALUES(5,0,1,-3,2,2,15,3,2.0);
INSERT INTO "seat" VALUES(5,1,2,49,1,2,54,3,3.0);
INSERT INTO "seat" VALUES(5,2,3,-23,3,2,-5,3,0.5);
INSERT INTO "seat" VALUES(5,3,4,-23,3,2,-5,3,0.5);
INSERT INTO "seat" VALUES(6,0,1,0,1,1,0,0,0.0);
INSERT INTO "seat" VALUES(6,1,2,34,NULL,1,34,0,0.0);
INSERT INTO "seat" VALUES(6,2,7,50,3,1,50,0,0.0);
INSERT INTO "seat" VALUES(6,3,4,40,2,0,NULL,0,0.0);
INSERT INTO "seat" VALUES(7,0,1,0,1,1,0,0,0.0);
INSERT INTO "seat" VALUES(7,1,2,20,2,1,20,0,0.0);
CREATE INDEX ix_game_by_date ON game (played_on DESC, started_at DESC) WHERE binned_at IS NULL;
CREATE INDEX ix_game_in_play_first ON game (over, played_on DESC, started_at DESC) WHERE binned_at IS NULL;
CREATE INDEX ix_game_by_rules ON game (rules_key, binned_at, played_on DESC, started_at DESC);
CREATE INDEX ix_game_by_start ON game (buys_known, started_at) WHERE binned_at IS NULL;
CREATE INDEX ix_game_in_bin ON game (binned_at) WHERE binned_at IS NOT NULL;
CREATE INDEX ix_result_by_buys ON result (buys, game_id, points, went_out);
CREATE INDEX ix_seat_player_id_game_id ON seat (player_id, game_id);
CREATE TRIGGER seat_taken AFTER INSERT ON seat BEGIN UPDATE player SET seats = seats + 1 WHERE id = NEW.player_id; END;
CREATE TRIGGER seat_dropped AFTER DELETE ON seat BEGIN UPDATE player SET seats = seats - 1 WHERE id = OLD.player_id; END;
CREATE TRIGGER seat_passed_on AFTER UPDATE OF player_id ON seat BEGIN UPDATE player SET seats = seats - 1 WHERE id = OLD.player_id;UPDATE player SET seats = seats + 1 WHERE id = NEW.player_id; END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('player',8);
INSERT INTO "sqlite_sequence" VALUES('house_rules',1);
COMMIT;
