-- The price that an alert tells of, for programs that read it.
ALTER TABLE alerts ADD COLUMN price TEXT; -- JSON

ALTER TABLE alert_channels ADD COLUMN failing_since INTEGER;
ALTER TABLE alert_channels ADD COLUMN warning_id INTEGER; -- the alert that told of this spell of failures

ALTER TABLE outbox ADD COLUMN refusals INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN reached TEXT NOT NULL DEFAULT '[]'; -- JSON: the recipients that have it already
