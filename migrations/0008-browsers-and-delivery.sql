-- Checks that the user's own browser makes, through the extension.
ALTER TABLE sources ADD COLUMN user_browser TEXT; -- always or while_blocked; null when Tidemark fetches the page
ALTER TABLE sources ADD COLUMN awaited_at INTEGER; -- since when a check waits for that browser
CREATE INDEX sources_awaited ON sources (awaited_at) WHERE awaited_at IS NOT NULL;
ALTER TABLE checks ADD COLUMN via TEXT; -- browser, visit or used_page; null when Tidemark fetched the page

-- The price that an alert tells of, for programs that read it.
ALTER TABLE alerts ADD COLUMN price TEXT; -- JSON

ALTER TABLE alert_channels ADD COLUMN failing_since INTEGER;
ALTER TABLE alert_channels ADD COLUMN warning_id INTEGER; -- the alert that told of this spell of failures

ALTER TABLE outbox ADD COLUMN refusals INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN reached TEXT NOT NULL DEFAULT '[]'; -- JSON: the recipients that have it already
CREATE INDEX outbox_order ON outbox (channel_id, retry_at, alert_id);
