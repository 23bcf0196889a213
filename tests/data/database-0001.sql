-- A database of format 0001, with every kind of entry. Every release must open it: never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "entry" VALUES(1,1,'14454bf52d1ed76e','{"kind": "buy", "round": 1, "seat": 1, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.504825');
INSERT INTO "entry" VALUES(1,2,'061e1852ee623427','{"kind": "went_out", "round": 1, "seat": 0, "cards": [], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.560661');
INSERT INTO "entry" VALUES(1,3,'5c82f70cb35ca021','{"kind": "hand", "round": 1, "seat": 1, "cards": ["K", "Q", "7"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.569749');
INSERT INTO "entry" VALUES(1,4,'3be69a995f86b655','{"kind": "hand", "round": 1, "seat": 2, "cards": ["Joker", "A", "3", "3"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.579186');
INSERT INTO "entry" VALUES(1,5,'f641ecb1677d6101','{"kind": "hand", "round": 1, "seat": 3, "cards": ["9", "8", "5", "5", "2"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.587288');
INSERT INTO "entry" VALUES(1,6,'b6e2642d26f86798','{"kind": "buy", "round": 2, "seat": 0, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.595797');
INSERT INTO "entry" VALUES(1,7,'4f062d0ee7d5fffe','{"kind": "buy", "round": 2, "seat": 0, "number": 2, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.603872');
INSERT INTO "entry" VALUES(1,8,'393a3f1f0dc03eac','{"kind": "buy", "round": 2, "seat": 3, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.612980');
INSERT INTO "entry" VALUES(1,9,'b389b9f36e8d2c38','{"kind": "went_out", "round": 2, "seat": 1, "cards": [], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.621284');
INSERT INTO "entry" VALUES(1,10,'f675df94d703ccf6','{"kind": "hand", "round": 2, "seat": 0, "cards": ["4", "4", "J", "10", "8"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.630117');
INSERT INTO "entry" VALUES(1,11,'06982376ae4bdf31','{"kind": "hand", "round": 2, "seat": 2, "cards": ["2"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.638994');
INSERT INTO "entry" VALUES(1,12,'f7a71842e30509c1','{"kind": "hand", "round": 2, "seat": 3, "cards": ["A", "K", "6"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.647399');
INSERT INTO "entry" VALUES(1,13,'95b372399ba94a2c','{"kind": "went_out", "round": 3, "seat": 2, "cards": [], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.654714');
INSERT INTO "entry" VALUES(1,14,'91152f01c9646394','{"kind": "hand", "round": 3, "seat": 0, "cards": ["A", "7", "8"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.662488');
INSERT INTO "entry" VALUES(1,15,'f94473bda76d928a','{"kind": "hand", "round": 3, "seat": 1, "cards": ["K", "K", "Q", "9", "9", "8", "7", "6", "4", "3", "2"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.670748');
INSERT INTO "entry" VALUES(1,16,'c4e2e833f350312e','{"kind": "hand", "round": 3, "seat": 3, "cards": ["5"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.679119');
INSERT INTO "entry" VALUES(1,17,'e8b681a9678d01ff','{"kind": "buy", "round": 4, "seat": 2, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.686864');
INSERT INTO "entry" VALUES(1,18,'d1e769da9e48f4e4','{"kind": "buy", "round": 4, "seat": 2, "number": 2, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.699281');
INSERT INTO "entry" VALUES(1,19,'341d4d47d3a8a25f','{"kind": "went_out", "round": 4, "seat": 3, "cards": [], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.711484');
INSERT INTO "entry" VALUES(1,20,'15f48fe8ada79c97','{"kind": "hand", "round": 4, "seat": 0, "cards": ["3"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.722846');
INSERT INTO "entry" VALUES(1,21,'20c0ad5c4a4dce72','{"kind": "hand", "round": 4, "seat": 1, "cards": ["10", "J"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.733800');
INSERT INTO "entry" VALUES(1,22,'e5d2118106060fad','{"kind": "hand", "round": 4, "seat": 2, "cards": ["Joker", "6"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.744247');
INSERT INTO "entry" VALUES(1,23,'ec492db7537fba66','{"kind": "buy", "round": 5, "seat": 1, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.755958');
INSERT INTO "entry" VALUES(1,24,'592375d009d93bd4','{"kind": "buy", "round": 5, "seat": 1, "number": 2, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.767678');
INSERT INTO "entry" VALUES(1,25,'6b0975d9a6c66b6b','{"kind": "buy", "round": 5, "seat": 0, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.779190');
INSERT INTO "entry" VALUES(1,26,'ee4c9a6fce896fe0','{"kind": "buy", "round": 5, "seat": 3, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.790676');
INSERT INTO "entry" VALUES(1,27,'2bec22f73a8cd15e','{"kind": "went_out", "round": 5, "seat": 2, "cards": [], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.799840');
INSERT INTO "entry" VALUES(1,28,'6e87db4c5e702f57','{"kind": "hand", "round": 5, "seat": 0, "cards": ["Q", "9", "2", "2"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.808437');
INSERT INTO "entry" VALUES(1,29,'aa4b76f95f1d308b','{"kind": "hand", "round": 5, "seat": 1, "cards": ["A", "A", "K", "Q", "J", "10", "9", "8", "7", "7", "6", "5", "4", "3", "3", "2", "2"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.816964');
INSERT INTO "entry" VALUES(1,30,'efe764e3e1fafd1d','{"kind": "hand", "round": 5, "seat": 3, "cards": ["J", "4"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.825677');
INSERT INTO "entry" VALUES(1,31,'caf487d836f943aa','{"kind": "buy", "round": 6, "seat": 1, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.833954');
INSERT INTO "entry" VALUES(1,32,'e7bae3147548c7f8','{"kind": "buy", "round": 6, "seat": 2, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.842239');
INSERT INTO "entry" VALUES(1,33,'6af5afa1307949d2','{"kind": "went_out", "round": 6, "seat": 0, "cards": [], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.850532');
INSERT INTO "entry" VALUES(1,34,'72d2f35e61dae5d7','{"kind": "hand", "round": 6, "seat": 1, "cards": ["8"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.858397');
INSERT INTO "entry" VALUES(1,35,'f0e9f6f094c492f1','{"kind": "hand", "round": 6, "seat": 2, "cards": ["7"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.866160');
INSERT INTO "entry" VALUES(1,36,'cc4a70bc502079a8','{"kind": "hand", "round": 6, "seat": 3, "cards": ["A", "K", "2", "2", "3", "3", "4", "5", "6", "7", "7"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.873805');
INSERT INTO "entry" VALUES(1,37,'df957b3c2ae3ab70','{"kind": "buy", "round": 7, "seat": 0, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.881698');
INSERT INTO "entry" VALUES(1,38,'9edc4108aa28274d','{"kind": "buy", "round": 7, "seat": 2, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.890642');
INSERT INTO "entry" VALUES(1,39,'64d9e4e21b52067c','{"kind": "buy", "round": 7, "seat": 3, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.955718');
INSERT INTO "entry" VALUES(1,40,'66438c020f070351','{"kind": "buy", "round": 7, "seat": 3, "number": 2, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.966449');
INSERT INTO "entry" VALUES(1,41,'6b3a242780fa92ea','{"kind": "went_out", "round": 7, "seat": 1, "cards": [], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.979637');
INSERT INTO "entry" VALUES(1,42,'10e8a7f8c101580f','{"kind": "hand", "round": 7, "seat": 0, "cards": ["2", "3", "4", "5", "6", "7", "7", "8", "9", "10", "J", "Q", "K", "5"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:38.992631');
INSERT INTO "entry" VALUES(1,43,'314ad5fee9b22f9a','{"kind": "hand", "round": 7, "seat": 2, "cards": ["Joker", "2", "3", "4", "5", "5", "6", "6", "7", "7", "2", "3", "4", "8"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:39.003458');
INSERT INTO "entry" VALUES(1,44,'1e273b8ddf85d97c','{"kind": "hand", "round": 7, "seat": 3, "cards": ["2", "3", "4", "4", "5", "6", "7", "8", "8", "9", "10", "J", "Q", "K", "A", "A", "6"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:39.015370');
INSERT INTO "entry" VALUES(3,1,'e0dd232123e0191a','{"kind": "buy", "round": 1, "seat": 0, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:39.044874');
INSERT INTO "entry" VALUES(3,2,'cf71fd1476e1d573','{"kind": "redeal", "round": 1}','284f99000824b7eb','2026-12-25 03:39:39.051295');
INSERT INTO "entry" VALUES(3,3,'5f8d13c03a439c01','{"kind": "buy", "round": 1, "seat": 1, "number": 1, "confirmed": true}','284f99000824b7eb','2026-12-25 03:39:39.057543');
INSERT INTO "entry" VALUES(3,4,'f18fc212f2874aee','{"kind": "buy", "round": 1, "seat": 1, "number": 2, "confirmed": true}','284f99000824b7eb','2026-12-25 03:39:39.063345');
INSERT INTO "entry" VALUES(3,5,'c821b47dbb94e479','{"kind": "buy", "round": 1, "seat": 1, "number": 3, "confirmed": true}','284f99000824b7eb','2026-12-25 03:39:39.069215');
INSERT INTO "entry" VALUES(3,6,'8467028d81ae9a0f','{"kind": "buy_removed", "round": 1, "seat": 1, "number": 3}','284f99000824b7eb','2026-12-25 03:39:39.075209');
INSERT INTO "entry" VALUES(3,7,'out','{"kind": "went_out", "round": 1, "seat": 0, "cards": [], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:39.082333');
INSERT INTO "entry" VALUES(3,8,'7ef4e13f44266e53','{"kind": "hand", "round": 1, "seat": 1, "cards": ["K"], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:39.089339');
INSERT INTO "entry" VALUES(3,9,'193b80286393f72e','{"kind": "went_out", "round": 1, "seat": 1, "cards": ["Joker"], "total": null, "replaces": "out", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:39.096378');
INSERT INTO "entry" VALUES(3,10,'5e81bfeca515c666','{"kind": "went_out", "round": 2, "seat": "nobody", "cards": [], "total": null, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:39.103375');
INSERT INTO "entry" VALUES(3,11,'f992cc44195ab8d2','{"kind": "hand", "round": 2, "seat": 0, "cards": [], "total": 10, "replaces": "", "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:39.109918');
INSERT INTO "entry" VALUES(3,12,'d817dd315b962f34','{"kind": "hand", "round": 2, "seat": 1, "cards": [], "total": -25, "replaces": "", "confirmed": true}','284f99000824b7eb','2026-12-25 03:39:39.116777');
INSERT INTO "entry" VALUES(3,13,'slip','{"kind": "buy", "round": 3, "seat": 0, "number": 1, "confirmed": false}','284f99000824b7eb','2026-12-25 03:39:39.123639');
INSERT INTO "entry" VALUES(3,14,'d80b56d074199246','{"kind": "undo", "target": "slip"}','284f99000824b7eb','2026-12-25 03:39:39.129836');
INSERT INTO "entry" VALUES(3,15,'edcd70e15ef06206','{"kind": "early_end"}','284f99000824b7eb','2026-12-25 03:39:39.136777');
CREATE TABLE game (
	id INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	started_at DATETIME NOT NULL, 
	rules JSON NOT NULL, 
	first_dealer INTEGER NOT NULL, 
	rematch_of INTEGER, 
	over BOOLEAN NOT NULL, 
	rounds_played INTEGER NOT NULL, 
	CONSTRAINT pk_game PRIMARY KEY (id), 
	CONSTRAINT uq_game_key UNIQUE ("key"), 
	CONSTRAINT uq_game_rematch_of UNIQUE (rematch_of), 
	CONSTRAINT fk_game_rematch_of FOREIGN KEY(rematch_of) REFERENCES game (id) ON DELETE SET NULL
);
INSERT INTO "game" VALUES(1,'4351d424af37ca6a','2026-12-25 03:39:38.487467','{"name": "Shanghai", "rounds": [{"contract": {"books": [3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3, 3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3, 3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": true}], "values": {"2": 5, "3": 5, "4": 5, "5": 5, "6": 5, "7": 5, "8": 10, "9": 10, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 20, "Joker": 50}, "penalty_cards": 2, "buy_points": 0, "adjustments": [], "shanghai_call": false, "shanghai_points": 0, "latecomer": "worst total", "joker_cap": [[1, 1]], "ace_may_be_low": true, "notes": ""}',0,NULL,1,7);
INSERT INTO "game" VALUES(2,'d435657ff162cd21','2026-12-25 03:39:39.032954','{"name": "Shanghai", "rounds": [{"contract": {"books": [3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3, 3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3, 3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": true}], "values": {"2": 5, "3": 5, "4": 5, "5": 5, "6": 5, "7": 5, "8": 10, "9": 10, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 20, "Joker": 50}, "penalty_cards": 2, "buy_points": 0, "adjustments": [], "shanghai_call": false, "shanghai_points": 0, "latecomer": "worst total", "joker_cap": [[1, 1]], "ace_may_be_low": true, "notes": ""}',3,1,0,0);
INSERT INTO "game" VALUES(3,'1d998ee9bc17fdc8','2026-12-25 03:39:39.039075','{"name": "Shanghai", "rounds": [{"contract": {"books": [3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3, 3, 3], "runs": []}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3, 3], "runs": [4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [3], "runs": [4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": false}, {"contract": {"books": [], "runs": [4, 4, 4]}, "deal": 11, "buy_limit": 2, "no_discard": true}], "values": {"2": 5, "3": 5, "4": 5, "5": 5, "6": 5, "7": 5, "8": 10, "9": 10, "10": 10, "J": 10, "Q": 10, "K": 10, "A": 15, "Joker": 25}, "penalty_cards": 1, "buy_points": 0, "adjustments": [], "shanghai_call": false, "shanghai_points": 0, "latecomer": "worst total", "joker_cap": [[1, 1]], "ace_may_be_low": true, "notes": ""}',1,NULL,1,2);
CREATE TABLE player (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	name_key VARCHAR NOT NULL, 
	CONSTRAINT pk_player PRIMARY KEY (id), 
	CONSTRAINT uq_player_name_key UNIQUE (name_key)
);
INSERT INTO "player" VALUES(1,'Ana','ana');
INSERT INTO "player" VALUES(2,'Ben','ben');
INSERT INTO "player" VALUES(3,'Cy','cy');
INSERT INTO "player" VALUES(4,'Dee','dee');
INSERT INTO "player" VALUES(5,'Zoë','zoë');
CREATE TABLE seat (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	CONSTRAINT pk_seat PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_seat_game_id FOREIGN KEY(game_id) REFERENCES game (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seat_player_id FOREIGN KEY(player_id) REFERENCES player (id)
);
INSERT INTO "seat" VALUES(1,0,1,210,1);
INSERT INTO "seat" VALUES(1,1,2,285,3);
INSERT INTO "seat" VALUES(1,2,3,265,2);
INSERT INTO "seat" VALUES(1,3,4,315,4);
INSERT INTO "seat" VALUES(2,0,1,0,1);
INSERT INTO "seat" VALUES(2,1,2,0,1);
INSERT INTO "seat" VALUES(2,2,3,0,1);
INSERT INTO "seat" VALUES(2,3,4,0,1);
INSERT INTO "seat" VALUES(3,0,5,35,2);
INSERT INTO "seat" VALUES(3,1,2,-25,1);
CREATE INDEX ix_game_over_started_at ON game (over, started_at);
CREATE INDEX ix_seat_player_id ON seat (player_id);
COMMIT;
