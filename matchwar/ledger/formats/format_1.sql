-- Every version of every entry. The live ones, in order of position, add up to the state.
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    number INTEGER NOT NULL,
    position INTEGER NOT NULL,
    live INTEGER NOT NULL,
    at TEXT NOT NULL,
    command TEXT NOT NULL,
    words TEXT NOT NULL,
    revision TEXT,
    was TEXT,
    entry TEXT NOT NULL,
    decided TEXT NOT NULL,
    overruled TEXT NOT NULL,
    facts TEXT NOT NULL,
    changes TEXT NOT NULL
);
CREATE INDEX journal_by_number ON journal (number);
CREATE INDEX journal_by_position ON journal (live, position);

-- What undo and redo walk. `removed` and `added` list journal ids.
CREATE TABLE operations (
    id INTEGER PRIMARY KEY,
    action TEXT NOT NULL,
    number INTEGER NOT NULL,
    command TEXT NOT NULL,
    removed TEXT NOT NULL,
    added TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX operations_by_state ON operations (state);

CREATE TABLE counters (id TEXT PRIMARY KEY, last INTEGER NOT NULL);
CREATE TABLE settings (id TEXT PRIMARY KEY, value TEXT);

-- The state. Each table is a Row class, which says what its columns mean.
CREATE TABLE boxes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    sound TEXT NOT NULL,
    player INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    unnamed INTEGER,
    position TEXT,
    moves INTEGER NOT NULL
);
CREATE INDEX boxes_by_folded ON boxes (folded);
CREATE INDEX boxes_by_sound ON boxes (sound);
CREATE INDEX boxes_by_player ON boxes (player);
CREATE INDEX boxes_by_position ON boxes (position) WHERE position IS NOT NULL;
CREATE INDEX boxes_on_map_by_unnamed ON boxes (unnamed) WHERE position IS NOT NULL;

CREATE TABLE breaches (
    id INTEGER PRIMARY KEY,
    captor INTEGER NOT NULL,
    rule TEXT NOT NULL,
    entry INTEGER NOT NULL,
    at TEXT NOT NULL,
    note TEXT
);
CREATE INDEX breaches_by_captor ON breaches (captor);

CREATE TABLE cells (
    id TEXT PRIMARY KEY,
    province TEXT NOT NULL,
    terrain TEXT NOT NULL,
    holder INTEGER
);
CREATE INDEX cells_by_province ON cells (province);

CREATE TABLE counterattacks (
    id INTEGER PRIMARY KEY,
    origin TEXT NOT NULL,
    target TEXT NOT NULL
);

CREATE TABLE crowns (
    id INTEGER PRIMARY KEY,
    hero INTEGER NOT NULL,
    crowned INTEGER NOT NULL,
    excused TEXT NOT NULL,
    legitimate INTEGER NOT NULL
);

CREATE TABLE deeds (
    id INTEGER PRIMARY KEY,
    hero INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    at TEXT NOT NULL,
    kind TEXT NOT NULL,
    rival INTEGER,
    player INTEGER,
    details TEXT NOT NULL
);
CREATE INDEX deeds_by_hero ON deeds (hero);

CREATE TABLE draws (
    id INTEGER PRIMARY KEY,
    attacker TEXT NOT NULL,
    defender TEXT NOT NULL,
    pairs INTEGER NOT NULL,
    stage TEXT,
    on_map INTEGER NOT NULL,
    hold INTEGER NOT NULL,
    heroes TEXT NOT NULL,
    named_since TEXT NOT NULL
);
CREATE INDEX draws_by_attacker ON draws (attacker);
CREATE INDEX draws_by_defender ON draws (defender);

CREATE TABLE entrants (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL,
    hero INTEGER,
    unnamed INTEGER NOT NULL,
    fought INTEGER NOT NULL,
    rival INTEGER,
    is_captive INTEGER NOT NULL
);

CREATE TABLE fights (
    id TEXT PRIMARY KEY,
    origin TEXT NOT NULL,
    stage TEXT NOT NULL,
    attackers TEXT NOT NULL,
    begun_by INTEGER NOT NULL,
    hold INTEGER NOT NULL,
    is_counterattack INTEGER NOT NULL,
    owing TEXT NOT NULL,
    routed INTEGER NOT NULL
);

CREATE TABLE heroes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    sound TEXT NOT NULL,
    owner INTEGER NOT NULL,
    kills INTEGER NOT NULL,
    state TEXT NOT NULL,
    box INTEGER,
    captor INTEGER,
    pinned TEXT,
    epithet TEXT,
    killed_by INTEGER,
    outlived INTEGER NOT NULL,
    buried INTEGER NOT NULL
);
CREATE INDEX heroes_by_folded ON heroes (folded);
CREATE INDEX heroes_by_sound ON heroes (sound);
CREATE INDEX heroes_by_owner ON heroes (owner, state);
CREATE INDEX heroes_by_box ON heroes (box) WHERE box IS NOT NULL;
CREATE INDEX heroes_by_pinned ON heroes (pinned) WHERE pinned IS NOT NULL;
CREATE INDEX heroes_by_killed_by ON heroes (killed_by) WHERE killed_by IS NOT NULL;
CREATE INDEX heroes_by_state ON heroes (state, buried);

CREATE TABLE house_rules (
    id TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE jousts (
    id INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL,
    circle INTEGER NOT NULL,
    result TEXT NOT NULL,
    winner INTEGER,
    winning_player INTEGER NOT NULL,
    loser INTEGER,
    losing_player INTEGER
);
CREATE INDEX jousts_by_tournament ON jousts (tournament);

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    sound TEXT NOT NULL,
    joined INTEGER NOT NULL,
    lord INTEGER,
    home TEXT,
    reserve INTEGER NOT NULL,
    fallen INTEGER NOT NULL,
    buried INTEGER NOT NULL,
    mustered INTEGER NOT NULL
);
CREATE INDEX players_by_folded ON players (folded);
CREATE INDEX players_by_sound ON players (sound);

CREATE TABLE prisoners (
    id INTEGER PRIMARY KEY,
    captor INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    pinned TEXT,
    unnamed INTEGER NOT NULL
);
CREATE INDEX prisoners_by_captor ON prisoners (captor, owner);
CREATE INDEX prisoners_by_pinned ON prisoners (pinned) WHERE pinned IS NOT NULL;

CREATE TABLE provinces (
    id TEXT PRIMARY KEY,
    names TEXT NOT NULL,
    duchy_names TEXT NOT NULL,
    capital_names TEXT NOT NULL,
    duchy TEXT NOT NULL,
    capital TEXT NOT NULL,
    patent INTEGER
);

CREATE TABLE realm (
    id INTEGER PRIMARY KEY,
    names TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    paris TEXT NOT NULL,
    reims TEXT NOT NULL
);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL,
    beer REAL,
    first TEXT NOT NULL,
    phase TEXT NOT NULL,
    turn INTEGER
);

CREATE TABLE skirmishes (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL,
    at TEXT NOT NULL,
    attacker TEXT NOT NULL,
    defender TEXT NOT NULL,
    attacking_player INTEGER NOT NULL,
    defending_player INTEGER NOT NULL,
    attacker_wins INTEGER NOT NULL,
    defender_wins INTEGER NOT NULL,
    pairs INTEGER NOT NULL,
    prisoners INTEGER NOT NULL,
    stage TEXT,
    position TEXT,
    outcome TEXT,
    next TEXT NOT NULL
);

CREATE TABLE titles (
    id INTEGER PRIMARY KEY,
    land TEXT NOT NULL,
    is_duchy INTEGER NOT NULL,
    hero INTEGER NOT NULL,
    charter INTEGER NOT NULL
);
CREATE INDEX titles_by_hero ON titles (hero);
CREATE INDEX titles_by_land ON titles (land);

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL,
    at TEXT NOT NULL,
    name TEXT NOT NULL,
    host INTEGER NOT NULL,
    occasion TEXT,
    prize TEXT,
    prize_holder INTEGER,
    state TEXT NOT NULL,
    begun INTEGER NOT NULL,
    has_unnamed INTEGER NOT NULL,
    circle INTEGER NOT NULL,
    is_drawn INTEGER NOT NULL,
    champion INTEGER
);

CREATE TABLE card_battle (
    id INTEGER PRIMARY KEY,
    land INTEGER NOT NULL,
    attacker INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    lined_up TEXT NOT NULL,
    actions INTEGER NOT NULL,
    has_acted INTEGER NOT NULL,
    orders TEXT NOT NULL
);

CREATE TABLE card_events (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    at TEXT NOT NULL,
    kind TEXT NOT NULL,
    details TEXT NOT NULL
);
CREATE INDEX card_events_by_game ON card_events (game);

CREATE TABLE card_games (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL,
    at TEXT NOT NULL,
    first INTEGER NOT NULL,
    second INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    state TEXT NOT NULL,
    winner INTEGER,
    last_attacker INTEGER
);

CREATE TABLE card_graveyard (
    id INTEGER PRIMARY KEY,
    card INTEGER NOT NULL,
    unit INTEGER
);

CREATE TABLE card_seats (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL,
    creatures INTEGER NOT NULL,
    lands TEXT NOT NULL,
    dealt INTEGER NOT NULL,
    slain INTEGER NOT NULL,
    spent INTEGER NOT NULL,
    revived INTEGER NOT NULL,
    batches INTEGER NOT NULL
);

CREATE TABLE card_units (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    card INTEGER NOT NULL,
    owner INTEGER,
    side INTEGER NOT NULL,
    brought_by INTEGER,
    effects TEXT NOT NULL,
    state TEXT NOT NULL,
    removed TEXT NOT NULL,
    gained TEXT NOT NULL,
    lost TEXT NOT NULL,
    lost_blocks TEXT NOT NULL,
    spent TEXT NOT NULL,
    bound INTEGER,
    venom TEXT,
    killer INTEGER,
    scored INTEGER NOT NULL,
    died_at INTEGER
);

CREATE TABLE cards (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    sound TEXT NOT NULL,
    is_land INTEGER NOT NULL,
    level INTEGER NOT NULL,
    element TEXT,
    kind TEXT NOT NULL,
    traits TEXT NOT NULL,
    abilities TEXT NOT NULL,
    custom TEXT NOT NULL
);
CREATE INDEX cards_by_folded ON cards (folded);
CREATE INDEX cards_by_sound ON cards (sound);
