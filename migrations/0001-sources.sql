-- Times are UTC milliseconds since 1970. Amounts are exact decimals, kept as text.

CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL -- JSON
) STRICT;

CREATE TABLE sources (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  url TEXT NOT NULL,
  host TEXT NOT NULL,
  kind TEXT NOT NULL,
  title TEXT NOT NULL,
  site TEXT NOT NULL,
  every_seconds INTEGER NOT NULL,
  timezone TEXT,
  options TEXT NOT NULL, -- JSON
  request TEXT, -- sealed JSON: headers, body and login
  recipe_id INTEGER,
  last_check_id INTEGER,
  paused INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL,
  due_at INTEGER NOT NULL,
  failures INTEGER NOT NULL DEFAULT 0, -- failed checks in a row
  claimed_by INTEGER, -- the process that is checking it
  claimed_at INTEGER,
  deleted_at INTEGER
) STRICT;
CREATE INDEX sources_due ON sources (due_at) WHERE paused = 0 AND deleted_at IS NULL;
CREATE INDEX sources_url ON sources (url);
CREATE INDEX sources_claimed ON sources (claimed_by) WHERE claimed_by IS NOT NULL;
CREATE INDEX sources_host ON sources (host);

CREATE TABLE cookies (
  site TEXT PRIMARY KEY,
  jar TEXT NOT NULL -- sealed JSON
) STRICT;

CREATE TABLE recipes (
  id INTEGER PRIMARY KEY,
  source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
  at INTEGER NOT NULL,
  origin TEXT NOT NULL, -- learned, repaired or user
  reason TEXT,
  undone_at INTEGER,
  recipe TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX recipes_source ON recipes (source_id);

CREATE TABLE checks (
  id INTEGER PRIMARY KEY,
  source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
  at INTEGER NOT NULL,
  next_due_at INTEGER NOT NULL,
  status TEXT NOT NULL,
  reason TEXT,
  record_count INTEGER NOT NULL,
  changes INTEGER NOT NULL DEFAULT 0, -- how many offers or rows it changed
  complete INTEGER NOT NULL, -- 0 when some of its pages could not be read
  recipe_id INTEGER,
  proposal TEXT, -- JSON: a doubtful reading, held for review
  UNIQUE (source_id, at)
) STRICT;

CREATE TABLE snapshots (
  id INTEGER PRIMARY KEY,
  hash BLOB NOT NULL UNIQUE,
  keyframe_id INTEGER REFERENCES snapshots, -- its zstd dictionary; null for a keyframe
  data BLOB NOT NULL
) STRICT;
CREATE INDEX snapshots_keyframe ON snapshots (keyframe_id);

CREATE TABLE pages (
  check_id INTEGER NOT NULL REFERENCES checks ON DELETE CASCADE,
  position INTEGER NOT NULL,
  url TEXT NOT NULL,
  content_type TEXT,
  date TEXT,
  timezone TEXT,
  validators TEXT, -- JSON: ETag and Last-Modified
  snapshot_id INTEGER NOT NULL REFERENCES snapshots,
  PRIMARY KEY (check_id, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX pages_snapshot ON pages (snapshot_id);

-- Spans in which nothing is known of a source. They follow from its checks, and are kept for speed.
CREATE TABLE gaps (
  source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
  from_at INTEGER NOT NULL,
  until_at INTEGER,
  cause TEXT NOT NULL, -- not_checked or broken
  PRIMARY KEY (source_id, from_at)
) STRICT, WITHOUT ROWID;

-- The columns after `name` follow from the product's offers, and are kept for sorting and filtering.
CREATE TABLE products (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  shown INTEGER NOT NULL DEFAULT 1, -- 0 when all its sources are deleted
  listed INTEGER NOT NULL DEFAULT 1,
  sort_price REAL,
  sort_unit_price REAL,
  sort_change REAL,
  changed_at INTEGER
) STRICT;
CREATE INDEX products_name ON products (name COLLATE NOCASE);
CREATE INDEX products_price ON products (sort_price);
CREATE INDEX products_unit_price ON products (sort_unit_price);
CREATE INDEX products_change ON products (sort_change);
CREATE INDEX products_changed ON products (changed_at);

-- The summed-up row of each product with a long history. It follows from the rest, and is kept for speed.
CREATE TABLE listings (
  product_id INTEGER PRIMARY KEY REFERENCES products ON DELETE CASCADE,
  at INTEGER NOT NULL,
  listing TEXT NOT NULL -- JSON
) STRICT;

-- By product id: its name, and its offers' names and vendors.
CREATE VIRTUAL TABLE product_search USING fts5 (
  text, content = '', contentless_delete = 1, tokenize = 'ascii', prefix = '2 3'
);

CREATE TABLE offers (
  id INTEGER PRIMARY KEY,
  source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
  key TEXT NOT NULL,
  product_id INTEGER NOT NULL REFERENCES products,
  name TEXT NOT NULL,
  details TEXT NOT NULL, -- JSON: seller, address, image, brand, GTIN, MPN, condition
  UNIQUE (source_id, key)
) STRICT;
CREATE INDEX offers_product ON offers (product_id);
CREATE INDEX offers_gtin ON offers (ltrim(details ->> 'gtin', '0')) WHERE details ->> 'gtin' IS NOT NULL;
CREATE INDEX offers_mpn ON offers (upper(details ->> 'mpn')) WHERE details ->> 'mpn' IS NOT NULL;

-- One row per change: a price holds until the offer's next row.
CREATE TABLE prices (
  offer_id INTEGER NOT NULL REFERENCES offers ON DELETE CASCADE,
  at INTEGER NOT NULL,
  listed INTEGER NOT NULL, -- 0 from when the item left its list
  amount TEXT,
  currency TEXT,
  availability TEXT,
  list_price TEXT,
  shipping TEXT,
  PRIMARY KEY (offer_id, at)
) STRICT, WITHOUT ROWID;

CREATE TABLE table_rows (
  id INTEGER PRIMARY KEY,
  source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
  key TEXT NOT NULL,
  UNIQUE (source_id, key)
) STRICT;

CREATE TABLE row_values (
  row_id INTEGER NOT NULL REFERENCES table_rows ON DELETE CASCADE,
  at INTEGER NOT NULL,
  cells TEXT, -- JSON; null from when the row left its table
  PRIMARY KEY (row_id, at)
) STRICT, WITHOUT ROWID;
