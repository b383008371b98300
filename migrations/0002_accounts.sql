-- An account is a player with a name, so registering moves no data.
ALTER TABLE players ADD COLUMN name TEXT;
-- The name normalised and case-folded.
ALTER TABLE players ADD COLUMN name_key TEXT;
-- NULL for an account that a proxy signs in.
ALTER TABLE players ADD COLUMN password_hash TEXT;
ALTER TABLE players ADD COLUMN is_admin INTEGER NOT NULL DEFAULT 0;

CREATE UNIQUE INDEX players_by_name ON players (name_key);

-- Links that work once: set-up, invitation and reset.
CREATE TABLE links (
    token_hash BLOB PRIMARY KEY,
    purpose    TEXT NOT NULL,
    -- Whose password a reset link sets.
    player     INTEGER REFERENCES players ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
