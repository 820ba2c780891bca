ALTER TABLE programmes ADD season INTEGER; -- from 1, as is the next
ALTER TABLE programmes ADD episode_number INTEGER;
ALTER TABLE programmes ADD episode_title TEXT;
ALTER TABLE programmes ADD episode_id TEXT; -- names one episode or film in every guide
ALTER TABLE programmes ADD categories TEXT; -- JSON, or null for none; `category` is the first
ALTER TABLE programmes ADD people TEXT; -- JSON, or null for none
ALTER TABLE programmes ADD picture TEXT;
ALTER TABLE programmes ADD airing TEXT; -- 'new' or 'repeat'
ALTER TABLE programmes ADD year INTEGER;
ALTER TABLE programmes ADD rating TEXT;
ALTER TABLE programmes ADD other_titles TEXT; -- JSON, or null for none
ALTER TABLE programmes ADD clump TEXT; -- its place among programmes that share a time, as in '1/2'
ALTER TABLE programmes ADD xmltv TEXT; -- the element that it was read from; see src/xmltv/packed.ts

-- The functions are those of src/store/guide/upgrade.ts.
UPDATE programmes SET
  categories = iif(category IS NULL, NULL, json_array(category)),
  (season, episode_number, episode_title) = (
    SELECT parts ->> 0, parts ->> 1, nullif(parts ->> 2, '')
    FROM (SELECT episode_parts(coalesce(episode, '')) AS parts)
  )
WHERE category IS NOT NULL OR episode IS NOT NULL;

-- `tags` lets filters run inside the index. A large hash and rare merges halve the time of a big import.
-- The index is written anew once `deletemerge` percent of it is deleted, and each check deletes some.
-- The longest text comes first, as words in the first column take the least room.
DROP TABLE programme_words;
CREATE VIRTUAL TABLE programme_words USING fts5 (
  description, title, episode, category, people, tags,
  content = '', contentless_delete = 1, tokenize = 'ascii', prefix = '2 3 4'
);
INSERT INTO programme_words (programme_words, rank)
VALUES ('hashsize', 33554432), ('automerge', 64), ('crisismerge', 128), ('deletemerge', 30);

INSERT INTO programme_words (rowid, description, title, episode, category, people, tags)
SELECT p.id, w.description, w.title, w.episode, w.category, w.people,
  programme_tags(s.lineup_id, s.id, p.start, p.stop)
FROM programmes p CROSS JOIN stations s ON s.id = p.station_id
  CROSS JOIN words_of(json_array(p.description, p.title, p.episode, p.categories)) w
ORDER BY p.id;

-- What the user chose for a channel. Where it is null, the channel's best station speaks.
ALTER TABLE channels ADD COLUMN name TEXT;
ALTER TABLE channels ADD COLUMN number TEXT;
ALTER TABLE channels ADD COLUMN position INTEGER;
-- Set while the channel has no station because it was matched with another. A split brings it back.
ALTER TABLE channels ADD COLUMN merged_into INTEGER REFERENCES channels;
-- Players compare ids ignoring case. This is not unique, as ids that were once exported stay.
CREATE INDEX channels_feed_id ON channels (feed_id COLLATE NOCASE);

ALTER TABLE stations ADD COLUMN number TEXT;
ALTER TABLE stations ADD COLUMN logo TEXT;
ALTER TABLE stations ADD COLUMN xmltv_id TEXT;
ALTER TABLE stations ADD COLUMN xmltv TEXT; -- its whole <channel> element
ALTER TABLE stations ADD COLUMN home_id INTEGER REFERENCES channels; -- the channel that was made for it
UPDATE stations SET home_id = channel_id WHERE id IN (SELECT min(id) FROM stations GROUP BY channel_id);

-- A hash of what an imported file says of its maker.
ALTER TABLE lineups ADD COLUMN origin TEXT;

DROP VIEW shown_stations;
CREATE VIEW shown_stations AS
SELECT s.*, l.source_id, l.priority, l.edition,
  coalesce((SELECT name FROM channels WHERE id = s.channel_id), s.name) AS channel_name
FROM stations s CROSS JOIN shown_lineups l ON l.id = s.lineup_id WHERE s.ends_at IS NOT NULL;

-- An M3U playlist, without its stream addresses, which hold passwords.
CREATE TABLE playlists (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE playlist_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  playlist_id INTEGER NOT NULL REFERENCES playlists ON DELETE CASCADE,
  name TEXT NOT NULL,
  tvg_id TEXT,
  tvg_name TEXT,
  number TEXT,
  is_chosen INTEGER NOT NULL DEFAULT 0, -- by the user; other entries are matched whenever they are read
  channel_id INTEGER REFERENCES channels -- the user's choice, which may be none
) STRICT;
CREATE INDEX playlist_entries_playlist ON playlist_entries (playlist_id);

-- Rows that are left out of the guide, because a better lineup has the same showing at another time.
CREATE TABLE copies (
  id INTEGER PRIMARY KEY REFERENCES programmes ON DELETE CASCADE
) STRICT;

DROP VIEW guide;
DROP VIEW lineup_programmes;

-- Every lineup's programmes. One is `outranked` where a lineup of higher priority covers its time, or it is a copy.
CREATE VIEW lineup_programmes AS
SELECT p.*, s.channel_id, s.lineup_id, s.source_id, s.edition,
  (SELECT channel_name FROM shown_stations WHERE channel_id = s.channel_id ORDER BY priority LIMIT 1) AS channel,
  EXISTS (
    SELECT 1 FROM shown_stations rival
    WHERE rival.channel_id = s.channel_id AND rival.priority < s.priority AND (p.id IN copies OR (
      SELECT q.start >= p.start OR q.ends > (p.start + p.ends) / 2 FROM programmes q
      WHERE q.station_id = rival.id AND q.start <= (p.start + p.ends) / 2
        AND q.added_in <= rival.edition AND coalesce(q.removed_in > rival.edition, 1)
      ORDER BY q.start DESC LIMIT 1
    ))
  ) AS outranked
FROM programmes p JOIN shown_stations s ON s.id = p.station_id
WHERE p.added_in <= s.edition AND coalesce(p.removed_in > s.edition, 1);

-- The merged guide, as the screens show it.
CREATE VIEW guide AS
SELECT id, channel_id, channel, source_id, start, stop, title, episode, category, description, url,
  season, episode_number, episode_title, episode_id, categories, people, picture, airing, year, rating
FROM lineup_programmes WHERE NOT outranked;

-- A showing that a follow, a saved search, a reminder or a calendar event hangs on. Rows of `programmes` come and
-- go with each correction; this keeps what was last known of the showing, by which it is found again.
CREATE TABLE tracked_showings (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  programme_id INTEGER UNIQUE REFERENCES programmes ON DELETE SET NULL,
  -- A check drops a showing. One is unlisted when its source is taken away.
  status TEXT NOT NULL DEFAULT 'listed' CHECK (status IN ('listed', 'unlisted', 'dropped')),
  station_id INTEGER REFERENCES stations ON DELETE SET NULL,
  channel_id INTEGER NOT NULL,
  channel TEXT NOT NULL,
  start INTEGER NOT NULL,
  ends INTEGER NOT NULL,
  title TEXT NOT NULL,
  episode TEXT,
  season INTEGER,
  episode_number INTEGER,
  episode_title TEXT,
  episode_id TEXT,
  category TEXT,
  year INTEGER,
  airing TEXT,
  reminded_for INTEGER, -- the start that its reminder gave
  event_key TEXT NOT NULL UNIQUE, -- its calendar event's UID is a hash of this
  event_hash TEXT, -- of the event as it was last exported
  sequence INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX tracked_showings_ends ON tracked_showings (ends);
CREATE INDEX tracked_showings_station ON tracked_showings (station_id);

-- A followed series is a saved search for one title.
ALTER TABLE saved_searches ADD series TEXT;
ALTER TABLE saved_searches ADD new_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE saved_searches ADD digest INTEGER NOT NULL DEFAULT 0;

-- Follows and matches named a channel and a time. Their calendar events keep the UIDs that they had.
CREATE TEMP TABLE slots AS
SELECT *, (
    SELECT id FROM guide g
    WHERE g.channel_id = slot.channel_id AND g.start = slot.start
      AND (slot.title IS NULL OR g.title = slot.title OR similarity(g.title, slot.title) >= 0.75)
  ) AS programme_id
FROM (
  SELECT id AS follow_id, NULL AS search_id, channel_id, start, title, remind_minutes FROM follows
  UNION ALL SELECT NULL, search_id, channel_id, start, NULL, NULL FROM search_matches
) slot;

INSERT OR IGNORE INTO tracked_showings (
  id, programme_id, status, station_id, channel_id, channel, start, ends, title,
  episode, season, episode_number, episode_title, episode_id, category, year, airing,
  reminded_for, event_key, event_hash
)
SELECT follow_id, p.id, iif(p.id IS NULL, 'unlisted', 'listed'), station_id, s.channel_id,
  coalesce(p.channel, (SELECT name FROM stations WHERE channel_id = s.channel_id), ''),
  s.start, coalesce(p.ends, s.start + 1800000), coalesce(p.title, s.title),
  episode, season, episode_number, episode_title, episode_id, category, year, airing,
  (SELECT s.start FROM alerts WHERE event = format('reminder %d %d', s.channel_id, s.start)),
  format('%d %s %s', s.channel_id, coalesce('followed ' || follow_id, s.start), coalesce(p.title, s.title)), ''
FROM slots s LEFT JOIN lineup_programmes p ON p.id = s.programme_id
WHERE coalesce(follow_id, p.id) IS NOT NULL ORDER BY follow_id IS NULL, s.start;

DROP TABLE follows;
CREATE TABLE follows (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  showing_id INTEGER NOT NULL UNIQUE REFERENCES tracked_showings ON DELETE CASCADE,
  remind_minutes INTEGER
) STRICT;
INSERT INTO follows SELECT follow_id, t.id, remind_minutes FROM slots JOIN tracked_showings t ON t.id = follow_id;

-- The matches that a search has had.
DROP TABLE search_matches;
CREATE TABLE search_matches (
  search_id INTEGER NOT NULL REFERENCES saved_searches ON DELETE CASCADE,
  showing_id INTEGER NOT NULL REFERENCES tracked_showings ON DELETE CASCADE,
  awaits_digest INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (search_id, showing_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX search_matches_showing ON search_matches (showing_id);
INSERT OR IGNORE INTO search_matches (search_id, showing_id)
SELECT search_id, t.id FROM slots JOIN tracked_showings t USING (programme_id) WHERE search_id IS NOT NULL;

DROP TABLE slots;
