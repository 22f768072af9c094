-- A profile in format 3, as SQL. It must open whole in every later release, so it is never edited.
PRAGMA application_id = 1651139691;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE bankroll_curve (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, rounds INTEGER NOT NULL,
    bankroll INTEGER NOT NULL, PRIMARY KEY (scope, person, rounds)
) WITHOUT ROWID;
INSERT INTO "bankroll_curve" VALUES(0,1,0,100000);
INSERT INTO "bankroll_curve" VALUES(0,1,1,103000);
INSERT INTO "bankroll_curve" VALUES(0,1,2,103000);
INSERT INTO "bankroll_curve" VALUES(0,1,3,104500);
INSERT INTO "bankroll_curve" VALUES(0,1,4,104000);
INSERT INTO "bankroll_curve" VALUES(0,2,0,100000);
INSERT INTO "bankroll_curve" VALUES(0,2,1,101000);
INSERT INTO "bankroll_curve" VALUES(0,2,2,100000);
INSERT INTO "bankroll_curve" VALUES(0,2,3,101000);
INSERT INTO "bankroll_curve" VALUES(0,2,4,102000);
INSERT INTO "bankroll_curve" VALUES(1,1,0,100000);
INSERT INTO "bankroll_curve" VALUES(1,1,1,103000);
INSERT INTO "bankroll_curve" VALUES(1,1,2,103000);
INSERT INTO "bankroll_curve" VALUES(1,1,3,104500);
INSERT INTO "bankroll_curve" VALUES(1,1,4,104000);
INSERT INTO "bankroll_curve" VALUES(1,2,0,100000);
INSERT INTO "bankroll_curve" VALUES(1,2,1,101000);
INSERT INTO "bankroll_curve" VALUES(1,2,2,100000);
INSERT INTO "bankroll_curve" VALUES(1,2,3,101000);
INSERT INTO "bankroll_curve" VALUES(1,2,4,102000);
CREATE TABLE decisions (
    round INTEGER NOT NULL REFERENCES rounds, number INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people,
    row TEXT NOT NULL, upcard INTEGER NOT NULL, true_count INTEGER NOT NULL, standard TEXT NOT NULL,
    action TEXT NOT NULL, advised TEXT NOT NULL, mistake INTEGER NOT NULL, cost REAL,
    PRIMARY KEY (round, number)
) WITHOUT ROWID;
INSERT INTO "decisions" VALUES(1,0,1,'P8',6,-1,'b','P','P',0,0.0);
INSERT INTO "decisions" VALUES(1,1,1,'H11',6,0,'b','D','D',0,0.0);
INSERT INTO "decisions" VALUES(1,2,1,'H18',6,-1,'b','S','S',0,0.0);
INSERT INTO "decisions" VALUES(2,0,1,'insurance',1,-1,'b','I','N',1,4.54545454545454674644e+01);
CREATE TABLE drill_runs (
    id INTEGER PRIMARY KEY, time INTEGER NOT NULL, drill TEXT NOT NULL, variant TEXT NOT NULL,
    asked INTEGER NOT NULL, correct INTEGER NOT NULL, seconds REAL NOT NULL
);
CREATE TABLE grades (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, figures TEXT NOT NULL,
    PRIMARY KEY (scope, person)
);
INSERT INTO "grades" VALUES(1,1,'{"rounds": 3, "decisions": 4, "mistakes": 1, "net": 4500, "expected": -17.056484609247498, "cost": 45.45454545454547, "variance": 3930000.0, "cells": {"P8 6": [1, 0, 0.0], "H11 6": [1, 0, 0.0], "H18 6": [1, 0, 0.0], "insurance 1": [1, 1, 45.45]}}');
INSERT INTO "grades" VALUES(0,1,'{"rounds": 3, "decisions": 4, "mistakes": 1, "net": 4500, "expected": -17.056484609247498, "cost": 45.45454545454547, "variance": 3930000.0, "cells": {"P8 6": [1, 0, 0.0], "H11 6": [1, 0, 0.0], "H18 6": [1, 0, 0.0], "insurance 1": [1, 1, 45.45]}}');
CREATE TABLE lab_runs (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, name TEXT NOT NULL, run TEXT NOT NULL);
INSERT INTO "lab_runs" VALUES(1,1798219333,'Trips','{"format":1,"result":{"plan":{"rules":"6D S17 RSA LS MIN5 MAX500","players":[{"name":"You","style":{"play":"basic","betting":{"style":"martingale","unit":1000,"percent":2,"ramp":[[2,2],[3,4],[4,6],[5,8]]},"insurance":"never","mistake_rate":0.0,"pace":"steady","count":{"name":"Hi-Lo","tags":[-1,1,1,1,1,1,0,0,0,-1],"conversion":"floor","estimate":"exact","pivot":0,"red_sevens":false,"ace_side":0},"indices":null,"best_indices":null,"chart":[],"mix":[],"habits":[]}}],"rounds":100000,"precision":null,"seed":1,"adjust":true,"sit_out_below":null,"leave_below":null,"bankroll":100000,"trip_rounds":1000,"trips":false,"rounds_per_hour":100,"jobs":null,"scheduler":null},"rounds":100712,"players":[{"name":"You","unit":1000,"ev":{"value":-0.013642820368722778,"se":0.0018042110008868733},"raw_ev":{"value":-0.0491664349829216,"se":0.03248409195168324},"sd":10.204433099708714,"average_bet":4.300749662403685,"counts":[{"true_count":-17,"frequency":9.929303360076257e-06,"played":1,"edge":{"value":-0.032170353112015215,"se":null},"variance":0.0},{"true_count":-16,"frequency":9.929303360076257e-06,"played":1,"edge":{"value":-0.20495032764442822,"se":null},"variance":0.0},{"true_count":-15,"frequency":4.964651680038128e-05,"played":5,"edge":{"value":-0.08482222775936687,"se":0.05697188542103597},"variance":0.56},{"true_count":-14,"frequency":6.95051235205338e-05,"played":7,"edge":{"value":0.01794203880432238,"se":0.043532685891517105},"variance":1.2653061224489797},{"true_count":-13,"frequency":0.00018865676384144888,"played":19,"edge":{"value":-0.06584507323305817,"se":0.061039423416261285},"variance":1.1842105263157894},{"true_count":-12,"frequency":0.00022837397728175393,"played":23,"edge":{"value":-0.06787460309954949,"se":0.016142129816308116},"variance":0.997164461247637},{"true_count":-11,"frequency":0.0004666772579235841,"played":47,"edge":{"value":-0.0896454255824317,"se":0.011001107918208642},"variance":1.4146672702580354},{"true_count":-10,"frequency":0.0007049805385654143,"played":71,"edge":{"value":-0.06757412656936661,"se":0.010811986602376039},"variance":1.4550684388018251},{"true_count":-9,"frequency":0.002075224402255938,"played":209,"edge":{"value":-0.05057338313494657,"se":0.005534981230411651},"variance":1.523396900254115},{"true_count":-8,"frequency":0.003981650647390579,"played":401,"edge":{"value":-0.054231697391210774,"se":0.0038134346953593206},"variance":1.4292883750722942},{"true_count":-7,"frequency":0.0072086742394153625,"played":726,"edge":{"value":-0.04330961789111426,"se":0.0022809314753044234},"variance":1.4461088154269972},{"true_count":-6,"frequency":0.012292477559774407,"played":1238,"edge":{"value":-0.040220917007141525,"se":0.002328916517992854},"variance":1.33902067277202},{"true_count":-5,"frequency":0.019808960203352134,"played":1995,"edge":{"value":-0.030521175013448188,"se":0.0013969801885987683},"variance":1.3304988033994762},{"true_count":-4,"frequency":0.03650011915164032,"played":3676,"edge":{"value":-0.024378027826407005,"se":0.0009776999930720287},"variance":1.3606269077958846},{"true_count":-3,"frequency":0.06647668599571054,"played":6695,"edge":{"value":-0.017321655254110144,"se":0.0006022656942476336},"variance":1.318682775203146},{"true_count":-2,"frequency":0.12327230121534673,"played":12415,"edge":{"value":-0.010851328402919531,"se":0.0003883459169875268},"variance":1.3128049861085183},{"true_count":-1,"frequency":0.19270791961236,"played":19408,"edge":{"value":-0.005295849086501387,"se":0.0002532727337617489},"variance":1.3148900407280142},{"true_count":0,"frequency":0.26647271427436653,"played":26837,"edge":{"value":-0.00015772475353749267,"se":0.00024999089204946247},"variance":1.3090750455917868},{"true_count":1,"frequency":0.1163019302565732,"played":11713,"edge":{"value":0.005898241250970191,"se":0.0004627271673107673},"variance":1.2790055034984709},{"true_count":2,"frequency":0.06584121058066567,"played":6631,"edge":{"value":0.012699889572530685,"se":0.0006225011968952935},"variance":1.2872449000129884},{"true_count":3,"frequency":0.03743347366748749,"played":3770,"edge":{"value":0.01547205947254786,"se":0.0010569089627270802},"variance":1.269294514138564},{"true_count":4,"frequency":0.020940900786400825,"played":2109,"edge":{"value":0.02182143643497047,"se":0.0012510104696850043},"variance":1.2717889709729195},{"true_count":5,"frequency":0.011984669155612042,"played":1207,"edge":{"value":0.026354473537948273,"se":0.0016888919389789424},"variance":1.2141234266557481},{"true_count":6,"frequency":0.006612916037810787,"played":666,"edge":{"value":0.03001163271575873,"se":0.0026636275315902965},"variance":1.2841535228922618},{"true_count":7,"frequency":0.0035646199062673765,"played":359,"edge":{"value":0.03978974361961233,"se":0.0033574374084151012},"variance":1.1576415453014797},{"true_count":8,"frequency":0.0023433155929779965,"played":236,"edge":{"value":0.04097998903053924,"se":0.004878805553679034},"variance":1.199453282102844},{"true_count":9,"frequency":0.0012709508300897609,"played":128,"edge":{"value":0.039565805625351905,"se":0.005843338371299858},"variance":1.1464691162109375},{"true_count":10,"frequency":0.000655334021765033,"played":66,"edge":{"value":0.03741704707535695,"se":0.012942043478358265},"variance":1.304005968778696},{"true_count":11,"frequency":0.00033759631424259273,"played":34,"edge":{"value":0.05789011085910555,"se":0.013802044082492537},"variance":1.1323529411764706},{"true_count":12,"frequency":0.0001390102470410676,"played":14,"edge":{"value":0.07261595222208649,"se":0.018671573905508856},"variance":0.9438775510204082},{"true_count":13,"frequency":4.964651680038128e-05,"played":5,"edge":{"value":-0.029188917601590304,"se":0.10606242375622812},"variance":1.2}],"trips":{"trips":275,"broke":{"value":0.8,"se":0.024164883733207076},"fan":[{"rounds":0,"nets":[0,0,0,0,0]},{"rounds":50,"nets":[-100000,-18500,23000,34500,51000]},{"rounds":100,"nets":[-100000,-100000,27500,60500,98500]},{"rounds":150,"nets":[-100000,-100000,-11000,87500,135500]},{"rounds":200,"nets":[-100000,-100000,-99950,98500,164000]},{"rounds":250,"nets":[-100000,-100000,-100000,112500,193000]},{"rounds":300,"nets":[-100000,-100000,-100000,102000,224500]},{"rounds":350,"nets":[-100000,-100000,-100000,104500,236500]},{"rounds":400,"nets":[-100000,-100000,-100000,109000,255500]},{"rounds":450,"nets":[-100000,-100000,-100000,87000,285000]},{"rounds":500,"nets":[-100000,-100000,-100000,81500,300000]},{"rounds":550,"nets":[-100000,-100000,-100000,70500,321500]},{"rounds":600,"nets":[-100000,-100000,-100000,31000,340000]},{"rounds":650,"nets":[-100000,-100000,-100000,-31500,357000]},{"rounds":700,"nets":[-100000,-100000,-100000,-99950,368500]},{"rounds":750,"nets":[-100000,-100000,-100000,-99950,418000]},{"rounds":800,"nets":[-100000,-100000,-100000,-99950,409000]},{"rounds":850,"nets":[-100000,-100000,-100000,-99950,416500]},{"rounds":900,"nets":[-100000,-100000,-100000,-100000,423500]},{"rounds":950,"nets":[-100000,-100000,-100000,-100000,455000]},{"rounds":1000,"nets":[-100000,-100000,-100000,-100000,446500]}],"steady":false}}],"stopped":false,"notices":[],"seconds":0.03334011399965675},"seat":0,"stand_ins":[0],"trail":[{"rounds":540,"edges":[{"value":-0.0030916099938882893,"se":null}]},{"rounds":100712,"edges":[{"value":-0.0031721958820309054,"se":0.0004195108161395521}]}]}');
CREATE TABLE luck_curve (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, rounds INTEGER NOT NULL,
    net INTEGER NOT NULL, expected REAL NOT NULL, cost REAL NOT NULL, variance REAL NOT NULL,
    PRIMARY KEY (scope, person, rounds)
) WITHOUT ROWID;
INSERT INTO "luck_curve" VALUES(0,1,1,3000,-2.61401351177243279622e+00,0.0,1310000.0);
INSERT INTO "luck_curve" VALUES(0,1,2,3000,-7.47767460998860933329e+00,4.54545454545454674644e+01,2620000.0);
INSERT INTO "luck_curve" VALUES(0,1,3,4500,-1.70564846092474979859e+01,4.54545454545454674644e+01,3930000.0);
INSERT INTO "luck_curve" VALUES(1,1,1,3000,-2.61401351177243279622e+00,0.0,1310000.0);
INSERT INTO "luck_curve" VALUES(1,1,2,3000,-7.47767460998860933329e+00,4.54545454545454674644e+01,2620000.0);
INSERT INTO "luck_curve" VALUES(1,1,3,4500,-1.70564846092474979859e+01,4.54545454545454674644e+01,3930000.0);
CREATE TABLE people (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, human INTEGER NOT NULL, bankroll INTEGER NOT NULL,
    UNIQUE (name, human)
);
INSERT INTO "people" VALUES(1,'Zoë',1,104000);
INSERT INTO "people" VALUES(2,'Vera',0,102000);
CREATE TABLE plans (first_round INTEGER PRIMARY KEY, style TEXT NOT NULL);
INSERT INTO "plans" VALUES(5,'{"play":"hi-lo","betting":{"style":"ramp","unit":1000,"percent":2,"ramp":[[2,2],[3,4],[4,6],[5,8]]},"insurance":"by-count","mistake_rate":0.0,"pace":"steady","count":{"name":"Hi-Lo","tags":[-1,1,1,1,1,1,0,0,0,-1],"conversion":"floor","estimate":"exact","pivot":0,"red_sevens":false,"ace_side":0},"indices":{"plays":[["H16",10,"S",0,"H"],["H15",10,"S",4,"H"]],"insurance":3},"best_indices":null,"chart":[],"mix":[],"habits":[]}');
CREATE TABLE players (name TEXT PRIMARY KEY, style TEXT NOT NULL);
CREATE TABLE review_cards (
    key TEXT PRIMARY KEY, due INTEGER NOT NULL, cost REAL NOT NULL, misses INTEGER NOT NULL, card TEXT NOT NULL
);
CREATE TABLE round_events (round INTEGER PRIMARY KEY REFERENCES rounds, events TEXT NOT NULL, checksum INTEGER);
CREATE TABLE set_aside (id INTEGER PRIMARY KEY, name TEXT NOT NULL, record TEXT NOT NULL);
INSERT INTO "round_events" (round, events) VALUES(1,'b0,1000,1,1000 c0,0,8s c1,0,Th d6d c0,0,8h c1,0,Kd h q0,0,p a0,0,P,1000 c0,0,3c q0,0,p a0,0,D,1000 c0,0,9d c0,1,Ks q0,1,p a0,1,S,0 q1,0,p a1,0,S,0 uTc d7s s0,0,W,2000 s0,1,W,1000 s1,0,W,1000 e');
INSERT INTO "round_events" (round, events) VALUES(2,'b0,1000,1,1000 c0,0,Ts c1,0,9h dAs c0,0,9c c1,0,Qh h q0,0,i a0,0,I,500 q1,0,i a1,0,N,0 p1 uKh i0,1000 s0,0,L,-1000 s1,0,L,-1000 e');
INSERT INTO "round_events" (round, events) VALUES(3,'b0,1000,1,1000 c0,0,Ah c1,0,Td d9s c0,0,Qs c1,0,Jd h q1,0,p a1,0,S,0 u8d s0,0,J,1500 s1,0,W,1000 e');
INSERT INTO "round_events" (round, events) VALUES(4,'b0,1000,1,1000 c0,0,Tc c1,0,9d dKc c0,0,6c c1,0,Js h p0 q0,0,p a0,0,R,0 q1,0,p a1,0,S,0 u7h s0,0,R,-500 s1,0,W,1000 e');
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY, sitting INTEGER NOT NULL REFERENCES sittings, time INTEGER NOT NULL,
    rules TEXT NOT NULL, shoe_seed TEXT NOT NULL, forced TEXT NOT NULL, position INTEGER NOT NULL,
    actions TEXT NOT NULL, standards TEXT NOT NULL, awaits_review INTEGER NOT NULL
);
INSERT INTO "rounds" VALUES(1,1,1798219318,'6D S17 RSA LS MIN5 MAX500','2ca19460bb853cd13c0c170ea351d042','8s Th 6d 8h Kd Tc 3c 9d Ks 7s Ts 9h As 9c Qh Kh Ah Td 9s Qs Jd 8d Tc 9d Kc 6c Js 7h 5h Jh 7d 6h Qd Ts',0,'PDSS','bbb',0);
INSERT INTO "rounds" VALUES(2,1,1798219318,'6D S17 RSA LS MIN5 MAX500','2ca19460bb853cd13c0c170ea351d042','8s Th 6d 8h Kd Tc 3c 9d Ks 7s Ts 9h As 9c Qh Kh Ah Td 9s Qs Jd 8d Tc 9d Kc 6c Js 7h 5h Jh 7d 6h Qd Ts',10,'IN','b',0);
INSERT INTO "rounds" VALUES(3,1,1798219318,'6D S17 RSA LS MIN5 MAX500','2ca19460bb853cd13c0c170ea351d042','8s Th 6d 8h Kd Tc 3c 9d Ks 7s Ts 9h As 9c Qh Kh Ah Td 9s Qs Jd 8d Tc 9d Kc 6c Js 7h 5h Jh 7d 6h Qd Ts',16,'S','',0);
INSERT INTO "rounds" VALUES(4,1,1798219318,'6D S17 RSA LS MIN5 MAX500','2ca19460bb853cd13c0c170ea351d042','8s Th 6d 8h Kd Tc 3c 9d Ks 7s Ts 9h As 9c Qh Kh Ah Td 9s Qs Jd 8d Tc 9d Kc 6c Js 7h 5h Jh 7d 6h Qd Ts',22,'RS','b',1);
CREATE TABLE rulings (round INTEGER PRIMARY KEY REFERENCES rounds, rulings TEXT NOT NULL);
CREATE TABLE sittings (id INTEGER PRIMARY KEY, started INTEGER NOT NULL, practice INTEGER NOT NULL);
INSERT INTO "sittings" VALUES(1,1798219318,0);
CREATE TABLE spots (
    round INTEGER NOT NULL REFERENCES rounds, seat INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people,
    human INTEGER NOT NULL, bet INTEGER NOT NULL, funds INTEGER NOT NULL, net INTEGER NOT NULL,
    PRIMARY KEY (round, seat)
) WITHOUT ROWID;
INSERT INTO "spots" VALUES(1,0,1,1,1000,100000,3000);
INSERT INTO "spots" VALUES(1,1,2,0,1000,100000,1000);
INSERT INTO "spots" VALUES(2,0,1,1,1000,103000,0);
INSERT INTO "spots" VALUES(2,1,2,0,1000,101000,-1000);
INSERT INTO "spots" VALUES(3,0,1,1,1000,103000,1500);
INSERT INTO "spots" VALUES(3,1,2,0,1000,100000,1000);
INSERT INTO "spots" VALUES(4,0,1,1,1000,104500,-500);
INSERT INTO "spots" VALUES(4,1,2,0,1000,101000,1000);
CREATE TABLE stakes (
    person INTEGER NOT NULL REFERENCES people, sitting INTEGER NOT NULL REFERENCES sittings,
    time INTEGER NOT NULL, amount INTEGER NOT NULL
);
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "state" VALUES('table','{"sitting":1,"practice":false,"setup":{"rules":"6D S17 RSA LS MIN5 MAX500","seats":[{"name":"Zo\u00eb","style":null,"assistant":null},{"name":"Vera","style":{"play":"hi-lo","betting":{"style":"ramp","unit":1000,"percent":2,"ramp":[[2,2],[3,4],[4,6],[5,8]]},"insurance":"by-count","mistake_rate":0,"pace":"quick","count":{"name":"Hi-Lo","tags":[-1,1,1,1,1,1,0,0,0,-1],"conversion":"floor","estimate":"exact","pivot":0,"red_sevens":false,"ace_side":0},"indices":null,"best_indices":null,"chart":[],"mix":[],"habits":[]},"assistant":null}]},"seed":"000000000000000000000000000007ea","bankrolls":{"Zo\u00eb":104000,"Vera":102000},"shoe_number":0,"position":28,"forced":"8s Th 6d 8h Kd Tc 3c 9d Ks 7s Ts 9h As 9c Qh Kh Ah Td 9s Qs Jd 8d Tc 9d Kc 6c Js 7h 5h Jh 7d 6h Qd Ts","last_round":{"bets":{"0":2500,"1":1000},"funds":{"Zo\u00eb":104000,"Vera":102000},"actions":"","standards":"","rulings":""},"streams":["6cc3e52144fbe86bdb4bb465b3ec8e44","7088c3525ee4968ab47fd8061c2d1e52"],"doublings":[0,0],"usual_bets":{"0":2500},"waiting_change":{"setup":{"rules":"6D S17 D9 SP2 ENHC MIN5 MAX500","seats":[{"name":"Zo\u00eb","style":null,"assistant":null},{"name":"Vera","style":{"play":"hi-lo","betting":{"style":"ramp","unit":1000,"percent":2,"ramp":[[2,2],[3,4],[4,6],[5,8]]},"insurance":"by-count","mistake_rate":0,"pace":"quick","count":{"name":"Hi-Lo","tags":[-1,1,1,1,1,1,0,0,0,-1],"conversion":"floor","estimate":"exact","pivot":0,"red_sevens":false,"ace_side":0},"indices":null,"best_indices":null,"chart":[],"mix":[],"habits":[]},"assistant":null}]},"stakes":{"Zo\u00eb":5000}},"launched_as":"","hard_hands":false}');
INSERT INTO "state" VALUES('preferences','{"speed":"fast","sound":true,"four_colours":false,"felt":"green","card_back":"classic","reduced_motion":false,"table_talk":true,"faces":{},"theme":"system","check_hard_17":false,"show_log":false,"coach":"hint","standard":"b","show_running_count":false,"show_true_count":false,"show_decks_left":false,"count_checks":"off","grade_bets":false,"geometry":""}');
CREATE TABLE totals (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, figures TEXT NOT NULL,
    PRIMARY KEY (scope, person)
);
INSERT INTO "totals" VALUES(1,1,'{"rounds": 4, "wins": 2, "pushes": 1, "losses": 1, "blackjacks": 1, "busts": 0, "doubles": 1, "splits": 1, "surrenders": 1, "insurances": 1, "bet": 4000, "net": 4000, "new_stakes": 0, "bankroll": 104000, "peak": 4500, "drawdown": 500, "streak": -1, "longest_wins": 2, "longest_losses": 1, "net_squares": 11500000, "bet_squares": 4000000, "net_times_bet": 4000000}');
INSERT INTO "totals" VALUES(0,1,'{"rounds": 4, "wins": 2, "pushes": 1, "losses": 1, "blackjacks": 1, "busts": 0, "doubles": 1, "splits": 1, "surrenders": 1, "insurances": 1, "bet": 4000, "net": 4000, "new_stakes": 0, "bankroll": 104000, "peak": 4500, "drawdown": 500, "streak": -1, "longest_wins": 2, "longest_losses": 1, "net_squares": 11500000, "bet_squares": 4000000, "net_times_bet": 4000000}');
INSERT INTO "totals" VALUES(1,2,'{"rounds": 4, "wins": 3, "pushes": 0, "losses": 1, "blackjacks": 0, "busts": 0, "doubles": 0, "splits": 0, "surrenders": 0, "insurances": 0, "bet": 4000, "net": 2000, "new_stakes": 0, "bankroll": 102000, "peak": 2000, "drawdown": 1000, "streak": 2, "longest_wins": 2, "longest_losses": 1, "net_squares": 4000000, "bet_squares": 4000000, "net_times_bet": 2000000}');
INSERT INTO "totals" VALUES(0,2,'{"rounds": 4, "wins": 3, "pushes": 0, "losses": 1, "blackjacks": 0, "busts": 0, "doubles": 0, "splits": 0, "surrenders": 0, "insurances": 0, "bet": 4000, "net": 2000, "new_stakes": 0, "bankroll": 102000, "peak": 2000, "drawdown": 1000, "streak": 2, "longest_wins": 2, "longest_losses": 1, "net_squares": 4000000, "bet_squares": 4000000, "net_times_bet": 2000000}');
CREATE TABLE tournament_rounds (
    tournament INTEGER NOT NULL REFERENCES tournaments, number INTEGER NOT NULL, record TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
);
CREATE TABLE tournaments (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, record TEXT NOT NULL);
CREATE TABLE round_counts (
    round INTEGER PRIMARY KEY REFERENCES rounds, person INTEGER NOT NULL REFERENCES people, system TEXT NOT NULL,
    running REAL NOT NULL, true_count INTEGER, for_bet INTEGER NOT NULL, decks_left REAL NOT NULL,
    planned_bet INTEGER, planned_hands INTEGER
);
CREATE TABLE index_plays (
    round INTEGER NOT NULL REFERENCES rounds, number INTEGER NOT NULL, seat INTEGER NOT NULL, reading INTEGER NOT NULL,
    action TEXT NOT NULL, threshold INTEGER NOT NULL, below TEXT NOT NULL, PRIMARY KEY (round, number)
) WITHOUT ROWID;
CREATE TABLE counting (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, figures TEXT NOT NULL,
    PRIMARY KEY (scope, person)
);
CREATE INDEX rounds_awaiting_review ON rounds (id) WHERE awaits_review;
CREATE INDEX human_spots ON spots (round) WHERE human;
CREATE INDEX mistakes ON decisions (round) WHERE mistake;
COMMIT;
