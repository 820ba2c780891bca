-- All that one source or one imported file says about television. Each check writes a new edition of
-- it. The edition's rows are written in batches, unseen, and appear together when `edition` rises.
CREATE TABLE lineups (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  source_id INTEGER UNIQUE REFERENCES sources ON DELETE CASCADE,
  file TEXT UNIQUE, -- both are null while a new source's first edition is being written
  priority INTEGER, -- the lowest wins where lineups share a channel; null until the first edition
  edition INTEGER NOT NULL DEFAULT 0,
  draft TEXT, -- names the writer of the next edition
  updated_at INTEGER NOT NULL,
  ends_at INTEGER,
  reach INTEGER NOT NULL DEFAULT 0, -- the furthest that it has ever seen ahead
  categories TEXT NOT NULL DEFAULT '[]', -- JSON
  deleted_at INTEGER -- for a file; a source has its own
) STRICT;

CREATE TABLE channels (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE, -- the folded name
  feed_id TEXT NOT NULL UNIQUE, -- its id in XMLTV output, which never changes
  mark TEXT CHECK (mark IN ('favourite', 'hidden'))
) STRICT;

-- A channel as one lineup carries it.
CREATE TABLE stations (
  id INTEGER PRIMARY KEY,
  lineup_id INTEGER NOT NULL REFERENCES lineups ON DELETE CASCADE,
  key TEXT NOT NULL,
  name TEXT NOT NULL,
  channel_id INTEGER NOT NULL REFERENCES channels,
  ends_at INTEGER, -- null while it has no programmes to show
  UNIQUE (lineup_id, key)
) STRICT;
CREATE INDEX stations_channel ON stations (channel_id);
CREATE INDEX stations_key ON stations (key);

CREATE TABLE programmes (
  id INTEGER PRIMARY KEY, -- rises with `start`, so that the word index gives hits in order of time
  station_id INTEGER NOT NULL REFERENCES stations ON DELETE CASCADE,
  added_in INTEGER NOT NULL, -- editions
  removed_in INTEGER,
  seen_at INTEGER NOT NULL, -- when this title was first seen at this time
  start INTEGER NOT NULL,
  stop INTEGER,
  ends INTEGER NOT NULL, -- `stop`, or a guess where there is none
  title TEXT NOT NULL,
  episode TEXT,
  category TEXT,
  description TEXT,
  url TEXT
) STRICT;
CREATE INDEX programmes_station ON programmes (station_id, start, ends);
CREATE INDEX programmes_removed ON programmes (removed_in) WHERE removed_in IS NOT NULL;

-- `tags` lets filters run inside the index. A large hash and rare merges halve the time of a big import.
-- The longest text comes first, as words in the first column take the least room.
CREATE VIRTUAL TABLE programme_words USING fts5 (
  description, title, episode, category, tags,
  content = '', contentless_delete = 1, tokenize = 'ascii', prefix = '2 3 4'
);
INSERT INTO programme_words (programme_words, rank)
VALUES ('hashsize', 33554432), ('automerge', 64), ('crisismerge', 128);

CREATE VIRTUAL TABLE programme_vocabulary USING fts5vocab (programme_words, instance);

CREATE TRIGGER programme_deleted AFTER DELETE ON programmes BEGIN
  DELETE FROM programme_words WHERE rowid = old.id;
END;

CREATE VIEW shown_lineups AS
SELECT l.* FROM lineups l
WHERE edition > 0 AND deleted_at IS NULL
  AND NOT EXISTS (SELECT 1 FROM sources WHERE id = l.source_id AND sources.deleted_at IS NOT NULL);

CREATE VIEW shown_stations AS
SELECT s.*, l.source_id, l.priority, l.edition
FROM stations s CROSS JOIN shown_lineups l ON l.id = s.lineup_id WHERE s.ends_at IS NOT NULL;

-- Every lineup's programmes. One is `outranked` where a lineup of higher priority covers its time.
CREATE VIEW lineup_programmes AS
SELECT p.*, s.channel_id, s.lineup_id, s.source_id, s.edition,
  (SELECT name FROM shown_stations WHERE channel_id = s.channel_id ORDER BY priority LIMIT 1) AS channel,
  EXISTS (
    SELECT 1 FROM shown_stations rival
    WHERE rival.channel_id = s.channel_id AND rival.priority < s.priority AND (
      SELECT q.start >= p.start OR q.ends > (p.start + p.ends) / 2 FROM programmes q
      WHERE q.station_id = rival.id AND q.start <= (p.start + p.ends) / 2
        AND q.added_in <= rival.edition AND coalesce(q.removed_in > rival.edition, 1)
      ORDER BY q.start DESC LIMIT 1
    )
  ) AS outranked
FROM programmes p JOIN shown_stations s ON s.id = p.station_id
WHERE p.added_in <= s.edition AND coalesce(p.removed_in > s.edition, 1);

-- The merged guide, as the screens show it.
CREATE VIEW guide AS
SELECT id, channel_id, channel, source_id, start, stop, title, episode, category, description, url
FROM lineup_programmes WHERE NOT outranked;

-- What a programme's own page said, so that it is fetched once.
CREATE TABLE programme_pages (
  url TEXT PRIMARY KEY,
  details TEXT NOT NULL, -- JSON
  used_at INTEGER NOT NULL
) STRICT;

CREATE TABLE saved_searches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  query TEXT NOT NULL, -- JSON
  alerts INTEGER NOT NULL,
  remind_minutes INTEGER
) STRICT;

-- The matches that the user already knows of.
CREATE TABLE search_matches (
  search_id INTEGER NOT NULL REFERENCES saved_searches ON DELETE CASCADE,
  start INTEGER NOT NULL,
  channel_id INTEGER NOT NULL,
  PRIMARY KEY (search_id, start, channel_id)
) STRICT, WITHOUT ROWID;

-- A followed programme is named by what it is, since its row changes with each correction.
CREATE TABLE follows (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  channel_id INTEGER NOT NULL REFERENCES channels,
  start INTEGER NOT NULL,
  title TEXT NOT NULL,
  remind_minutes INTEGER NOT NULL,
  UNIQUE (channel_id, start, title)
) STRICT;
