ALTER TABLE journal ADD COLUMN author INTEGER;
ALTER TABLE journal ADD COLUMN answer TEXT;
ALTER TABLE journal ADD COLUMN checksum INTEGER;
CREATE INDEX journal_by_date ON journal (at, position, number, words, live) WHERE live = 1;
CREATE INDEX heroes_in_reserve ON heroes (owner, state, box) WHERE box IS NULL;
CREATE INDEX journal_of_merges ON journal (position) WHERE words = 'player merge';

-- An operation's id is its tick. An undo or a redo now has a row too.
ALTER TABLE operations ADD COLUMN author INTEGER;
ALTER TABLE operations ADD COLUMN made_at TEXT;
ALTER TABLE operations ADD COLUMN origin INTEGER;
ALTER TABLE operations ADD COLUMN step INTEGER;
ALTER TABLE operations ADD COLUMN changes TEXT;
ALTER TABLE operations ADD COLUMN checksum INTEGER;
CREATE INDEX operations_by_author ON operations (author)
    WHERE author IS NOT NULL AND origin IS NULL;
CREATE INDEX operations_by_origin ON operations (origin) WHERE origin IS NOT NULL;

CREATE TABLE pairs (
    id INTEGER PRIMARY KEY,
    drawn_after INTEGER NOT NULL,
    hero INTEGER,
    player INTEGER NOT NULL,
    rival INTEGER,
    rival_player INTEGER
);

CREATE TABLE retirements (id INTEGER PRIMARY KEY, player INTEGER NOT NULL);

CREATE TABLE requests (
    id TEXT PRIMARY KEY,
    tick INTEGER NOT NULL,
    answer TEXT NOT NULL,
    checksum INTEGER NOT NULL
);

CREATE INDEX skirmishes_by_entry ON skirmishes (entry);

CREATE TABLE card_copies (id INTEGER PRIMARY KEY, count INTEGER NOT NULL);

CREATE TABLE photos (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL,
    at TEXT NOT NULL,
    picture TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    caption TEXT,
    hero INTEGER,
    card INTEGER,
    tournament INTEGER
);

CREATE TABLE map_picture (id INTEGER PRIMARY KEY, picture TEXT NOT NULL);

CREATE TABLE pictures (id TEXT PRIMARY KEY, jpeg BLOB NOT NULL);

-- The few names with mixed alphabets or unusual characters, which may look like other names.
CREATE INDEX players_suspect ON players (id)
    WHERE folded GLOB '*[a-zë][а-ӿ]*' OR folded GLOB '*[а-ӿ][a-zë]*'
    OR folded GLOB '*[^ -¬®-˿а-ӿ]*';
CREATE INDEX boxes_suspect ON boxes (id)
    WHERE folded GLOB '*[a-zë][а-ӿ]*' OR folded GLOB '*[а-ӿ][a-zë]*'
    OR folded GLOB '*[^ -¬®-˿а-ӿ]*';
CREATE INDEX heroes_suspect ON heroes (id)
    WHERE folded GLOB '*[a-zë][а-ӿ]*' OR folded GLOB '*[а-ӿ][a-zë]*'
    OR folded GLOB '*[^ -¬®-˿а-ӿ]*';
CREATE INDEX cards_suspect ON cards (id)
    WHERE folded GLOB '*[a-zë][а-ӿ]*' OR folded GLOB '*[а-ӿ][a-zë]*'
    OR folded GLOB '*[^ -¬®-˿а-ӿ]*';
