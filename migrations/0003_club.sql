-- Reactions to events that are not finished yet. Those with the same subject are carried out in order.
CREATE TABLE outbox (
    number   INTEGER PRIMARY KEY,
    subject  TEXT NOT NULL,
    reaction TEXT NOT NULL,
    event    TEXT NOT NULL CHECK (json_valid(event))
) STRICT;

CREATE INDEX outbox_by_subject ON outbox (subject);

-- Who someone is to a service outside this one, such as a sign-in proxy. Both parts are compared exactly.
CREATE TABLE identities (
    issuer  TEXT NOT NULL CHECK (issuer <> ''),
    subject TEXT NOT NULL CHECK (subject <> ''),
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (issuer, subject)
) STRICT, WITHOUT ROWID;

CREATE INDEX identities_by_player ON identities (player);

-- NULL for a player who has never been signed in.
ALTER TABLE players ADD COLUMN seen_at INTEGER;

UPDATE players SET seen_at = coalesce(
    (SELECT max(last_seen) FROM sign_ins WHERE player = players.id),
    iif(name IS NULL, created_at, NULL));

-- A challenge that is open, or that never became a game. Its empty seat is free, and not a deleted player's.
ALTER TABLE games ADD COLUMN is_challenge INTEGER NOT NULL DEFAULT 0 CHECK (is_challenge IN (0, 1));
-- Whether the colours were drawn by lot.
ALTER TABLE games ADD COLUMN random_colors INTEGER NOT NULL DEFAULT 0 CHECK (random_colors IN (0, 1));
-- The latest events that pages must tell their players of, as a JSON array.
ALTER TABLE games ADD COLUMN news TEXT CHECK (news IS NULL OR json_valid(news));

-- Whoever joins a game has seen it, so a seat that is empty and unseen was never taken.
UPDATE games SET is_challenge = 1
WHERE kind = 'people' AND (status = 'waiting' OR status = 'aborted' AND (
    black_player IS NULL AND white_player IS NOT NULL AND NOT coalesce(black_conduct ->> 'seen', 0)
    OR white_player IS NULL AND black_player IS NOT NULL AND NOT coalesce(white_conduct ->> 'seen', 0)));

-- A player's games without their imports, of which there may be a hundred thousand.
CREATE INDEX played_games_by_black ON games (black_player, end_order) WHERE kind <> 'imported';
CREATE INDEX played_games_by_white ON games (white_player, end_order) WHERE kind <> 'imported';

-- The sides that do not want to see what their opponent writes.
CREATE TABLE chat_mutes (
    game  TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    color TEXT NOT NULL CHECK (color IN ('black', 'white')),
    PRIMARY KEY (game, color)
) STRICT, WITHOUT ROWID;

INSERT INTO chat_mutes
SELECT id, 'black' FROM games WHERE black_conduct ->> 'muted'
UNION ALL
SELECT id, 'white' FROM games WHERE white_conduct ->> 'muted';

-- Statistics that are being counted afresh, and the end_order of the last game that has been counted.
CREATE TABLE statistics_rebuilds (
    player    INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    end_order INTEGER NOT NULL CHECK (end_order > 0)
) STRICT;

-- The four first moves are mirror images, so each gets the score of the best. Scores begin like f5:+2.
UPDATE analyses SET scores = format('f5:%+d e6:%+d d3:%+d c4:%+d', best, best, best, best), best_line = '', played_line = ''
FROM (SELECT game AS first_of, CAST(substr(scores, 4) AS INTEGER) AS best FROM analyses WHERE ply = 0)
WHERE ply = 0 AND game = first_of AND game IN (SELECT id FROM games WHERE start IS NULL);
