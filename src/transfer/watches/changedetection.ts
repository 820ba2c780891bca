// changedetection.io keeps all watches in url-watches.json or, from 2026, each in a folder of its own.
import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import type { FieldHint } from '../../reader/hints/hints.ts';
import { quoted } from '../../text/phrases.ts';
import { type Entry, LEARNED_INSTEAD, type Watch } from './watch.ts';

/** The files of a backup or a data folder that say what is watched. */
export const CHANGEDETECTION_FILE = /(?:^|\/)(?:url-watches|changedetection|watch|tag|restock_diff)\.json$/;

const SECONDS_IN = { weeks: 7 * 24 * 3600, days: 24 * 3600, hours: 3600, minutes: 60, seconds: 1 };
const FOREIGN_FILTER = /^(?:\/|xpath1?:|jq:|jqraw:)/;
const TEXT_FILTERS = ['subtractive_selectors', 'extract_text', 'ignore_text', 'trigger_text', 'conditions'];

// Its fields have changed type over the years, and most may be null. One that makes no sense counts as unset.
const text = z.string().trim().min(1).optional().catch(undefined);
const texts = z.string().array().catch([]);
const flag = z.boolean().optional().catch(undefined);
const number = z.coerce.number().positive().optional().catch(undefined);
const members = z.record(z.string(), z.unknown()).catch({});
const interval = z.record(z.string(), number).catch({});
const restock = z
  .object({
    in_stock_processing: text,
    price_change_min: number,
    price_change_max: number,
    price_change_threshold_percent: number,
  })
  .optional()
  .catch(undefined);
const restockHolder = z.object({ restock_settings: restock, processor_config_restock_diff: restock });

const tagSchema = restockHolder.extend({ title: text, overrides_watch: flag });
const watchSchema = restockHolder
  .extend({
    url: z.string(),
    title: text,
    page_title: text,
    paused: flag,
    notification_muted: flag,
    notification_urls: texts,
    tag: text,
    tags: texts,
    include_filters: texts,
    css_filter: text,
    time_between_check: interval,
    time_between_check_use_default: flag,
    processor: text,
    headers: members,
    method: text,
    body: text,
    fetch_backend: text,
    browser_steps: z.object({ operation: text }).array().catch([]),
  })
  .loose();
const indexSchema = z.object({
  watching: members,
  settings: z.object({ application: members, requests: members }).catch({ application: {}, requests: {} }),
});

type TheirWatch = z.infer<typeof watchSchema>;
type Tag = z.infer<typeof tagSchema>;

interface Shared {
  tags: Map<string, Tag | undefined>;
  everySeconds: number | undefined;
}

function secondsOf(parts: z.infer<typeof interval>): number | undefined {
  const seconds = Object.entries(SECONDS_IN).reduce(
    (sum, [unit, size]) => sum + (parts[unit] ?? 0) * size,
    0,
  );
  return Math.round(seconds) || undefined;
}

function filterOf(watch: TheirWatch, notes: string[]): FieldHint | undefined {
  const unused = TEXT_FILTERS.filter((name) => Array.isArray(watch[name]) && watch[name].length > 0);
  if (unused.length > 0) notes.push(`Tidemark has nothing like its ${unused.join(', ')}.`);
  const filters = [...watch.include_filters, watch.css_filter ?? '']
    .map((each) => each.trim())
    .filter(Boolean);
  const [first] = filters;
  if (first === undefined) return undefined;
  if (filters.length > 1 || FOREIGN_FILTER.test(first)) {
    notes.push(`Tidemark has no filter like ${quoted(filters.join(' and '))}, ${LEARNED_INSTEAD}.`);
    return undefined;
  }
  if (!first.startsWith('json:')) return { by: 'css', selector: first };
  return { by: 'jsonpath', path: first.slice('json:'.length).replace(/^(?!\$)/, () => '$.') };
}

function priceRulesOf(watch: TheirWatch, tags: Tag[], notes: string[]): object[] {
  const holder = tags.find((tag) => tag.overrides_watch) ?? watch;
  const settings = holder.processor_config_restock_diff ?? holder.restock_settings ?? {};
  const {
    price_change_min: below,
    price_change_max: above,
    price_change_threshold_percent: percent,
  } = settings;
  if (above) notes.push(`Tidemark has no rule for a price above ${above}.`);
  return [
    ...(below ? [{ type: 'below', amount: String(below) }] : []),
    ...(percent ? [{ type: 'drop', percent }] : []),
    ...(settings.in_stock_processing === 'off' ? [] : [{ type: 'back_in_stock' }]),
  ];
}

function whyUnfit({ url, method = 'GET' }: TheirWatch): string | undefined {
  if (/\{[{%]/.test(url)) return 'Its address is a Jinja template, which Tidemark does not fill in.';
  if (!/^(?:GET|POST)$/i.test(method)) return `Tidemark sends GET and POST, and not ${quoted(method)}.`;
  return undefined;
}

function notesOn({ browser_steps: steps, notification_urls: targets, proxy }: TheirWatch): string[] {
  const hasSteps = steps.some(({ operation = 'Goto site' }) => !/^(?:Goto site|Choose one)$/.test(operation));
  return [
    hasSteps && 'Its browser steps are not run.',
    targets.length > 0 && 'Its notification addresses are not imported; add destinations in their place.',
    Boolean(proxy) && proxy !== 'no-proxy' && 'Its proxy is not imported.',
  ].filter((note) => note !== false);
}

function watchOf(watch: TheirWatch, place: string, shared: Shared): Watch {
  const notes = notesOn(watch);
  const tags = watch.tags.flatMap((id) => shared.tags.get(id) ?? []);
  const isRestock = watch.processor === 'restock_diff';
  const ownSeconds = watch.time_between_check_use_default ? undefined : secondsOf(watch.time_between_check);
  const body = watch.method?.toUpperCase() === 'POST' ? (watch.body ?? '') : undefined;
  return {
    place,
    label: watch.page_title,
    source: {
      url: watch.url.replace(/^source:/, ''),
      title: watch.title,
      kind: isRestock ? 'price' : undefined,
      everySeconds: ownSeconds ?? shared.everySeconds,
      rendered: watch.fetch_backend === 'html_webdriver' || undefined,
      request: { headers: watch.headers, body },
    },
    filter: isRestock ? undefined : filterOf(watch, notes),
    tags: [...tags.flatMap(({ title }) => title ?? []), ...(watch.tag?.split(',') ?? [])],
    priceRules: isRestock && !watch.notification_muted ? priceRulesOf(watch, tags, notes) : [],
    tellsOfChanges: !watch.notification_muted,
    paused: watch.paused,
    notes,
  };
}

function entriesOf(watches: unknown[], index: unknown, tagFiles: [string, unknown][] = []): Entry[] {
  const { application, requests } = indexSchema.parse(members.parse(index)).settings;
  const tags = [...Object.entries(members.parse(application.tags)), ...tagFiles];
  const shared = {
    tags: new Map(tags.map(([id, tag]) => [id, tagSchema.safeParse(tag).data])),
    everySeconds: secondsOf(interval.parse(requests.time_between_check)),
  };
  return watches.map((given, position) => {
    const place = `Watch ${position + 1}`;
    const { data: watch } = watchSchema.safeParse(given);
    if (!watch) return { place, subject: '', reason: 'It is damaged, or has no address.' };
    const reason = whyUnfit(watch);
    return reason ? { place, subject: watch.title ?? '', reason } : watchOf(watch, place, shared);
  });
}

/** url-watches.json, one watch.json, or the API's list of watches. Undefined for any other JSON. */
export function readChangedetectionJson(json: object): Entry[] | undefined {
  if ('watching' in json) return entriesOf(Object.values(members.parse(json.watching)), json);
  const watches = 'url' in json ? [json] : Object.values(json);
  return watches.some((watch) => watchSchema.safeParse(watch).success) ? entriesOf(watches, {}) : undefined;
}

/** The JSON files of a backup or a data folder, by path. One that is damaged is undefined. */
export function readChangedetectionFiles(files: Map<string, unknown>): Entry[] {
  const paths = [...files.keys()].toSorted();
  const named = (name: string): string[] => paths.filter((path) => `/${path}`.endsWith(`/${name}.json`));
  const withRestock = (path: string): object => {
    const { restock_diff: settings } = members.parse(
      files.get(path.replace(/\w+\.json$/, 'restock_diff.json')),
    );
    return {
      ...members.parse(files.get(path)),
      ...(settings ? { processor_config_restock_diff: settings } : {}),
    };
  };
  const [index, oldIndex] = ['changedetection', 'url-watches'].map((name) => files.get(named(name)[0] ?? ''));
  // A backup made after the change of layout may still hold the old file, which is out of date.
  if (named('watch').length > 0) {
    const tags = named('tag').map((path): [string, unknown] => [
      path.split('/').at(-2) ?? '',
      withRestock(path),
    ]);
    return entriesOf(named('watch').map(withRestock), index ?? oldIndex, tags);
  }
  if (index ?? oldIndex)
    return entriesOf(
      Object.values(members.parse(members.parse(index ?? oldIndex).watching)),
      index ?? oldIndex,
    );
  throw new TidemarkError(
    'failed',
    'This is no backup of changedetection.io: it has no watch.json and no sound url-watches.json.',
  );
}
