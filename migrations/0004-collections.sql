CREATE TABLE tags (
  product_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  tag TEXT NOT NULL,
  PRIMARY KEY (product_id, tag)
) STRICT, WITHOUT ROWID;
CREATE INDEX tags_tag ON tags (tag);

CREATE TABLE builds (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A part outlives its product, so that a total never falls because something has silently left it.
CREATE TABLE build_parts (
  build_id INTEGER NOT NULL REFERENCES builds ON DELETE CASCADE,
  product_id INTEGER NOT NULL,
  name TEXT NOT NULL, -- shown once the product is gone
  quantity INTEGER NOT NULL,
  PRIMARY KEY (build_id, product_id)
) STRICT;

-- The user says that this amount, which the offer had at this time, is wrong.
CREATE TABLE exclusions (
  offer_id INTEGER NOT NULL REFERENCES offers ON DELETE CASCADE,
  at INTEGER NOT NULL,
  amount TEXT NOT NULL,
  currency TEXT,
  PRIMARY KEY (offer_id, at)
) STRICT, WITHOUT ROWID;
