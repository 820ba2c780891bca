// What the watches of changedetection.io share: its settings, its tags, and the values that it gives each.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { Fields, isSet, members } from '../watches/fields.ts';
import type { BackupFiles } from './files.ts';

export const text = z.string().trim().min(1);
export const texts = z
  .string()
  .trim()
  .array()
  .transform((all) => all.filter(Boolean));
export const flag = z.boolean();
export const positive = z.union([z.number(), text.transform(Number)]).pipe(z.number().positive());

const SECONDS_IN = { weeks: 7 * 24 * 3600, days: 24 * 3600, hours: 3600, minutes: 60, seconds: 1 };
export const interval = z
  .record(z.string(), positive.catch(0))
  .transform((parts) =>
    Object.entries(SECONDS_IN).reduce((sum, [unit, size]) => sum + (parts[unit] ?? 0) * size, 0),
  )
  .transform((seconds) => Math.round(seconds) || undefined);

// These two only decide where a name is told: once for the file, or beside each watch, where it stands out.
const RECORD =
  /^(?:uuid|last_\w+|previous_md5\w*|check_count|consecutive_filter_failures|content[-_]type|date_created|fetch_time|has_ldjson_price_data|notification_alert_count|remote_server_reply|viewed|newest_history_key|browser_steps_last_error_step|restock\.\w+)$/;
const DEFAULTS = new Map<string, unknown>(
  Object.entries({
    conditions_match_logic: 'ALL',
    fetch_backend: 'system',
    filter_failure_notification_send: true,
    filter_text_added: true,
    filter_text_removed: true,
    filter_text_replaced: true,
    follow_price_changes: true,
    in_stock_only: true,
    method: 'GET',
    notification_format: 'System default',
    processor: 'text_json_diff',
    time_between_check_use_default: true,
  }),
);

export interface SharedSettings {
  /** By id. */
  tags: Map<string, Fields>;
  application: Fields;
  files: BackupFiles;
  everySeconds: number | undefined;
  headers: Record<string, unknown>;
  isPaused: boolean;
  isMuted: boolean;
}

export function sharedOf(
  index: Fields,
  tagFiles: [id: string, given: unknown][],
  files: BackupFiles,
): SharedSettings {
  const settings = index.open('settings');
  const application = settings.open('application');
  const tags = [...Object.entries(application.take('tags', members) ?? {}), ...tagFiles];
  return {
    tags: new Map(tags.map(([id, tag]) => [id, new Fields(tag)])),
    application,
    files,
    everySeconds: settings.open('requests').take('time_between_check', interval),
    headers: { ...settings.take('headers', members.unwrap()), ...files.headers('headers.txt') },
    isPaused: application.take('all_paused', flag) === true,
    isMuted: application.take('all_muted', flag) === true,
  };
}

/** What a user set on a watch or a tag, and nothing took. The names of its records and defaults go into `routine`. */
export function leftOf(fields: Fields, routine: Set<string>): string[] {
  return fields.rest().flatMap(([name, value]) => {
    const usual = DEFAULTS.get(name);
    if (!isSet(value) && !(usual === true && value === false)) return [];
    const isTurnedOff = members.parse(value).enabled === false;
    if (!RECORD.test(name) && !isTurnedOff && !isDeepStrictEqual(value, usual)) return name;
    routine.add(name);
    return [];
  });
}

/** All of such an address but its scheme is secret. */
export function notesOnNotifications(fields: Fields, where: string = ''): string[] {
  const addresses = fields.take('notification_urls', texts) ?? [];
  const schemes = new Set(
    addresses.map((address) => /^[a-z\d]{1,20}:\/\//i.exec(address)?.[0] ?? 'another kind'),
  );
  if (schemes.size === 0) return [];
  return [
    `Not carried over${where && ` ${where}`}: notification addresses (${[...schemes].join(', ')}), which an Apprise destination in Settings takes.`,
  ];
}
