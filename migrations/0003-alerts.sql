CREATE TABLE alerts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  source_id INTEGER REFERENCES sources ON DELETE CASCADE,
  product_id INTEGER REFERENCES products ON DELETE SET NULL,
  type TEXT NOT NULL,
  event TEXT UNIQUE, -- names the event, so that it is told once
  message TEXT NOT NULL,
  url TEXT, -- the item's own page, where that is not its source's
  at INTEGER NOT NULL,
  open INTEGER NOT NULL DEFAULT 0, -- 1 while the trouble lasts
  seen INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX alerts_source ON alerts (source_id, open);
CREATE INDEX alerts_product ON alerts (product_id) WHERE product_id IS NOT NULL;
CREATE INDEX alerts_unseen ON alerts (source_id) WHERE NOT seen;

-- A rule watches one product, one source or, with neither, everything.
CREATE TABLE rules (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  product_id INTEGER REFERENCES products ON DELETE CASCADE,
  source_id INTEGER REFERENCES sources ON DELETE CASCADE,
  condition TEXT NOT NULL, -- JSON
  created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX rules_product ON rules (product_id);
CREATE INDEX rules_source ON rules (source_id);

-- When a rule last told of a product. What it tells next is measured from then.
CREATE TABLE rule_marks (
  rule_id INTEGER NOT NULL REFERENCES rules ON DELETE CASCADE,
  product_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
  at INTEGER NOT NULL,
  PRIMARY KEY (product_id, rule_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE alert_channels (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  service TEXT NOT NULL,
  name TEXT NOT NULL,
  topics TEXT NOT NULL, -- JSON: the kinds of alert that it takes
  enabled INTEGER NOT NULL DEFAULT 1,
  settings TEXT NOT NULL, -- JSON
  secrets TEXT, -- JSON, sealed with the key beside the database
  failures INTEGER NOT NULL DEFAULT 0, -- failed deliveries in a row
  retry_at INTEGER NOT NULL DEFAULT 0,
  error TEXT,
  claimed_by INTEGER, -- the process that is delivering to it
  claimed_at INTEGER
) STRICT;
INSERT INTO alert_channels (service, name, topics, settings)
VALUES ('desktop', 'Desktop', '["rules","programmes","trouble"]', '{}');

-- Alerts that are still to be delivered. The rows are written in the same commit as their alert.
CREATE TABLE outbox (
  channel_id INTEGER NOT NULL REFERENCES alert_channels ON DELETE CASCADE,
  alert_id INTEGER NOT NULL REFERENCES alerts ON DELETE CASCADE,
  retry_at INTEGER, -- set once the service has refused a message that held this alert
  PRIMARY KEY (channel_id, alert_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX outbox_alert ON outbox (alert_id);
