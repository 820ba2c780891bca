CREATE TABLE shops (
  name TEXT PRIMARY KEY,
  terms TEXT NOT NULL -- JSON: shipping, free threshold, tax and discount
) STRICT, WITHOUT ROWID;

ALTER TABLE builds ADD COLUMN target TEXT; -- JSON: its amount and currency, and when it was set and last told
ALTER TABLE alerts ADD COLUMN build_id INTEGER REFERENCES builds ON DELETE SET NULL;
CREATE INDEX build_parts_product ON build_parts (product_id);
