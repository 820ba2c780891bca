// Each script runs on the data that is coming in, with the present data attached as `own`.
import { NO_SOURCE } from './products.ts';

/** No file opens a port to the network, or pairs a browser. This one also runs where there is no present data. */
export const SHUT_OUT = `DELETE FROM main.settings WHERE name IN ('feedOnNetwork', 'browsers');`;

/** The secrets that bookmarks, media centres and browsers hold. */
export const KEEP_ADDRESSES = `
  INSERT OR REPLACE INTO main.settings SELECT * FROM own.settings WHERE name IN ('token', 'feedSecret', 'feedOnNetwork', 'browsers');`;

/**
 * All that can be set up in an app that tracks nothing yet. An exported destination has lost its secrets, so the
 * app's own of the same name takes its place.
 */
export const KEEP_SETUP = `
  DELETE FROM main.settings WHERE name IN ('token', 'feedSecret');
  INSERT OR REPLACE INTO main.settings SELECT * FROM own.settings
  WHERE name NOT LIKE 'imported:%' AND name NOT IN ('thinnedUntil', 'soundBackup', 'guideSettled', 'branch');
  INSERT OR REPLACE INTO main.cookies SELECT * FROM own.cookies;

  -- The figures that come with the file may follow other rates, or another basis.
  UPDATE main.products SET sort_source_id = ${NO_SOURCE} WHERE shown;
  DELETE FROM main.listings;

  UPDATE main.alert_channels SET topics = mine.topics, enabled = mine.enabled FROM own.alert_channels mine
  WHERE mine.id = alert_channels.id AND mine.service = 'desktop'
    AND NOT (mine.enabled AND mine.topics = '["rules","programmes","trouble"]');
  DELETE FROM main.alert_channels WHERE service != 'desktop'
    AND (service, name, settings) IN (SELECT service, name, settings FROM own.alert_channels);
  INSERT INTO main.alert_channels (service, name, topics, enabled, settings, secrets)
  SELECT service, name, topics, enabled, settings, secrets FROM own.alert_channels WHERE service != 'desktop';

  INSERT INTO main.rules (condition, created_at)
  SELECT condition, created_at FROM own.rules
  WHERE coalesce(product_id, source_id, removed_at) IS NULL
    AND condition NOT IN (SELECT condition FROM main.rules WHERE coalesce(product_id, source_id, removed_at) IS NULL);

  INSERT INTO main.saved_searches (name, query, series, new_only, alerts, digest, remind_minutes)
  SELECT name, query, series, new_only, alerts, digest, remind_minutes FROM own.saved_searches
  WHERE query NOT IN (SELECT query FROM main.saved_searches);

  INSERT INTO main.builds (name, target)
  SELECT name, target FROM own.builds
  WHERE NOT deleted AND name NOT IN (SELECT name FROM main.builds WHERE NOT deleted);`;

/** Whoever wrote the file may not say where alerts go, nor lead any source but these to the local network. */
export function distrust(localSourceIds: number[]): string {
  return `
  UPDATE main.sources SET options = json_set(options, '$.publicOnly', json('true'))
  WHERE id NOT IN (${localSourceIds.map(Number).join()});
  UPDATE main.alert_channels SET enabled = 0 WHERE service != 'desktop';
  DELETE FROM main.outbox;`;
}
