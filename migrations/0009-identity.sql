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
