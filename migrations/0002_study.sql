-- What came of each player's latest import.
CREATE TABLE import_reports (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    -- A JSON object.
    report TEXT NOT NULL
) STRICT;

CREATE TABLE review_queue (
    number INTEGER PRIMARY KEY,
    game   TEXT NOT NULL UNIQUE REFERENCES games (id) ON DELETE CASCADE,
    -- NULL for a visitor.
    player INTEGER REFERENCES players ON DELETE SET NULL
) STRICT;

-- The position before each move, and the last one of a game that was not played out.
CREATE TABLE analyses (
    game        TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    -- How many discs had been placed.
    ply         INTEGER NOT NULL,
    exact       INTEGER NOT NULL,
    -- Each legal move's margin in discs, the best first: f5:+2 d3:-4.
    scores      TEXT NOT NULL,
    -- After a mistake, transcripts of how play goes on from the best move and from the one played.
    best_line   TEXT NOT NULL,
    played_line TEXT NOT NULL,
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzles (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game   TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    ply    INTEGER NOT NULL,
    -- NULL once solved.
    due_at INTEGER,
    UNIQUE (game, ply)
) STRICT;

CREATE INDEX puzzles_by_player ON puzzles (player, due_at);
