-- A profile in format 3 with tournaments, variants, side bets and counts. It is never edited.
PRAGMA application_id = 1651139691;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE bankroll_curve (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, rounds INTEGER NOT NULL,
    bankroll INTEGER NOT NULL, PRIMARY KEY (scope, person, rounds)
) WITHOUT ROWID;
INSERT INTO "bankroll_curve" VALUES(3,1,0,100000);
INSERT INTO "bankroll_curve" VALUES(3,1,1,99000);
INSERT INTO "bankroll_curve" VALUES(6,1,0,100000);
INSERT INTO "bankroll_curve" VALUES(6,1,1,106800);
INSERT INTO "bankroll_curve" VALUES(9,1,0,100000);
INSERT INTO "bankroll_curve" VALUES(9,1,1,99000);
INSERT INTO "bankroll_curve" VALUES(12,1,0,100000);
INSERT INTO "bankroll_curve" VALUES(12,1,1,101500);
INSERT INTO "bankroll_curve" VALUES(15,1,0,100000);
INSERT INTO "bankroll_curve" VALUES(15,1,1,100000);
CREATE TABLE counting (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, figures TEXT NOT NULL,
    PRIMARY KEY (scope, person)
);
INSERT INTO "counting" VALUES(3,1,'{"by_count": {"Hi-Lo true count": {"0": {"seen": 1, "played": 1, "bet": 1000, "net": -1000, "judged": 1, "right": 0, "over": 1, "under": 0, "planned": 0, "graded_bet": 1000, "expected": -4.028702361154092}}}, "checks": {}}');
INSERT INTO "counting" VALUES(6,1,'{"by_count": {"Hi-Lo true count": {"0": {"seen": 1, "played": 1, "bet": 1000, "net": 1000, "judged": 1, "right": 0, "over": 1, "under": 0, "planned": 0, "graded_bet": 1000, "expected": -2.6140135117724554}}}, "checks": {}}');
INSERT INTO "counting" VALUES(9,1,'{"by_count": {"Hi-Lo true count, No-Tens 21": {"0": {"seen": 1, "played": 1, "bet": 1000, "net": -1000, "judged": 1, "right": 0, "over": 1, "under": 0, "planned": 0, "graded_bet": 1000, "expected": -3.6453097318286387}}}, "checks": {}}');
INSERT INTO "counting" VALUES(12,1,'{"by_count": {"Hi-Lo true count, No-Tens 21": {"0": {"seen": 1, "played": 1, "bet": 1000, "net": 1500, "judged": 1, "right": 0, "over": 1, "under": 0, "planned": 0, "graded_bet": 1000, "expected": -3.6453097318286387}}}, "checks": {}}');
INSERT INTO "counting" VALUES(15,1,'{"by_count": {"Hi-Lo true count, Free Doubles 21": {"0": {"seen": 1, "played": 1, "bet": 1000, "net": 0, "judged": 1, "right": 0, "over": 1, "under": 0, "planned": 0, "graded_bet": 1000, "expected": -10.143694387037069}}}, "checks": {}}');
CREATE TABLE decisions (
    round INTEGER NOT NULL REFERENCES rounds, number INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people,
    row TEXT NOT NULL, upcard INTEGER NOT NULL, true_count INTEGER NOT NULL, standard TEXT NOT NULL,
    action TEXT NOT NULL, advised TEXT NOT NULL, mistake INTEGER NOT NULL, cost REAL,
    PRIMARY KEY (round, number)
) WITHOUT ROWID;
INSERT INTO "decisions" VALUES(1,0,1,'H5',10,0,'i','H','H',0,0.0);
INSERT INTO "decisions" VALUES(1,1,1,'H10',10,0,'i','H','H',0,0.0);
INSERT INTO "decisions" VALUES(1,2,1,'H16',10,0,'i','H','S',1,1.64862804542931229434e+00);
INSERT INTO "decisions" VALUES(2,0,1,'PT',9,-1,'b','S','S',0,0.0);
INSERT INTO "decisions" VALUES(3,0,1,'H11',5,0,'b','D','D',0,0.0);
INSERT INTO "decisions" VALUES(3,1,1,'H13/doubled',5,0,'b','R','S',1,5.34620253411419525928e+02);
INSERT INTO "decisions" VALUES(4,0,1,'P7',9,-1,'b','H','H',0,0.0);
INSERT INTO "decisions" VALUES(5,0,1,'P8',6,0,'b','P','P',0,0.0);
INSERT INTO "decisions" VALUES(5,1,1,'H18',6,0,'b','S','S',0,0.0);
INSERT INTO "decisions" VALUES(5,2,1,'H17/token',6,0,'b','S','S',0,0.0);
CREATE TABLE drill_runs (
    id INTEGER PRIMARY KEY, time INTEGER NOT NULL, drill TEXT NOT NULL, variant TEXT NOT NULL,
    asked INTEGER NOT NULL, correct INTEGER NOT NULL, seconds REAL NOT NULL
);
CREATE TABLE grades (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, figures TEXT NOT NULL,
    PRIMARY KEY (scope, person)
);
INSERT INTO "grades" VALUES(3,1,'{"rounds": 1, "decisions": 3, "mistakes": 1, "net": -1000, "expected": -4.028702361154092, "cost": 1.6486280454293123, "variance": 1334862.805506681, "cells": {"H5 10": [1, 0, 0], "H10 10": [1, 0, 0], "H16 10": [1, 1, 1.65]}, "right_run": 0, "longest_right": 2, "index_cells": {"H16 10": [1, 0, 1.65]}, "departures_due": 0, "departures_made": 0, "side_expected": {}}');
INSERT INTO "grades" VALUES(6,1,'{"rounds": 1, "decisions": 1, "mistakes": 0, "net": 1000, "expected": -2.6140135117724554, "cost": 0, "variance": 1305984.2324256191, "cells": {"PT 9": [1, 0, 0]}, "right_run": 1, "longest_right": 1, "index_cells": {}, "departures_due": 0, "departures_made": 0, "side_expected": {"pairs": -30.54662379421236, "poker": -9.241939473245186}}');
INSERT INTO "grades" VALUES(9,1,'{"rounds": 1, "decisions": 2, "mistakes": 1, "net": -1000, "expected": -3.6453097318286387, "cost": 534.6202534114195, "variance": 1348411.1992103788, "cells": {"H11 5": [1, 0, 0], "H13/doubled 5": [1, 1, 534.62]}, "right_run": 0, "longest_right": 1, "index_cells": {}, "departures_due": 0, "departures_made": 0, "side_expected": {}}');
INSERT INTO "grades" VALUES(12,1,'{"rounds": 1, "decisions": 1, "mistakes": 0, "net": 1500, "expected": -3.6453097318286387, "cost": 0, "variance": 1348411.1992103788, "cells": {"P7 9": [1, 0, 0]}, "right_run": 1, "longest_right": 1, "index_cells": {}, "departures_due": 0, "departures_made": 0, "side_expected": {}}');
INSERT INTO "grades" VALUES(15,1,'{"rounds": 1, "decisions": 3, "mistakes": 0, "net": 0, "expected": -10.143694387037069, "cost": 0, "variance": 1142546.6333471276, "cells": {"P8 6": [1, 0, 0], "H18 6": [1, 0, 0], "H17/token 6": [1, 0, 0]}, "right_run": 3, "longest_right": 3, "index_cells": {}, "departures_due": 0, "departures_made": 0, "side_expected": {}}');
CREATE TABLE index_plays (
    round INTEGER NOT NULL REFERENCES rounds, number INTEGER NOT NULL, seat INTEGER NOT NULL, reading INTEGER NOT NULL,
    action TEXT NOT NULL, threshold INTEGER NOT NULL, below TEXT NOT NULL, PRIMARY KEY (round, number)
) WITHOUT ROWID;
INSERT INTO "index_plays" VALUES(1,2,0,0,'S',0,'H');
CREATE TABLE lab_runs (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, name TEXT NOT NULL, run TEXT NOT NULL);
CREATE TABLE luck_curve (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, rounds INTEGER NOT NULL,
    net INTEGER NOT NULL, expected REAL NOT NULL, cost REAL NOT NULL, variance REAL NOT NULL,
    PRIMARY KEY (scope, person, rounds)
) WITHOUT ROWID;
INSERT INTO "luck_curve" VALUES(3,1,1,-1000,-4.02870236115409241506e+00,1.64862804542931229434e+00,1.33486280550668109207e+06);
INSERT INTO "luck_curve" VALUES(6,1,1,1000,-2.61401351177245544477e+00,0.0,1.3059842324256191496e+06);
INSERT INTO "luck_curve" VALUES(9,1,1,-1000,-3.64530973182863871073e+00,5.34620253411419525928e+02,1.34841119921037880702e+06);
INSERT INTO "luck_curve" VALUES(12,1,1,1500,-3.64530973182863871073e+00,0.0,1.34841119921037880702e+06);
INSERT INTO "luck_curve" VALUES(15,1,1,0,-1.01436943870370690492e+01,0.0,1.14254663334712758661e+06);
CREATE TABLE people (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, human INTEGER NOT NULL, bankroll INTEGER NOT NULL,
    UNIQUE (name, human)
);
INSERT INTO "people" VALUES(1,'You',1,100000);
CREATE TABLE plans (first_round INTEGER PRIMARY KEY, style TEXT NOT NULL);
INSERT INTO "plans" VALUES(1,'{"play":"hi-lo","betting":{"style":"ramp","unit":1000,"percent":2,"ramp":[[1,2,1],[3,4,2]],"enter_at":1,"sit_out_below":0,"leave_below":null},"insurance":"by-count","mistake_rate":0.0,"pace":"steady","count":{"name":"Hi-Lo","tags":[-1,1,1,1,1,1,0,0,0,-1],"conversion":"floor","estimate":"exact","pivot":0,"red_sevens":false,"ace_side":0},"indices":null,"best_indices":null,"chart":[],"mix":[],"habits":[],"side_bets":[]}');
CREATE TABLE players (name TEXT PRIMARY KEY, style TEXT NOT NULL);
CREATE TABLE review_cards (
    key TEXT PRIMARY KEY, due INTEGER NOT NULL, cost REAL NOT NULL, misses INTEGER NOT NULL, card TEXT NOT NULL
);
CREATE TABLE round_counts (
    round INTEGER PRIMARY KEY REFERENCES rounds, person INTEGER NOT NULL REFERENCES people, system TEXT NOT NULL,
    running REAL NOT NULL, true_count INTEGER, for_bet INTEGER NOT NULL, decks_left REAL NOT NULL,
    planned_bet INTEGER, planned_hands INTEGER
);
INSERT INTO "round_counts" VALUES(1,1,'Hi-Lo',0.0,0,0,6.0,0,0);
INSERT INTO "round_counts" VALUES(2,1,'Hi-Lo',0.0,0,0,6.0,0,0);
INSERT INTO "round_counts" VALUES(3,1,'Hi-Lo',-24.0,0,0,6.0,0,0);
INSERT INTO "round_counts" VALUES(4,1,'Hi-Lo',-24.0,0,0,6.0,0,0);
INSERT INTO "round_counts" VALUES(5,1,'Hi-Lo',0.0,0,0,6.0,0,0);
CREATE TABLE round_events (round INTEGER PRIMARY KEY REFERENCES rounds, events TEXT NOT NULL, checksum INTEGER);
INSERT INTO "round_events" VALUES(1,'b0,1000 c0,0,2s dTh c0,0,3d h p0 q0,0,p a0,0,H,0 c0,0,5s q0,0,p a0,0,H,0 c0,0,6h q0,0,p a0,0,H,0 c0,0,Tc u7c s0,0,B,-1000 e',1193441324);
INSERT INTO "round_events" VALUES(2,'b0,1000 v0,pairs,500 v0,poker,200 c0,0,Kh d9s c0,0,Kd h w0,pairs,Pair+of+one+colour,6000 w0,poker,,-200 q0,0,p a0,0,S,0 u9d s0,0,W,1000 e',2930422298);
INSERT INTO "round_events" VALUES(3,'b0,1000 c0,0,5h d5s c0,0,6d h q0,0,p a0,0,D,1000 c0,0,2c q0,0,p a0,0,R,0 u9d s0,0,E,-1000 e',3684411701);
INSERT INTO "round_events" VALUES(4,'b0,1000 c0,0,7h d9s c0,0,7d h q0,0,p a0,0,H,0 c0,0,7c o0,0,7-7-7,3/2 u9d s0,0,N,1500 e',3650376172);
INSERT INTO "round_events" VALUES(5,'b0,1000 c0,0,8h d6s c0,0,8d h q0,0,p f0,0,P,0,1000 c0,0,Kc q0,0,p a0,0,S,0 c0,1,9c q0,1,p a0,1,S,0 u6d dKd t22 s0,0,D,0 s0,1,D,0 e',1493459218);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY, sitting INTEGER NOT NULL REFERENCES sittings, time INTEGER NOT NULL,
    rules TEXT NOT NULL, shoe_seed TEXT NOT NULL, forced TEXT NOT NULL, position INTEGER NOT NULL,
    actions TEXT NOT NULL, standards TEXT NOT NULL, awaits_review INTEGER NOT NULL
);
INSERT INTO "rounds" VALUES(1,3,1798714741,'6D S17','64cd9a59d03cf80df490a498fc0cef23','2 T 3 7 5 6 T',0,'HHH','iii',0);
INSERT INTO "rounds" VALUES(2,6,1798714744,'6D S17 RSA LS PAIRS POKER MIN5 MAX500','64cd9a59d03cf80df490a498fc0cef23','Kh 9s Kd 9d',0,'S','b',0);
INSERT INTO "rounds" VALUES(3,9,1798714745,'6D S17 RSA HSA LS SPANISH MIN5 MAX500','64cd9a59d03cf80df490a498fc0cef23','5h 5s 6d 9d 2c',0,'DR','bb',0);
INSERT INTO "rounds" VALUES(4,12,1798714747,'6D S17 RSA HSA LS SPANISH MIN5 MAX500','64cd9a59d03cf80df490a498fc0cef23','7h 9s 7d 9d 7c',0,'H','b',0);
INSERT INTO "rounds" VALUES(5,15,1798714747,'6D H17 RSA FREE MIN5 MAX500','64cd9a59d03cf80df490a498fc0cef23','8h 6s 8d 6d Kc 9c Kd',0,'PSS','bbb',0);
CREATE TABLE rulings (round INTEGER PRIMARY KEY REFERENCES rounds, rulings TEXT NOT NULL);
CREATE TABLE set_aside (id INTEGER PRIMARY KEY, name TEXT NOT NULL, record TEXT NOT NULL);
CREATE TABLE sittings (id INTEGER PRIMARY KEY, started INTEGER NOT NULL, practice INTEGER NOT NULL);
INSERT INTO "sittings" VALUES(1,1798714741,0);
INSERT INTO "sittings" VALUES(2,1798714741,0);
INSERT INTO "sittings" VALUES(3,1798714741,1);
INSERT INTO "sittings" VALUES(4,1798714744,0);
INSERT INTO "sittings" VALUES(5,1798714744,0);
INSERT INTO "sittings" VALUES(6,1798714744,1);
INSERT INTO "sittings" VALUES(7,1798714745,0);
INSERT INTO "sittings" VALUES(8,1798714745,0);
INSERT INTO "sittings" VALUES(9,1798714745,1);
INSERT INTO "sittings" VALUES(10,1798714747,0);
INSERT INTO "sittings" VALUES(11,1798714747,0);
INSERT INTO "sittings" VALUES(12,1798714747,1);
INSERT INTO "sittings" VALUES(13,1798714747,0);
INSERT INTO "sittings" VALUES(14,1798714747,0);
INSERT INTO "sittings" VALUES(15,1798714747,1);
CREATE TABLE spots (
    round INTEGER NOT NULL REFERENCES rounds, seat INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people,
    human INTEGER NOT NULL, bet INTEGER NOT NULL, funds INTEGER NOT NULL, net INTEGER NOT NULL,
    PRIMARY KEY (round, seat)
) WITHOUT ROWID;
INSERT INTO "spots" VALUES(1,0,1,1,1000,100000,-1000);
INSERT INTO "spots" VALUES(2,0,1,1,1000,100000,6800);
INSERT INTO "spots" VALUES(3,0,1,1,1000,100000,-1000);
INSERT INTO "spots" VALUES(4,0,1,1,1000,100000,1500);
INSERT INTO "spots" VALUES(5,0,1,1,1000,100000,0);
CREATE TABLE stakes (
    person INTEGER NOT NULL REFERENCES people, sitting INTEGER NOT NULL REFERENCES sittings,
    time INTEGER NOT NULL, amount INTEGER NOT NULL
);
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "state" VALUES('owner','["You"]');
INSERT INTO "state" VALUES('table','{"sitting":14,"practice":false,"setup":{"rules":"6D H17 RSA FREE MIN5 MAX500","seats":[{"name":"You","style":null,"assistant":null,"hand":0}]},"seed":"e9604dcc54cb07cd0b4cc469a9833c49","bankrolls":{"You":100000},"shoe_number":4,"position":1,"forced":"","last_round":null,"streams":["edd4323dd3a32e9778a1c59a2208f024"],"doublings":[0],"usual_bets":{},"usual_side_bets":{},"waiting_change":null,"launched_as":"","title":"","hard_hands":false,"seating":[]}');
INSERT INTO "state" VALUES('practice','{"sitting":15,"practice":true,"setup":{"rules":"6D H17 RSA FREE MIN5 MAX500","seats":[{"name":"You","style":null,"assistant":null,"hand":0}]},"seed":"00000000000000000000000000000001","bankrolls":{"You":100000},"shoe_number":0,"position":0,"forced":"8h 6s 8d 6d Kc 9c Kd","last_round":{"bets":{"0":1000},"funds":{"You":100000},"actions":"PSS","standards":"bbb","rulings":"","side_bets":{},"doubles":{},"face_down":[]},"streams":["853bc1cc4a6f77cde04fef04bacbf45b"],"doublings":[0],"usual_bets":{"0":1000},"usual_side_bets":{},"waiting_change":null,"launched_as":"None; 1; 8h 6s 8d 6d Kc 9c Kd","title":"","hard_hands":false,"seating":[]}');
INSERT INTO "state" VALUES('saved tables','{"tables":{"Friday":"{\"rules\":\"6D H17 RSA FREE MIN5 MAX500\",\"seats\":[{\"name\":\"You\",\"style\":null,\"assistant\":null,\"hand\":0}]}"},"chosen":"Friday"}');
INSERT INTO "state" VALUES('daily challenge 2026-12-25','{"actions":["S","S","S","S","S","S","S","S","S","S","S","S","S","S","S","S","S","S","S","S"],"marks":[true,false,false,false,false,false,false,true,false,false,false,true,false,false,false,false,false,false,true,false]}');
INSERT INTO "state" VALUES('solo best','{"total":21,"cards":5}');
INSERT INTO "state" VALUES('best last-hand drill','7');
INSERT INTO "state" VALUES('lab games','{"Riverboat":"{\"name\":\"Riverboat\",\"rules\":\"6D H17 LS MIN15 MAX1000\",\"others\":3,\"leave_cost\":6}"}');
INSERT INTO "state" VALUES('lab settings','{"game":"Riverboat","assumptions":{"bankroll":1000000,"rounds_per_hour":100,"risk":0.05,"trip_rounds":1000},"stand_in":{"play":"basic","bets":"flat"},"length":[null,null],"trip":{"player":"my plan","spread":12,"hours":20,"goal":100000,"indices":20}}');
INSERT INTO "state" VALUES('tournament choices','{"level":"expert","terms":{"rule_words":"6D S17 LS RSA MIN25 MAX500","seats":3,"hands":2,"chips":100000,"advance":1,"knockouts":[1],"secret_bets":1,"tables":1},"entrants":[]}');
INSERT INTO "state" VALUES('tournament under way','{"record":{"title":"Kitchen Table Cup","owner":"You","state":{"terms":{"rule_words":"6D S17 LS RSA MIN25 MAX500 DFL","seats":3,"hands":2,"chips":100000,"advance":1,"knockouts":[1],"secret_bets":1,"tables":1},"entrants":[{"name":"Imani","level":"novice","temper":"steady","style":null},{"name":"You","level":null,"temper":"steady","style":null},{"name":"Roxy","level":"regular","temper":"bold","style":null}],"seed":200,"button":0,"moves":"2500 5000* 7500 S"},"trophy":"kitchen","places":[]}}');
CREATE TABLE totals (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, figures TEXT NOT NULL,
    PRIMARY KEY (scope, person)
);
INSERT INTO "totals" VALUES(3,1,'{"rounds": 1, "wins": 0, "pushes": 0, "losses": 1, "blackjacks": 0, "busts": 1, "doubles": 0, "splits": 0, "surrenders": 0, "insurances": 0, "bet": 1000, "net": -1000, "new_stakes": 0, "bankroll": 99000, "peak": 0, "drawdown": 1000, "streak": -1, "longest_wins": 0, "longest_losses": 1, "net_squares": 1000000, "bet_squares": 1000000, "net_times_bet": -1000000, "side_bets": 0, "side_bet": 0, "side_net": 0, "by_side_bet": {}, "bonuses": 0, "rescues": 0, "tokens": 0, "dealer_pushes": 0}');
INSERT INTO "totals" VALUES(6,1,'{"rounds": 1, "wins": 1, "pushes": 0, "losses": 0, "blackjacks": 0, "busts": 0, "doubles": 0, "splits": 0, "surrenders": 0, "insurances": 0, "bet": 1000, "net": 6800, "new_stakes": 0, "bankroll": 106800, "peak": 6800, "drawdown": 0, "streak": 1, "longest_wins": 1, "longest_losses": 0, "net_squares": 1000000, "bet_squares": 1000000, "net_times_bet": 1000000, "side_bets": 2, "side_bet": 700, "side_net": 5800, "by_side_bet": {"pairs": [1, 1, 500, 6000], "poker": [1, 0, 200, -200]}, "bonuses": 0, "rescues": 0, "tokens": 0, "dealer_pushes": 0}');
INSERT INTO "totals" VALUES(9,1,'{"rounds": 1, "wins": 0, "pushes": 0, "losses": 1, "blackjacks": 0, "busts": 0, "doubles": 1, "splits": 0, "surrenders": 0, "insurances": 0, "bet": 1000, "net": -1000, "new_stakes": 0, "bankroll": 99000, "peak": 0, "drawdown": 1000, "streak": -1, "longest_wins": 0, "longest_losses": 1, "net_squares": 1000000, "bet_squares": 1000000, "net_times_bet": -1000000, "side_bets": 0, "side_bet": 0, "side_net": 0, "by_side_bet": {}, "bonuses": 0, "rescues": 1, "tokens": 0, "dealer_pushes": 0}');
INSERT INTO "totals" VALUES(12,1,'{"rounds": 1, "wins": 1, "pushes": 0, "losses": 0, "blackjacks": 0, "busts": 0, "doubles": 0, "splits": 0, "surrenders": 0, "insurances": 0, "bet": 1000, "net": 1500, "new_stakes": 0, "bankroll": 101500, "peak": 1500, "drawdown": 0, "streak": 1, "longest_wins": 1, "longest_losses": 0, "net_squares": 2250000, "bet_squares": 1000000, "net_times_bet": 1500000, "side_bets": 0, "side_bet": 0, "side_net": 0, "by_side_bet": {}, "bonuses": 1, "rescues": 0, "tokens": 0, "dealer_pushes": 0}');
INSERT INTO "totals" VALUES(15,1,'{"rounds": 1, "wins": 0, "pushes": 1, "losses": 0, "blackjacks": 0, "busts": 0, "doubles": 0, "splits": 1, "surrenders": 0, "insurances": 0, "bet": 1000, "net": 0, "new_stakes": 0, "bankroll": 100000, "peak": 0, "drawdown": 0, "streak": 0, "longest_wins": 0, "longest_losses": 0, "net_squares": 0, "bet_squares": 1000000, "net_times_bet": 0, "side_bets": 0, "side_bet": 0, "side_net": 0, "by_side_bet": {}, "bonuses": 0, "rescues": 0, "tokens": 1, "dealer_pushes": 2}');
CREATE TABLE tournament_rounds (
    tournament INTEGER NOT NULL REFERENCES tournaments, number INTEGER NOT NULL, record TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
);
INSERT INTO "tournament_rounds" VALUES(1,0,'{"number":1,"final":false,"play_off":false,"names":["Theo","You","Roxy"],"chips":[100000,100000,100000],"button":0,"secrets":[[1,5000]],"events":"b0,2500,1,0,2,7500 c0,0,5d c1,0,8c c2,0,Qh d6s c0,0,7h c1,0,Qd c2,0,3s h q0,0,p a0,0,S,0 q1,0,p a1,0,S,0 q2,0,p a2,0,S,0 u5s d3h d7d s0,0,L,-2500 s1,0,L,-5000 s2,0,L,-7500 e"}');
INSERT INTO "tournament_rounds" VALUES(1,1,'{"number":2,"final":false,"play_off":false,"names":["Theo","You","Roxy"],"chips":[97500,95000,92500],"button":1,"secrets":[],"events":"b1,5000,0,2500 c1,0,2s c0,0,4h d5s c1,0,4s c0,0,9h h q1,0,p a1,0,S,0 q0,0,p a0,0,S,0 uJs d8c s1,0,W,5000 s0,0,W,2500 e"}');
INSERT INTO "tournament_rounds" VALUES(1,2,'{"number":1,"final":false,"play_off":true,"names":["Theo","You","Roxy"],"chips":[100000,100000,92500],"button":0,"secrets":[],"events":"b0,2500,1,5000 c0,0,Jc c1,0,4h d5c c0,0,8c c1,0,5h h q0,0,p a0,0,S,0 q1,0,p a1,0,S,0 uTc dAc d4d s0,0,L,-2500 s1,0,L,-5000 e"}');
INSERT INTO "tournament_rounds" VALUES(1,3,'{"number":2,"final":false,"play_off":true,"names":["Theo","You","Roxy"],"chips":[97500,95000,92500],"button":1,"secrets":[],"events":"b1,5000,0,2500 c1,0,3d c0,0,Th d8s c1,0,Td c0,0,4s h q1,0,p a1,0,S,0 q0,0,p a0,0,S,0 u5s d2s d9d s1,0,W,5000 s0,0,W,2500 e"}');
INSERT INTO "tournament_rounds" VALUES(1,4,'{"number":3,"final":false,"play_off":true,"names":["Theo","You","Roxy"],"chips":[100000,100000,92500],"button":0,"secrets":[],"events":"b0,2500,1,5000 c0,0,Qs c1,0,Ah d4d c0,0,3c c1,0,Qd h q0,0,p a0,0,S,0 u2c d7d d5d s0,0,L,-2500 s1,0,J,7500 e"}');
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, record TEXT NOT NULL);
INSERT INTO "tournaments" VALUES(1,1798714749,'{"title":"Kitchen Table Cup","owner":"You","state":{"terms":{"rule_words":"6D S17 LS RSA MIN25 MAX500 DFL","seats":3,"hands":2,"chips":100000,"advance":1,"knockouts":[1],"secret_bets":1,"tables":1},"entrants":[{"name":"Theo","level":"novice","temper":"cautious","style":null},{"name":"You","level":null,"temper":"steady","style":null},{"name":"Roxy","level":"regular","temper":"bold","style":null}],"seed":0,"button":0,"moves":"2500 5000* 7500 S S S 5000 2500 S S 2500 5000 S S 5000 2500 S S 2500 5000 S"},"trophy":"kitchen","places":[2,1,3]}');
CREATE INDEX rounds_awaiting_review ON rounds (id) WHERE awaits_review;
CREATE INDEX human_spots ON spots (round) WHERE human;
CREATE INDEX mistakes ON decisions (round) WHERE mistake;
COMMIT;
