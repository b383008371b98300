-- What a guest likes to be called. Not unique, and always shown as a guest's.
ALTER TABLE players ADD COLUMN guest_name TEXT;

-- In the lobby while it waits, and then among the games to watch.
ALTER TABLE games ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
-- The only one who may join.
ALTER TABLE games ADD COLUMN invitee INTEGER REFERENCES players ON DELETE SET NULL;
-- none, 5+3 or 3d.
ALTER TABLE games ADD COLUMN time_control TEXT NOT NULL DEFAULT 'none';
-- Each side's time as it stood at timer_from, the start of the current wait.
ALTER TABLE games ADD COLUMN black_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN white_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN timer_from INTEGER NOT NULL DEFAULT 0;
-- Both sides have moved, even if a takeback has since undone that.
ALTER TABLE games ADD COLUMN under_way INTEGER NOT NULL DEFAULT 0;
-- Each side's offers and the like: a JSON object in which every key is optional.
ALTER TABLE games ADD COLUMN black_conduct TEXT;
ALTER TABLE games ADD COLUMN white_conduct TEXT;
-- The id of the game that followed.
ALTER TABLE games ADD COLUMN rematch TEXT;

CREATE INDEX games_by_invitee ON games (invitee) WHERE invitee IS NOT NULL;
CREATE INDEX listed_games ON games (status) WHERE listed AND status IN ('waiting', 'playing');

CREATE TABLE chat_lines (
    number  INTEGER PRIMARY KEY,
    game    TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    text    TEXT NOT NULL,
    sent_at INTEGER NOT NULL
) STRICT;

CREATE INDEX chat_lines_by_game ON chat_lines (game);
CREATE INDEX chat_lines_by_player ON chat_lines (player);

-- Head to head. Derived like the tallies, whose row 'people' holds the whole record.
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

-- An aborted game's ending now says why.
UPDATE games SET ending = 'player' WHERE status = 'aborted';
