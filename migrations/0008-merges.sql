-- A product that is merged into another stays, hidden and without offers, so that it can come back.
CREATE TABLE merges (
  id INTEGER PRIMARY KEY,
  from_id INTEGER NOT NULL UNIQUE REFERENCES products ON DELETE CASCADE,
  into_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  batch INTEGER NOT NULL, -- shared by the products that one action merged
  at INTEGER NOT NULL,
  before TEXT NOT NULL -- JSON: what each of the two had
) STRICT;
CREATE INDEX merges_into ON merges (into_id);

-- What an offer was called before its shop reworded that.
CREATE TABLE former_names (
  offer_id INTEGER NOT NULL REFERENCES offers ON DELETE CASCADE,
  name TEXT NOT NULL,
  UNIQUE (offer_id, name)
) STRICT;
