-- A reading that is less sure than this is held. Sources that have been read before count as settled.
ALTER TABLE recipes ADD COLUMN least_confidence REAL NOT NULL DEFAULT 0;
-- What a change of address replaced, so that it can be undone.
ALTER TABLE recipes ADD COLUMN former_url TEXT;
ALTER TABLE recipes ADD COLUMN former_site TEXT;
ALTER TABLE recipes ADD COLUMN former_request TEXT; -- sealed JSON
ALTER TABLE recipes ADD COLUMN former_guide TEXT; -- JSON: its channels and days

-- 1 when its list goes on past what may be read. It is then not complete, and yet nothing has failed.
ALTER TABLE checks ADD COLUMN limited INTEGER NOT NULL DEFAULT 0;
-- Lists used to stop at five pages, or at their own limit, without a word.
UPDATE checks SET limited = 1 WHERE id IN (
  SELECT c.id FROM sources s JOIN checks c ON c.id = (
    SELECT id FROM checks WHERE source_id = s.id AND status IN ('ok', 'repaired') ORDER BY at DESC LIMIT 1)
  WHERE kind = 'list' AND (SELECT count(*) FROM pages WHERE check_id = c.id) = coalesce(options ->> 'maxPages', 5));

-- The first and last change of each offer and row. They follow from its history, and are kept so that a
-- check need not look at all that has ever left its page.
CREATE TABLE offer_extents (
  offer_id INTEGER PRIMARY KEY REFERENCES offers ON DELETE CASCADE,
  source_id INTEGER NOT NULL,
  first_at INTEGER NOT NULL,
  last_at INTEGER NOT NULL,
  present INTEGER NOT NULL, -- 0 once it has left its page
  unseen INTEGER NOT NULL DEFAULT 0 -- 1 while it has an open row in offer_gaps
) STRICT;
CREATE INDEX offer_extents_source ON offer_extents (source_id, present, last_at, first_at);
CREATE INDEX offer_extents_seen ON offer_extents (source_id, last_at) WHERE present = 1 AND unseen = 0;

INSERT INTO offer_extents (offer_id, source_id, first_at, last_at, present)
SELECT id, source_id, (SELECT min(at) FROM prices WHERE offer_id = o.id), at, listed
FROM offers o JOIN prices ON offer_id = o.id AND at = (SELECT max(at) FROM prices WHERE offer_id = o.id);

CREATE TABLE row_extents (
  row_id INTEGER PRIMARY KEY REFERENCES table_rows ON DELETE CASCADE,
  source_id INTEGER NOT NULL,
  first_at INTEGER NOT NULL,
  last_at INTEGER NOT NULL,
  present INTEGER NOT NULL
) STRICT;
CREATE INDEX row_extents_source ON row_extents (source_id, present, last_at, first_at);

INSERT INTO row_extents
SELECT id, source_id, (SELECT min(at) FROM row_values WHERE row_id = r.id), at, cells IS NOT NULL
FROM table_rows r JOIN row_values ON row_id = r.id AND at = (SELECT max(at) FROM row_values WHERE row_id = r.id);

-- Spans in which a source was read, and yet nothing is known of one of its offers: it was on a page that was
-- not read, or its price was held.
CREATE TABLE offer_gaps (
  offer_id INTEGER NOT NULL REFERENCES offers ON DELETE CASCADE,
  from_at INTEGER NOT NULL,
  until_at INTEGER,
  PRIMARY KEY (offer_id, from_at)
) STRICT, WITHOUT ROWID;

CREATE INDEX offers_sold ON offers (source_id, name) WHERE details ->> 'seller' IS NOT NULL;

-- A removed rule is kept for a day, so that adding it again brings back what it has already told.
ALTER TABLE rules ADD COLUMN removed_at INTEGER;
