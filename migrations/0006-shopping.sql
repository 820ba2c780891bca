CREATE TABLE shops (
  name TEXT PRIMARY KEY,
  terms TEXT NOT NULL -- JSON: shipping, free threshold, tax and discount
) STRICT, WITHOUT ROWID;

-- The pages of one shop take one name: "Byte Barn" for "Byte Barn Ltd", "ByteBarn.com" and a page that went by its host.
CREATE TEMP TABLE shop_names AS
SELECT DISTINCT iif(host LIKE 'www.%', substr(host, 5), host) AS domain, site AS name FROM sources
WHERE kind IN ('price', 'list') AND host NOT IN (site, 'www.' || site);
UPDATE sources SET site = coalesce((
  SELECT name FROM shop_names WHERE host IN (domain, 'www.' || domain) AND (
    instr(lower(site) || ' ', lower(name) || ' ') = 1
    OR instr(lower(replace(site, ' ', '')) || '.', lower(replace(name, ' ', '')) || '.') = 1)
  ORDER BY length(replace(name, ' ', '')), name LIMIT 1), site)
WHERE kind IN ('price', 'list');
DELETE FROM shop_names WHERE name NOT IN (SELECT site FROM sources);
UPDATE sources SET site = coalesce((SELECT min(name) FROM shop_names WHERE domain = site HAVING count(*) = 1), site)
WHERE kind IN ('price', 'list') AND host IN (site, 'www.' || site);
DROP TABLE shop_names;

ALTER TABLE builds ADD COLUMN target TEXT; -- JSON: its amount and currency, and when it was set and last told
ALTER TABLE alerts ADD COLUMN build_id INTEGER REFERENCES builds ON DELETE SET NULL;
CREATE INDEX build_parts_product ON build_parts (product_id);

-- The European Central Bank's reference rates. No day on which it published is missing between the first and the last.
CREATE TABLE daily_rates (
  day INTEGER PRIMARY KEY, -- counted from 1 January 1970
  per_euro TEXT NOT NULL -- JSON: what a euro buys, by currency
) STRICT;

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

-- Which of a list's items the user wants to see.
CREATE TABLE list_filters (
  source_id INTEGER PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
  words TEXT NOT NULL, -- a search that an item's name must match; empty for any
  leave_out TEXT NOT NULL -- JSON: words and phrases that it must not have
) STRICT;

CREATE TABLE dismissals (
  offer_id INTEGER PRIMARY KEY REFERENCES offers ON DELETE CASCADE
) STRICT;

-- The offers of lists. It follows from their histories and the two tables above, and is kept for sorting and counting.
CREATE TABLE list_items (
  offer_id INTEGER PRIMARY KEY REFERENCES offers ON DELETE CASCADE,
  source_id INTEGER NOT NULL,
  product_id INTEGER NOT NULL,
  grouped INTEGER NOT NULL, -- 1 when its product has other offers
  first_at INTEGER NOT NULL,
  gone_at INTEGER,
  price REAL, -- what it asks, or asked when last seen; null when it is sold out or the amount is excluded
  currency TEXT,
  left_out INTEGER NOT NULL DEFAULT 0,
  dismissed INTEGER NOT NULL DEFAULT 0,
  status TEXT AS (
    CASE WHEN dismissed THEN 'dismissed' WHEN left_out THEN 'left_out' WHEN gone_at THEN 'gone' ELSE 'listed' END) STORED
) STRICT;
CREATE INDEX list_items_newest ON list_items (source_id, status, first_at DESC, offer_id, product_id);
CREATE INDEX list_items_price ON list_items (source_id, status, currency, price, gone_at, product_id);
CREATE INDEX list_items_grouped ON list_items (product_id) WHERE grouped;

INSERT INTO list_items (offer_id, source_id, product_id, grouped, first_at, gone_at, price, currency)
SELECT o.id, o.source_id, product_id, EXISTS (SELECT 1 FROM offers WHERE product_id = o.product_id AND id != o.id),
  first_at, iif(present, NULL, last_at),
  iif(availability IS 'out_of_stock' OR EXISTS (SELECT 1 FROM exclusions WHERE offer_id = o.id AND amount = p.amount),
    NULL, CAST(amount AS REAL)),
  currency
FROM sources s JOIN offers o ON o.source_id = s.id JOIN offer_extents e ON e.offer_id = o.id
JOIN prices p ON p.offer_id = o.id AND at = (SELECT max(at) FROM prices WHERE offer_id = o.id AND listed)
WHERE kind = 'list' AND deleted_at IS NULL;

-- These follow from the product's offers, as the other columns for sorting do.
ALTER TABLE products ADD COLUMN sort_currency TEXT;
ALTER TABLE products ADD COLUMN sort_source_id INTEGER; -- of its best offer; 0 while it waits to be refreshed
ALTER TABLE products ADD COLUMN remake_at INTEGER;
CREATE INDEX products_currency ON products (sort_currency) WHERE sort_currency NOT NULL;
CREATE INDEX products_source ON products (sort_source_id) WHERE sort_source_id NOT NULL;
UPDATE products SET sort_source_id = 0 WHERE shown;
DELETE FROM listings;
