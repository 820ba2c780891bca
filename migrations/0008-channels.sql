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
