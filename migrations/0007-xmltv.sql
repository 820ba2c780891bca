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
-- The longest text comes first, as words in the first column take the least room.
DROP TABLE programme_words;
CREATE VIRTUAL TABLE programme_words USING fts5 (
  description, title, episode, category, people, tags,
  content = '', contentless_delete = 1, tokenize = 'ascii', prefix = '2 3 4'
);
INSERT INTO programme_words (programme_words, rank)
VALUES ('hashsize', 33554432), ('automerge', 64), ('crisismerge', 128);

INSERT INTO programme_words (rowid, description, title, episode, category, people, tags)
SELECT p.id, w.description, w.title, w.episode, w.category, w.people,
  programme_tags(s.lineup_id, s.id, p.start, p.stop)
FROM programmes p CROSS JOIN stations s ON s.id = p.station_id
  CROSS JOIN words_of(json_array(p.description, p.title, p.episode, p.categories)) w
ORDER BY p.id;
