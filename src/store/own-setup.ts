// Each script runs on the data that is coming in, with the present data attached as `own`.
import { outdating } from './products.ts';

/** No file opens a port to the network, or pairs a browser. This one also runs where there is no present data. */
export const DROP_NETWORK_ACCESS = `DELETE FROM main.settings WHERE name IN ('feedOnNetwork', 'browsers');`;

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
  ${outdating().join(';')};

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

  -- Searches and playlists name the channels of guides that were removed, which have other ids in the file.
  INSERT OR IGNORE INTO main.channels (key, feed_id, mark, name, number)
  SELECT iif(key LIKE '#%', '#' || feed_id, key), feed_id, mark, name, number FROM own.channels
  WHERE feed_id COLLATE NOCASE NOT IN (SELECT feed_id FROM main.channels);
  CREATE TEMP VIEW new_channel_ids AS
  SELECT mine.id AS old_id, coalesce(
      (SELECT coalesce(merged_into, id) FROM main.channels WHERE key = mine.key AND key NOT LIKE '#%'),
      (SELECT coalesce(merged_into, id) FROM main.channels WHERE feed_id = mine.feed_id COLLATE NOCASE)
    ) AS new_id
  FROM own.channels mine;

  INSERT INTO main.saved_searches (name, query, series, new_only, alerts, digest, remind_minutes)
  SELECT name, json_replace(query, '$.channelIds', json((
      SELECT json_group_array(new_id) FROM json_each(query, '$.channelIds') JOIN new_channel_ids ON old_id = value
    ))) AS moved, series, new_only, alerts, digest, remind_minutes
  FROM own.saved_searches mine
  WHERE NOT EXISTS (SELECT 1 FROM main.saved_searches WHERE query = moved OR lower(series) = lower(mine.series));

  DELETE FROM main.playlists WHERE name IN (SELECT name FROM own.playlists);
  INSERT INTO main.playlists (name) SELECT name FROM own.playlists;
  INSERT INTO main.playlist_entries (playlist_id, name, tvg_id, tvg_name, number, is_chosen, channel_id)
  SELECT kept.id, e.name, tvg_id, tvg_name, number, is_chosen,
    (SELECT new_id FROM new_channel_ids WHERE old_id = channel_id)
  FROM own.playlist_entries e JOIN own.playlists mine ON mine.id = playlist_id
    JOIN main.playlists kept ON kept.name = mine.name
  ORDER BY e.id;

  INSERT INTO main.builds (name, target)
  SELECT name, target FROM own.builds
  WHERE NOT deleted AND name NOT IN (SELECT name FROM main.builds WHERE NOT deleted);`;

/** Whoever wrote the file may not say where alerts go, nor lead any source but these to the local network. */
export function restrictUntrusted(localSourceIds: number[]): string {
  return `
  UPDATE main.sources SET options = json_set(options, '$.publicOnly', json('true'))
  WHERE id NOT IN (${localSourceIds.map(Number).join()});
  UPDATE main.alert_channels SET enabled = 0 WHERE service != 'desktop';
  DELETE FROM main.outbox;`;
}
