-- Times are milliseconds since the Unix epoch.

CREATE TABLE players (
    -- AUTOINCREMENT, so that a deleted player's id never names someone else.
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    created_at INTEGER NOT NULL,
    -- A JSON object in which every key is optional.
    settings   TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE sign_ins (
    token_hash BLOB PRIMARY KEY,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    last_seen  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX sign_ins_by_player ON sign_ins (player);

CREATE TABLE games (
    -- The order of creation.
    number       INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    -- Grows with every write; a write names the version that it read.
    version      INTEGER NOT NULL,
    revision     INTEGER NOT NULL,
    kind         TEXT NOT NULL,
    black_player INTEGER REFERENCES players ON DELETE SET NULL,
    white_player INTEGER REFERENCES players ON DELETE SET NULL,
    black_level  TEXT,
    white_level  TEXT,
    -- A transcript, such as f5d6c3.
    moves        TEXT NOT NULL,
    undos_used   INTEGER NOT NULL,
    seed         INTEGER NOT NULL,
    status       TEXT NOT NULL,
    winner       TEXT,
    ending       TEXT,
    -- The order of finishing, on which streaks rest. Wall clocks tie and step back.
    end_order    INTEGER,
    created_at   INTEGER NOT NULL,
    changed_at   INTEGER NOT NULL,
    -- When the server must next act on the game by itself.
    due_at       INTEGER
) STRICT;

CREATE INDEX games_by_black ON games (black_player) WHERE black_player IS NOT NULL;
CREATE INDEX games_by_white ON games (white_player) WHERE white_player IS NOT NULL;
CREATE INDEX open_games_by_black ON games (black_player) WHERE status IN ('waiting', 'playing');
CREATE INDEX open_games_by_white ON games (white_player) WHERE status IN ('waiting', 'playing');
CREATE INDEX games_by_due_time ON games (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX games_by_end_order ON games (end_order) WHERE end_order IS NOT NULL;

-- Derived from the finished games, in the transaction that ends each.
CREATE TABLE tallies (
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- A level's name.
    against     TEXT NOT NULL,
    wins        INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    biggest_win INTEGER,
    PRIMARY KEY (player, against)
) STRICT, WITHOUT ROWID;
