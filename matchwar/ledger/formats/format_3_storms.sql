CREATE TABLE storms (
    id INTEGER PRIMARY KEY,
    attacker INTEGER NOT NULL,
    defender INTEGER NOT NULL,
    stage TEXT NOT NULL,
    fortress TEXT,
    is_surrounded INTEGER NOT NULL,
    is_emptied INTEGER NOT NULL,
    last_step INTEGER NOT NULL,
    ending TEXT
);
CREATE INDEX storms_by_ending ON storms (ending);

CREATE TABLE storm_steps (
    id INTEGER PRIMARY KEY,
    storm INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    follows INTEGER NOT NULL
);
CREATE INDEX storm_steps_by_storm ON storm_steps (storm);
CREATE INDEX storm_steps_by_entry ON storm_steps (entry);

CREATE TABLE storm_prisoners (
    id INTEGER PRIMARY KEY,
    storm INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    hero INTEGER,
    unnamed INTEGER NOT NULL
);
