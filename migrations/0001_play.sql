-- Times are milliseconds since the Unix epoch. In a JSON object, every key is optional.

-- A guest or an account. An account is a player with a name, so registering moves no data.
CREATE TABLE players (
    -- AUTOINCREMENT, so that a deleted player's id never names someone else.
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    name          TEXT,
    -- The name normalised and case-folded.
    name_key      TEXT,
    -- What a guest likes to be called. Not unique, and always shown as a guest's.
    guest_name    TEXT,
    -- NULL for a guest, and for an account that a proxy signs in.
    password_hash TEXT,
    is_admin      INTEGER NOT NULL DEFAULT 0,
    -- A JSON object.
    settings      TEXT NOT NULL DEFAULT '{}',
    created_at    INTEGER NOT NULL
) STRICT;

CREATE UNIQUE INDEX players_by_name ON players (name_key);

CREATE TABLE sign_ins (
    token_hash BLOB PRIMARY KEY,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    last_seen  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX sign_ins_by_player ON sign_ins (player);

-- Links that work once.
CREATE TABLE links (
    token_hash BLOB PRIMARY KEY,
    -- setup, invitation or reset.
    purpose    TEXT NOT NULL,
    -- Whose password a reset link sets.
    player     INTEGER REFERENCES players ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    -- The order of creation.
    number        INTEGER PRIMARY KEY,
    id            TEXT NOT NULL UNIQUE,
    -- Grows with every write; a write names the version that it read.
    version       INTEGER NOT NULL,
    -- Grows with the moves, seats and status; a move names the revision that its player saw.
    revision      INTEGER NOT NULL,
    -- computer, people, local or imported.
    kind          TEXT NOT NULL,

    -- A seat holds a player, a level, or neither. An importer holds both seats.
    black_player  INTEGER REFERENCES players ON DELETE SET NULL,
    white_player  INTEGER REFERENCES players ON DELETE SET NULL,
    black_level   TEXT,
    white_level   TEXT,
    -- In the lobby while it waits, and then among the games to watch.
    listed        INTEGER NOT NULL DEFAULT 0,
    -- The only one who may join, while it waits.
    invitee       INTEGER REFERENCES players ON DELETE SET NULL,

    -- 64 cells and the side to move, where the game did not begin in the usual position.
    start         TEXT,
    -- A transcript, such as f5d6c3.
    moves         TEXT NOT NULL,
    -- Where the first moves came from: standard, opening or continuation.
    origin        TEXT NOT NULL DEFAULT 'standard',
    -- How many of them were dealt, and not chosen.
    dealt_moves   INTEGER NOT NULL DEFAULT 0,
    undos_used    INTEGER NOT NULL,
    -- Behind the computer's choices among equal moves.
    seed          INTEGER NOT NULL,

    -- none, 5+3 or 3d.
    time_control  TEXT NOT NULL DEFAULT 'none',
    -- Each side's time as it stood at timer_from, the start of the current wait.
    black_ms      INTEGER NOT NULL DEFAULT 0,
    white_ms      INTEGER NOT NULL DEFAULT 0,
    timer_from    INTEGER NOT NULL DEFAULT 0,
    -- Both sides have moved, even if a takeback has since undone that.
    under_way     INTEGER NOT NULL DEFAULT 0,
    -- Each side's offers and the like, as a JSON object.
    black_conduct TEXT,
    white_conduct TEXT,

    -- waiting, playing, finished or aborted.
    status        TEXT NOT NULL,
    -- NULL in a finished game is a draw.
    winner        TEXT,
    -- How it finished, or why it was aborted.
    ending        TEXT,
    -- The order of finishing, on which streaks rest. Wall clocks tie and step back.
    end_order     INTEGER,
    -- The id of the game that followed.
    rematch       TEXT,

    -- An imported game's names, event and date, as a JSON object.
    tags          TEXT,
    -- A hash of an imported game, by which a second import of it is known.
    fingerprint   BLOB,

    created_at    INTEGER NOT NULL,
    changed_at    INTEGER NOT NULL,
    -- When the server must next act on the game by itself.
    due_at        INTEGER
) STRICT;

CREATE INDEX games_by_black ON games (black_player) WHERE black_player IS NOT NULL;
CREATE INDEX games_by_white ON games (white_player) WHERE white_player IS NOT NULL;
CREATE INDEX open_games_by_black ON games (black_player) WHERE status IN ('waiting', 'playing');
CREATE INDEX open_games_by_white ON games (white_player) WHERE status IN ('waiting', 'playing');
CREATE INDEX games_by_invitee ON games (invitee) WHERE invitee IS NOT NULL;
CREATE INDEX listed_games ON games (status) WHERE listed AND status IN ('waiting', 'playing');
CREATE INDEX games_by_due_time ON games (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX games_by_end_order ON games (end_order) WHERE end_order IS NOT NULL;
CREATE UNIQUE INDEX imported_games ON games (black_player, fingerprint) WHERE fingerprint IS NOT NULL;

CREATE TABLE chat_lines (
    number  INTEGER PRIMARY KEY,
    game    TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    text    TEXT NOT NULL,
    sent_at INTEGER NOT NULL
) STRICT;

CREATE INDEX chat_lines_by_game ON chat_lines (game);
CREATE INDEX chat_lines_by_player ON chat_lines (player);

-- Derived from the finished games, in the transaction that ends each.
CREATE TABLE tallies (
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- A level's name, or 'people'.
    against     TEXT NOT NULL,
    wins        INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    biggest_win INTEGER,
    PRIMARY KEY (player, against)
) STRICT, WITHOUT ROWID;

-- Head to head. Derived like the tallies.
CREATE TABLE rivalries (
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    opponent INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    wins     INTEGER NOT NULL,
    losses   INTEGER NOT NULL,
    draws    INTEGER NOT NULL,
    PRIMARY KEY (player, opponent)
) STRICT, WITHOUT ROWID;

CREATE INDEX rivalries_by_opponent ON rivalries (opponent);
CREATE INDEX rivalries_by_games ON rivalries (player, wins + losses + draws);

-- One row: when the server was last known to be able to take a move.
CREATE TABLE pulse (alive_at INTEGER NOT NULL) STRICT;
INSERT INTO pulse VALUES (0);
