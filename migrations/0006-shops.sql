CREATE TABLE shops (
  name TEXT PRIMARY KEY,
  terms TEXT NOT NULL -- JSON: shipping, free threshold, tax and discount
) STRICT, WITHOUT ROWID;
