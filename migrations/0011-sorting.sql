-- These follow from the product's offers, as the other columns for sorting do.
ALTER TABLE products ADD COLUMN sort_currency TEXT;
ALTER TABLE products ADD COLUMN sort_source_id INTEGER; -- of its best offer; 0 while it waits to be refreshed
ALTER TABLE products ADD COLUMN remake_at INTEGER;
CREATE INDEX products_currency ON products (sort_currency) WHERE sort_currency NOT NULL;
CREATE INDEX products_source ON products (sort_source_id) WHERE sort_source_id NOT NULL;
UPDATE products SET sort_source_id = 0 WHERE shown;
DELETE FROM listings;
