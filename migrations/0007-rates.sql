-- The European Central Bank's reference rates. No day on which it published is missing between the first and the last.
CREATE TABLE daily_rates (
  day INTEGER PRIMARY KEY, -- counted from 1 January 1970
  per_euro TEXT NOT NULL -- JSON: what a euro buys, by currency
) STRICT;
