PRAGMA application_id = 1651139691;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE bankroll_curve (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, rounds INTEGER NOT NULL,
    bankroll INTEGER NOT NULL, PRIMARY KEY (scope, person, rounds)
) WITHOUT ROWID;
INSERT INTO "bankroll_curve" VALUES(0,1,0,125000);
INSERT INTO "bankroll_curve" VALUES(0,1,1,123500);
INSERT INTO "bankroll_curve" VALUES(0,1,2,120000);
INSERT INTO "bankroll_curve" VALUES(0,1,3,116500);
INSERT INTO "bankroll_curve" VALUES(0,1,4,115500);
INSERT INTO "bankroll_curve" VALUES(0,1,5,111500);
INSERT INTO "bankroll_curve" VALUES(0,1,6,106750);
INSERT INTO "bankroll_curve" VALUES(0,1,7,103250);
INSERT INTO "bankroll_curve" VALUES(0,1,8,97250);
INSERT INTO "bankroll_curve" VALUES(0,1,9,95750);
INSERT INTO "bankroll_curve" VALUES(0,1,10,100250);
INSERT INTO "bankroll_curve" VALUES(0,1,11,98750);
INSERT INTO "bankroll_curve" VALUES(0,1,12,97750);
INSERT INTO "bankroll_curve" VALUES(0,2,0,100000);
INSERT INTO "bankroll_curve" VALUES(0,2,1,99500);
INSERT INTO "bankroll_curve" VALUES(0,2,2,99500);
INSERT INTO "bankroll_curve" VALUES(0,2,3,98500);
INSERT INTO "bankroll_curve" VALUES(0,2,4,102500);
INSERT INTO "bankroll_curve" VALUES(0,2,5,103000);
INSERT INTO "bankroll_curve" VALUES(0,2,6,102500);
INSERT INTO "bankroll_curve" VALUES(0,2,7,103500);
INSERT INTO "bankroll_curve" VALUES(0,2,8,104000);
INSERT INTO "bankroll_curve" VALUES(0,2,9,103500);
INSERT INTO "bankroll_curve" VALUES(0,2,10,104500);
INSERT INTO "bankroll_curve" VALUES(0,2,11,105500);
INSERT INTO "bankroll_curve" VALUES(0,2,12,105000);
INSERT INTO "bankroll_curve" VALUES(0,3,0,100000);
INSERT INTO "bankroll_curve" VALUES(0,3,1,101000);
INSERT INTO "bankroll_curve" VALUES(0,3,2,99000);
INSERT INTO "bankroll_curve" VALUES(0,3,3,101000);
INSERT INTO "bankroll_curve" VALUES(0,3,4,99000);
INSERT INTO "bankroll_curve" VALUES(0,3,5,97000);
INSERT INTO "bankroll_curve" VALUES(0,3,6,96000);
INSERT INTO "bankroll_curve" VALUES(0,3,7,97000);
INSERT INTO "bankroll_curve" VALUES(0,3,8,98000);
INSERT INTO "bankroll_curve" VALUES(0,3,9,97000);
INSERT INTO "bankroll_curve" VALUES(0,3,10,99000);
INSERT INTO "bankroll_curve" VALUES(0,3,11,100000);
INSERT INTO "bankroll_curve" VALUES(0,3,12,99000);
INSERT INTO "bankroll_curve" VALUES(1,1,0,125000);
INSERT INTO "bankroll_curve" VALUES(1,1,1,123500);
INSERT INTO "bankroll_curve" VALUES(1,1,2,120000);
INSERT INTO "bankroll_curve" VALUES(1,1,3,116500);
INSERT INTO "bankroll_curve" VALUES(1,1,4,115500);
INSERT INTO "bankroll_curve" VALUES(1,1,5,111500);
INSERT INTO "bankroll_curve" VALUES(1,1,6,106750);
INSERT INTO "bankroll_curve" VALUES(1,1,7,103250);
INSERT INTO "bankroll_curve" VALUES(1,1,8,97250);
INSERT INTO "bankroll_curve" VALUES(1,1,9,95750);
INSERT INTO "bankroll_curve" VALUES(1,1,10,100250);
INSERT INTO "bankroll_curve" VALUES(1,1,11,98750);
INSERT INTO "bankroll_curve" VALUES(1,1,12,97750);
INSERT INTO "bankroll_curve" VALUES(1,2,0,100000);
INSERT INTO "bankroll_curve" VALUES(1,2,1,99500);
INSERT INTO "bankroll_curve" VALUES(1,2,2,99500);
INSERT INTO "bankroll_curve" VALUES(1,2,3,98500);
INSERT INTO "bankroll_curve" VALUES(1,2,4,102500);
INSERT INTO "bankroll_curve" VALUES(1,2,5,103000);
INSERT INTO "bankroll_curve" VALUES(1,2,6,102500);
INSERT INTO "bankroll_curve" VALUES(1,2,7,103500);
INSERT INTO "bankroll_curve" VALUES(1,2,8,104000);
INSERT INTO "bankroll_curve" VALUES(1,2,9,103500);
INSERT INTO "bankroll_curve" VALUES(1,2,10,104500);
INSERT INTO "bankroll_curve" VALUES(1,2,11,105500);
INSERT INTO "bankroll_curve" VALUES(1,2,12,105000);
INSERT INTO "bankroll_curve" VALUES(1,3,0,100000);
INSERT INTO "bankroll_curve" VALUES(1,3,1,101000);
INSERT INTO "bankroll_curve" VALUES(1,3,2,99000);
INSERT INTO "bankroll_curve" VALUES(1,3,3,101000);
INSERT INTO "bankroll_curve" VALUES(1,3,4,99000);
INSERT INTO "bankroll_curve" VALUES(1,3,5,97000);
INSERT INTO "bankroll_curve" VALUES(1,3,6,96000);
INSERT INTO "bankroll_curve" VALUES(1,3,7,97000);
INSERT INTO "bankroll_curve" VALUES(1,3,8,98000);
INSERT INTO "bankroll_curve" VALUES(1,3,9,97000);
INSERT INTO "bankroll_curve" VALUES(1,3,10,99000);
INSERT INTO "bankroll_curve" VALUES(1,3,11,100000);
INSERT INTO "bankroll_curve" VALUES(1,3,12,99000);
CREATE TABLE decisions (
    round INTEGER NOT NULL REFERENCES rounds, number INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people,
    row TEXT NOT NULL, upcard INTEGER NOT NULL, true_count INTEGER NOT NULL, standard TEXT NOT NULL,
    action TEXT NOT NULL, advised TEXT NOT NULL, mistake INTEGER NOT NULL, cost REAL,
    PRIMARY KEY (round, number)
) WITHOUT ROWID;
INSERT INTO "decisions" VALUES(1,1,1,'H17',8,-1,'b','H','S',1,1.02216513348489357326e+02);
INSERT INTO "decisions" VALUES(1,2,1,'H8',8,0,'b','S','H',1,1.14337705172826463245e+03);
INSERT INTO "decisions" VALUES(2,1,1,'PA',4,1,'i','H','P',1,5.35603665555038674014e+02);
INSERT INTO "decisions" VALUES(2,2,1,'S14',4,1,'i','S','H',1,2.55973020338250194065e+02);
INSERT INTO "decisions" VALUES(2,3,1,'H9',4,1,'i','S','D',1,1.03812442984373365102e+03);
INSERT INTO "decisions" VALUES(3,2,1,'H15',9,3,'p','H','H',0,0.0);
INSERT INTO "decisions" VALUES(3,3,1,'PT',9,3,'p','H','S',1,4.12664330730156507336e+03);
INSERT INTO "decisions" VALUES(4,3,1,'H15',6,2,'b','H','S',1,7.99249040578616472881e+02);
INSERT INTO "decisions" VALUES(5,2,1,'H8',8,5,'i','H','H',0,0.0);
INSERT INTO "decisions" VALUES(5,3,1,'H13',8,7,'i','S','H',1,1.45618227108485712053e+02);
INSERT INTO "decisions" VALUES(5,4,1,'PT',8,7,'i','D','S',1,6.00880000705071870472e+03);
INSERT INTO "decisions" VALUES(6,1,1,'insurance',1,-1,'p','I','N',1,2.63157894736842372655e+01);
INSERT INTO "decisions" VALUES(6,2,1,'insurance',1,-1,'p','I','N',1,6.57894736842105913848e+01);
INSERT INTO "decisions" VALUES(6,6,1,'S13',1,0,'p','D','H',1,4.49563498690256665209e+02);
INSERT INTO "decisions" VALUES(6,7,1,'S14',1,0,'p','D','H',1,1.02948721200218710689e+03);
INSERT INTO "decisions" VALUES(7,1,1,'H11',9,-2,'b','S','D',1,8.20262997657401456315e+02);
INSERT INTO "decisions" VALUES(7,2,1,'H5',9,-2,'b','S','H',1,6.94807923264096075413e+02);
INSERT INTO "decisions" VALUES(8,2,1,'H13',8,-3,'i','H','H',0,0.0);
INSERT INTO "decisions" VALUES(8,3,1,'H19',8,-2,'i','H','S',1,1.38954191038685326016e+03);
INSERT INTO "decisions" VALUES(8,4,1,'PT',8,-2,'i','D','S',1,6.4093418672456155035e+03);
INSERT INTO "decisions" VALUES(9,3,1,'PT',10,-2,'p','S','S',0,0.0);
INSERT INTO "decisions" VALUES(9,4,1,'H14',10,-2,'p','H','H',0,0.0);
INSERT INTO "decisions" VALUES(10,1,1,'H10',2,-2,'b','D','D',0,0.0);
INSERT INTO "decisions" VALUES(10,2,1,'H16',2,-2,'b','S','S',0,0.0);
CREATE TABLE drill_runs (
    id INTEGER PRIMARY KEY, time INTEGER NOT NULL, drill TEXT NOT NULL, variant TEXT NOT NULL,
    asked INTEGER NOT NULL, correct INTEGER NOT NULL, seconds REAL NOT NULL
);
CREATE TABLE grades (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, figures TEXT NOT NULL,
    PRIMARY KEY (scope, person)
);
INSERT INTO "grades" VALUES(1,1,'{"rounds": 10, "decisions": 24, "mistakes": 17, "net": -24750, "expected": 41.35360000913614, "cost": 25040.715935257467, "variance": 118975000.0, "cells": {"H17 8": [1, 1, 102.22], "H8 8": [2, 1, 1143.38], "PA 4": [1, 1, 535.6], "S14 4": [1, 1, 255.97], "H9 4": [1, 1, 1038.12], "H15 9": [1, 0, 0], "PT 9": [1, 1, 4126.64], "H15 6": [1, 1, 799.25], "H13 8": [2, 1, 145.62], "PT 8": [2, 2, 12418.14], "insurance 1": [2, 2, 92.11], "S13 1": [1, 1, 449.56], "S14 1": [1, 1, 1029.49], "H11 9": [1, 1, 820.26], "H5 9": [1, 1, 694.81], "H19 8": [1, 1, 1389.54], "PT 10": [1, 0, 0], "H14 10": [1, 0, 0], "H10 2": [1, 0, 0], "H16 2": [1, 0, 0]}}');
INSERT INTO "grades" VALUES(0,1,'{"rounds": 10, "decisions": 24, "mistakes": 17, "net": -24750, "expected": 41.35360000913614, "cost": 25040.715935257467, "variance": 118975000.0, "cells": {"H17 8": [1, 1, 102.22], "H8 8": [2, 1, 1143.38], "PA 4": [1, 1, 535.6], "S14 4": [1, 1, 255.97], "H9 4": [1, 1, 1038.12], "H15 9": [1, 0, 0], "PT 9": [1, 1, 4126.64], "H15 6": [1, 1, 799.25], "H13 8": [2, 1, 145.62], "PT 8": [2, 2, 12418.14], "insurance 1": [2, 2, 92.11], "S13 1": [1, 1, 449.56], "S14 1": [1, 1, 1029.49], "H11 9": [1, 1, 820.26], "H5 9": [1, 1, 694.81], "H19 8": [1, 1, 1389.54], "PT 10": [1, 0, 0], "H14 10": [1, 0, 0], "H10 2": [1, 0, 0], "H16 2": [1, 0, 0]}}');
CREATE TABLE lab_runs (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, name TEXT NOT NULL, run TEXT NOT NULL);
CREATE TABLE luck_curve (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, rounds INTEGER NOT NULL,
    net INTEGER NOT NULL, expected REAL NOT NULL, cost REAL NOT NULL, variance REAL NOT NULL,
    PRIMARY KEY (scope, person, rounds)
) WITHOUT ROWID;
INSERT INTO "luck_curve" VALUES(0,1,1,-1500,-1.33155776414814930319e+01,1.24559356507675397546e+03,11897500.0);
INSERT INTO "luck_curve" VALUES(0,1,2,-5000,-4.09595289385235830073e+01,3.0752946808137762674e+03,23795000.0);
INSERT INTO "luck_curve" VALUES(0,1,3,-8500,7.75569303277006127927e+00,7.2019379881153417957e+03,35692500.0);
INSERT INTO "luck_curve" VALUES(0,1,4,-9500,6.65872176832427840062e+01,8.00118702869395838177e+03,47590000.0);
INSERT INTO "luck_curve" VALUES(0,1,5,-13500,1.57943605371171656766e+02,1.41556052628531615477e+04,59487500.0);
INSERT INTO "luck_curve" VALUES(0,1,6,-18250,1.44628027729690160187e+02,15726.7612367035,71385000.0);
INSERT INTO "luck_curve" VALUES(0,1,7,-21750,1.03470366397281452461e+02,17241.832157625,83282500.0);
INSERT INTO "luck_curve" VALUES(0,1,8,-27750,4.34344233639475945079e+01,2.50407159352574672076e+04,95180000.0);
INSERT INTO "luck_curve" VALUES(0,1,9,-29250,5.90466317619084151129e+01,2.50407159352574672076e+04,107077500.0);
INSERT INTO "luck_curve" VALUES(0,1,10,-24750,4.13536000091361373182e+01,2.50407159352574672076e+04,118975000.0);
INSERT INTO "luck_curve" VALUES(1,1,1,-1500,-1.33155776414814930319e+01,1.24559356507675397546e+03,11897500.0);
INSERT INTO "luck_curve" VALUES(1,1,2,-5000,-4.09595289385235830073e+01,3.0752946808137762674e+03,23795000.0);
INSERT INTO "luck_curve" VALUES(1,1,3,-8500,7.75569303277006127927e+00,7.2019379881153417957e+03,35692500.0);
INSERT INTO "luck_curve" VALUES(1,1,4,-9500,6.65872176832427840062e+01,8.00118702869395838177e+03,47590000.0);
INSERT INTO "luck_curve" VALUES(1,1,5,-13500,1.57943605371171656766e+02,1.41556052628531615477e+04,59487500.0);
INSERT INTO "luck_curve" VALUES(1,1,6,-18250,1.44628027729690160187e+02,15726.7612367035,71385000.0);
INSERT INTO "luck_curve" VALUES(1,1,7,-21750,1.03470366397281452461e+02,17241.832157625,83282500.0);
INSERT INTO "luck_curve" VALUES(1,1,8,-27750,4.34344233639475945079e+01,2.50407159352574672076e+04,95180000.0);
INSERT INTO "luck_curve" VALUES(1,1,9,-29250,5.90466317619084151129e+01,2.50407159352574672076e+04,107077500.0);
INSERT INTO "luck_curve" VALUES(1,1,10,-24750,4.13536000091361373182e+01,2.50407159352574672076e+04,118975000.0);
CREATE TABLE people (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, human INTEGER NOT NULL, bankroll INTEGER NOT NULL,
    UNIQUE (name, human)
);
INSERT INTO "people" VALUES(1,'Zoë',1,97750);
INSERT INTO "people" VALUES(2,'Marco',0,105000);
INSERT INTO "people" VALUES(3,'Vera',0,99000);
CREATE TABLE plans (first_round INTEGER PRIMARY KEY, style TEXT NOT NULL);
CREATE TABLE players (name TEXT PRIMARY KEY, style TEXT NOT NULL);
CREATE TABLE review_cards (
    key TEXT PRIMARY KEY, due INTEGER NOT NULL, cost REAL NOT NULL, misses INTEGER NOT NULL, card TEXT NOT NULL
);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY, sitting INTEGER NOT NULL REFERENCES sittings, time INTEGER NOT NULL,
    rules TEXT NOT NULL, shoe_seed TEXT NOT NULL, forced TEXT NOT NULL, position INTEGER NOT NULL,
    actions TEXT NOT NULL, standards TEXT NOT NULL, awaits_review INTEGER NOT NULL
);
INSERT INTO "rounds" VALUES(1,1,1798184400,'2D H17 PEN65 MIN5 MAX500','ce4fcdc707cdbb989bcfd760fb867ed3','',1,'HHSS','bb',0);
INSERT INTO "rounds" VALUES(2,1,1798184400,'2D H17 PEN65 MIN5 MAX500','ce4fcdc707cdbb989bcfd760fb867ed3','',13,'DHSSD','iii',0);
INSERT INTO "rounds" VALUES(3,1,1798184400,'2D H17 PEN65 MIN5 MAX500','ce4fcdc707cdbb989bcfd760fb867ed3','',27,'HSHHHHS','pp',0);
INSERT INTO "rounds" VALUES(4,1,1798184400,'2D H17 PEN65 MIN5 MAX500','ce4fcdc707cdbb989bcfd760fb867ed3','',42,'PDDHS','b',0);
INSERT INTO "rounds" VALUES(5,1,1798184400,'2D H17 PEN65 MIN5 MAX500','ce4fcdc707cdbb989bcfd760fb867ed3','',58,'HSHSDH','iii',0);
INSERT INTO "rounds" VALUES(6,1,1798184400,'2D H17 PEN65 MIN5 MAX500','20ac6d4a4782e7f2daeec47f8b298546','',0,'NIINHSDDH','pppp',0);
INSERT INTO "rounds" VALUES(7,1,1798184400,'2D H17 PEN65 MIN5 MAX500','20ac6d4a4782e7f2daeec47f8b298546','',16,'SSSS','bb',0);
INSERT INTO "rounds" VALUES(8,1,1798184400,'2D H17 PEN65 MIN5 MAX500','20ac6d4a4782e7f2daeec47f8b298546','',26,'HSHHDHS','iii',0);
INSERT INTO "rounds" VALUES(9,1,1798184400,'2D H17 PEN65 MIN5 MAX500','20ac6d4a4782e7f2daeec47f8b298546','',42,'HHHSHH','pp',0);
INSERT INTO "rounds" VALUES(10,1,1798184400,'2D H17 PEN65 MIN5 MAX500','20ac6d4a4782e7f2daeec47f8b298546','',59,'SDSPSS','bb',0);
INSERT INTO "rounds" VALUES(11,1,1798184400,'2D H17 PEN65 MIN5 MAX500','5f2257d144d5a1d6cd678cd26b27e4b0','',0,'DSHHS','iii',1);
INSERT INTO "rounds" VALUES(12,1,1798184400,'2D H17 PEN65 MIN5 MAX500','5f2257d144d5a1d6cd678cd26b27e4b0','',17,'HHSSSH','pp',1);
CREATE TABLE sittings (id INTEGER PRIMARY KEY, started INTEGER NOT NULL, practice INTEGER NOT NULL);
INSERT INTO "sittings" VALUES(1,1798184400,0);
INSERT INTO "sittings" VALUES(2,1798184401,1);
CREATE TABLE spots (
    round INTEGER NOT NULL REFERENCES rounds, seat INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people,
    human INTEGER NOT NULL, bet INTEGER NOT NULL, funds INTEGER NOT NULL, net INTEGER NOT NULL,
    PRIMARY KEY (round, seat)
) WITHOUT ROWID;
INSERT INTO "spots" VALUES(1,0,2,0,500,100000,-500);
INSERT INTO "spots" VALUES(1,1,1,1,1000,125000,1000);
INSERT INTO "spots" VALUES(1,2,1,1,2500,125000,-2500);
INSERT INTO "spots" VALUES(1,3,3,0,1000,100000,1000);
INSERT INTO "spots" VALUES(2,0,2,0,1000,99500,0);
INSERT INTO "spots" VALUES(2,1,1,1,1000,123500,-1000);
INSERT INTO "spots" VALUES(2,2,1,1,2500,123500,-2500);
INSERT INTO "spots" VALUES(2,3,3,0,1000,101000,-2000);
INSERT INTO "spots" VALUES(3,0,2,0,1000,99500,-1000);
INSERT INTO "spots" VALUES(3,1,1,1,1000,120000,-1000);
INSERT INTO "spots" VALUES(3,2,1,1,2500,120000,-2500);
INSERT INTO "spots" VALUES(3,3,3,0,2000,99000,2000);
INSERT INTO "spots" VALUES(4,0,2,0,2000,98500,4000);
INSERT INTO "spots" VALUES(4,1,1,1,1000,116500,1500);
INSERT INTO "spots" VALUES(4,2,1,1,2500,116500,-2500);
INSERT INTO "spots" VALUES(4,3,3,0,2000,101000,-2000);
INSERT INTO "spots" VALUES(5,0,2,0,500,102500,500);
INSERT INTO "spots" VALUES(5,1,1,1,1000,115500,1000);
INSERT INTO "spots" VALUES(5,2,1,1,2500,115500,-5000);
INSERT INTO "spots" VALUES(5,3,3,0,2000,99000,-2000);
INSERT INTO "spots" VALUES(6,0,2,0,500,103000,-500);
INSERT INTO "spots" VALUES(6,1,1,1,1000,111500,1500);
INSERT INTO "spots" VALUES(6,2,1,1,2500,111500,-6250);
INSERT INTO "spots" VALUES(6,3,3,0,1000,97000,-1000);
INSERT INTO "spots" VALUES(7,0,2,0,1000,102500,1000);
INSERT INTO "spots" VALUES(7,1,1,1,1000,106750,-1000);
INSERT INTO "spots" VALUES(7,2,1,1,2500,106750,-2500);
INSERT INTO "spots" VALUES(7,3,3,0,1000,96000,1000);
INSERT INTO "spots" VALUES(8,0,2,0,500,103500,500);
INSERT INTO "spots" VALUES(8,1,1,1,1000,103250,-1000);
INSERT INTO "spots" VALUES(8,2,1,1,2500,103250,-5000);
INSERT INTO "spots" VALUES(8,3,3,0,1000,97000,1000);
INSERT INTO "spots" VALUES(9,0,2,0,500,104000,-500);
INSERT INTO "spots" VALUES(9,1,1,1,1000,97250,1000);
INSERT INTO "spots" VALUES(9,2,1,1,2500,97250,-2500);
INSERT INTO "spots" VALUES(9,3,3,0,1000,98000,-1000);
INSERT INTO "spots" VALUES(10,0,2,0,1000,103500,1000);
INSERT INTO "spots" VALUES(10,1,1,1,1000,95750,2000);
INSERT INTO "spots" VALUES(10,2,1,1,2500,95750,2500);
INSERT INTO "spots" VALUES(10,3,3,0,1000,97000,2000);
INSERT INTO "spots" VALUES(11,0,2,0,500,104500,1000);
INSERT INTO "spots" VALUES(11,1,1,1,1000,100250,1000);
INSERT INTO "spots" VALUES(11,2,1,1,2500,100250,-2500);
INSERT INTO "spots" VALUES(11,3,3,0,1000,99000,1000);
INSERT INTO "spots" VALUES(12,0,2,0,500,105500,-500);
INSERT INTO "spots" VALUES(12,1,1,1,1000,98750,-1000);
INSERT INTO "spots" VALUES(12,2,1,1,2500,98750,0);
INSERT INTO "spots" VALUES(12,3,3,0,1000,100000,-1000);
CREATE TABLE stakes (
    person INTEGER NOT NULL REFERENCES people, sitting INTEGER NOT NULL REFERENCES sittings,
    time INTEGER NOT NULL, amount INTEGER NOT NULL
);
INSERT INTO "stakes" VALUES(1,1,1798184400,25000);
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "state" VALUES('table','{"sitting": 1, "practice": false, "setup": {"rules": "2D H17 PEN65 MIN5 MAX500", "seats": [{"name": "Marco", "style": {"play": "basic", "betting": {"style": "martingale", "unit": 500, "percent": 2, "ramp": [[2, 2], [3, 4], [4, 6], [5, 8]]}, "insurance": "never", "mistake_rate": 0.1, "pace": "quick"}}, {"name": "Zo\u00eb", "style": null}, {"name": "Zo\u00eb", "style": null}, {"name": "Vera", "style": {"play": "hi-lo", "betting": {"style": "ramp", "unit": 1000, "percent": 2, "ramp": [[2, 2], [3, 4], [4, 6], [5, 8]]}, "insurance": "by-count", "mistake_rate": 0, "pace": "quick"}}]}, "seed": "000000000000000000000000000007ea", "bankrolls": {"Marco": 105000, "Zo\u00eb": 97750, "Vera": 99000}, "shoe_number": 3, "position": 31, "forced": "", "last_round": {"bets": {"0": 1000, "1": 1000, "2": 2500, "3": 1000}, "funds": {"Marco": 105000, "Zo\u00eb": 97750, "Vera": 99000}, "actions": "S", "standards": ""}, "streams": ["3fb975c99851c8753c88c029324bd641", "53188680f4360c6bd905a4ab22044763", "7eb68f6b88cc0b67f1551cd5c16bf723", "a33d392560604d74295d4e70721b3c6b"], "doublings": [1, 0, 0, 0], "usual_bets": {"1": 1000, "2": 2500}, "waiting_change": {"setup": {"rules": "6D S17 D9 SP2 ENHC MIN5 MAX500", "seats": [{"name": "Marco", "style": {"play": "basic", "betting": {"style": "martingale", "unit": 500, "percent": 2, "ramp": [[2, 2], [3, 4], [4, 6], [5, 8]]}, "insurance": "never", "mistake_rate": 0.1, "pace": "quick"}}, {"name": "Zo\u00eb", "style": null}, {"name": "Zo\u00eb", "style": null}, {"name": "Vera", "style": {"play": "hi-lo", "betting": {"style": "ramp", "unit": 1000, "percent": 2, "ramp": [[2, 2], [3, 4], [4, 6], [5, 8]]}, "insurance": "by-count", "mistake_rate": 0, "pace": "quick"}}]}, "stakes": {}}, "launched_as": ""}');
INSERT INTO "state" VALUES('practice','{"sitting": 2, "practice": true, "setup": {"rules": "6D S17 D9 SP2 ENHC MIN5 MAX500", "seats": [{"name": "Marco", "style": {"play": "basic", "betting": {"style": "martingale", "unit": 500, "percent": 2, "ramp": [[2, 2], [3, 4], [4, 6], [5, 8]]}, "insurance": "never", "mistake_rate": 0.1, "pace": "quick"}}, {"name": "Zo\u00eb", "style": null}, {"name": "Zo\u00eb", "style": null}, {"name": "Vera", "style": {"play": "hi-lo", "betting": {"style": "ramp", "unit": 1000, "percent": 2, "ramp": [[2, 2], [3, 4], [4, 6], [5, 8]]}, "insurance": "by-count", "mistake_rate": 0, "pace": "quick"}}]}, "seed": "000000000000000000000000000007ea", "bankrolls": {"Marco": 100000, "Zo\u00eb": 100000, "Vera": 100000}, "shoe_number": 0, "position": 0, "forced": "T 8 9 T 7 9 8 9 T T", "last_round": {"bets": {"0": 500, "1": 500, "2": 500, "3": 1000}, "funds": {"Marco": 100000, "Zo\u00eb": 100000, "Vera": 100000}, "actions": "S", "standards": ""}, "streams": ["6cc3e52144fbe86bdb4bb465b3ec8e44", "7088c3525ee4968ab47fd8061c2d1e52", "aad3f1765811816ec5259386c0e79148", "81a403afc74c7246a410d9407472e6b4"], "doublings": [0, 0, 0, 0], "usual_bets": {"1": 500, "2": 500}, "waiting_change": null, "launched_as": "None; None; T 8 9 T 7 9 8 9 T T"}');
INSERT INTO "state" VALUES('preferences','{"speed": "fast", "sound": true, "four_colours": true, "felt": "green", "theme": "system", "check_hard_17": false, "show_log": false, "coach": "warn", "standard": "b", "geometry": ""}');
CREATE TABLE totals (
    scope INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES people, figures TEXT NOT NULL,
    PRIMARY KEY (scope, person)
);
INSERT INTO "totals" VALUES(1,2,'{"rounds": 12, "wins": 6, "pushes": 1, "losses": 5, "blackjacks": 0, "busts": 2, "doubles": 4, "splits": 1, "surrenders": 0, "insurances": 0, "bet": 9500, "net": 5000, "new_stakes": 0, "bankroll": 105000, "peak": 5500, "drawdown": 1500, "streak": -1, "longest_wins": 2, "longest_losses": 2, "net_squares": 21500000, "bet_squares": 9750000, "net_times_bet": 9000000}');
INSERT INTO "totals" VALUES(0,2,'{"rounds": 12, "wins": 6, "pushes": 1, "losses": 5, "blackjacks": 0, "busts": 2, "doubles": 4, "splits": 1, "surrenders": 0, "insurances": 0, "bet": 9500, "net": 5000, "new_stakes": 0, "bankroll": 105000, "peak": 5500, "drawdown": 1500, "streak": -1, "longest_wins": 2, "longest_losses": 2, "net_squares": 21500000, "bet_squares": 9750000, "net_times_bet": 9000000}');
INSERT INTO "totals" VALUES(1,1,'{"rounds": 12, "wins": 1, "pushes": 0, "losses": 11, "blackjacks": 1, "busts": 8, "doubles": 5, "splits": 0, "surrenders": 0, "insurances": 2, "bet": 42000, "net": -27250, "new_stakes": 25000, "bankroll": 97750, "peak": 0, "drawdown": 29250, "streak": -2, "longest_wins": 1, "longest_losses": 9, "net_squares": 140312500, "bet_squares": 147000000, "net_times_bet": -95375000}');
INSERT INTO "totals" VALUES(0,1,'{"rounds": 12, "wins": 1, "pushes": 0, "losses": 11, "blackjacks": 1, "busts": 8, "doubles": 5, "splits": 0, "surrenders": 0, "insurances": 2, "bet": 42000, "net": -27250, "new_stakes": 25000, "bankroll": 97750, "peak": 0, "drawdown": 29250, "streak": -2, "longest_wins": 1, "longest_losses": 9, "net_squares": 140312500, "bet_squares": 147000000, "net_times_bet": -95375000}');
INSERT INTO "totals" VALUES(1,3,'{"rounds": 12, "wins": 6, "pushes": 0, "losses": 6, "blackjacks": 0, "busts": 4, "doubles": 1, "splits": 1, "surrenders": 0, "insurances": 0, "bet": 15000, "net": -1000, "new_stakes": 0, "bankroll": 99000, "peak": 1000, "drawdown": 5000, "streak": -1, "longest_wins": 2, "longest_losses": 3, "net_squares": 27000000, "bet_squares": 21000000, "net_times_bet": -3000000}');
INSERT INTO "totals" VALUES(0,3,'{"rounds": 12, "wins": 6, "pushes": 0, "losses": 6, "blackjacks": 0, "busts": 4, "doubles": 1, "splits": 1, "surrenders": 0, "insurances": 0, "bet": 15000, "net": -1000, "new_stakes": 0, "bankroll": 99000, "peak": 1000, "drawdown": 5000, "streak": -1, "longest_wins": 2, "longest_losses": 3, "net_squares": 27000000, "bet_squares": 21000000, "net_times_bet": -3000000}');
CREATE INDEX rounds_awaiting_review ON rounds (id) WHERE awaits_review;
CREATE INDEX human_spots ON spots (round) WHERE human;
CREATE INDEX mistakes ON decisions (round) WHERE mistake;
COMMIT;
