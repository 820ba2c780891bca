import { z } from 'zod';
import type { FieldHint } from '../../reader/hints/hints.ts';
import { quoted } from '../../text/phrases.ts';
import { type Fields, members, notCarried } from '../watches/fields.ts';
import { type WatchEntry, LEARNED_INSTEAD } from '../watches/watch.ts';
import { historyOf } from './history.ts';
import {
  flag,
  interval,
  leftOf,
  notesOnNotifications,
  positive,
  type SharedSettings,
  text,
  texts,
} from './settings.ts';

const FOREIGN_FILTER = /^(?:\/|xpath1?:|jq:|jqraw:)/;
const BROWSER = /^(?:html_(?:webdriver|playwright|puppeteer)|extra_browser_)/;
const NEWER_SETTINGS = 'processor_config_restock_diff';
const MUTED = 'It was muted, so it gets no rules.';

const backend = text.refine((name) => /^(?:system|html_requests)$/.test(name) || BROWSER.test(name));
/** A form that was saved with no steps has these. */
const noSteps = z.object({ operation: z.enum(['Goto site', 'Choose one', '']).nullish() }).array();

/** Where a watch stands in its file. */
interface WatchContext extends SharedSettings {
  place: string;
  folder: string;
  routine: Set<string>;
}

function isJinja(value: unknown): boolean {
  const closes = (opening: string, closing: string): boolean =>
    typeof value === 'string' &&
    value.includes(opening) &&
    value.lastIndexOf(closing) > value.indexOf(opening);
  return closes('{{', '}}') || closes('{%', '%}');
}

/** The filters of its tags count as its own. */
function filterOf(watch: Fields, tags: Fields[], notes: string[]): FieldHint | undefined {
  const given = [watch, ...tags].flatMap((each) =>
    [...(each.take('include_filters', texts) ?? []), each.take('css_filter', text) ?? []].flat(),
  );
  const filters = [...new Set(given)];
  const [first] = filters;
  if (first === undefined) return undefined;
  if (filters.length > 1 || FOREIGN_FILTER.test(first)) {
    notes.push(`Tidemark has no filter like ${quoted(filters.join(' and '))}, ${LEARNED_INSTEAD}.`);
    return undefined;
  }
  if (!first.startsWith('json:')) return { by: 'css', selector: first };
  return { by: 'jsonpath', path: first.slice('json:'.length).replace(/^(?!\$)/, () => '$.') };
}

function priceRulesOf(watch: Fields, tags: Fields[], notes: string[]): object[] {
  const holder = tags.find((tag) => tag.take('overrides_watch', flag)) ?? watch;
  const settings = holder.open(holder.has(NEWER_SETTINGS) ? NEWER_SETTINGS : 'restock_settings');
  const follows = settings.take('follow_price_changes', flag) ?? true;
  const [below, above, percent] = ['min', 'max', 'threshold_percent'].map((name) =>
    settings.take(`price_change_${name}`, positive),
  );
  const stock = settings.take('in_stock_processing', z.enum(['in_stock_only', 'all_changes', 'off']));
  if (above) notes.push(`Tidemark has no rule for a price above ${above}, so it tells of every change.`);
  else if (percent) notes.push(`Tidemark tells of a fall by ${percent}%, and not of such a rise.`);
  if (stock === 'all_changes')
    notes.push('Tidemark tells when it is back in stock, and not when it sells out.');
  return [
    below && { type: 'below', amount: String(below) },
    percent && { type: 'drop', percent },
    (above || (follows && !below && !percent)) && { type: 'price_changed' },
    stock !== 'off' && { type: 'back_in_stock' },
  ].filter((rule) => typeof rule === 'object');
}

/** Later ones win, as they do there. */
function headersOf(
  watch: Fields,
  titles: string[],
  { files, folder, headers }: WatchContext,
  notes: string[],
): object {
  const ofTags = titles.map((title) =>
    files.headers(`headers-${title.replace(/[^\p{L}\d]/gu, '').toLowerCase()}.txt`),
  );
  const all = [
    watch.take('headers', members.unwrap()) ?? {},
    headers,
    files.headers('headers.txt', folder),
    ...ofTags,
  ];
  const byName = new Map(
    all.flatMap((each) => Object.entries(each)).map((header) => [header[0].toLowerCase(), header]),
  );
  return Object.fromEntries(
    byName.values().filter(([name, value]) => {
      if (isJinja(value)) notes.push(`Its header ${quoted(name)} is a Jinja template, and is not sent.`);
      return !isJinja(value);
    }),
  );
}

function isRendered(watch: Fields, { application }: SharedSettings): boolean {
  const [own = 'system', usual = ''] = [watch, application].map((each) =>
    each.take('fetch_backend', backend),
  );
  return BROWSER.test(own === 'system' ? usual : own);
}

export function entryOf(watch: Fields, setting: WatchContext): WatchEntry {
  const { place, files, folder } = setting;
  const ids = watch.take('tags', texts) ?? [];
  const tags = ids.flatMap((id) => setting.tags.get(id) ?? []);
  const titles = [
    ...tags.flatMap((tag) => tag.take('title', text) ?? []),
    ...(watch.take('tag', text)?.split(',') ?? []),
  ];
  const [url, title] = [watch.take('url', z.string()), watch.take('title', text)];
  const method = watch.take('method', text.toUpperCase()) ?? 'GET';
  const body = method === 'POST' ? (watch.take('body', z.string()) ?? '') : undefined;
  const skip = (reason: string): WatchEntry => ({ place, subject: title ?? '', reason, tags: titles });
  if (url === undefined) return skip('It is damaged, or has no address.');
  if (isJinja(url) || isJinja(body))
    return skip(
      `Its ${isJinja(url) ? 'address' : 'body'} is a Jinja template, which Tidemark does not fill in.`,
    );
  if (!/^(?:GET|POST)$/.test(method)) return skip(`Tidemark sends GET and POST, and not ${quoted(method)}.`);

  const isRestock = watch.take('processor', z.enum(['restock_diff', 'text_json_diff'])) === 'restock_diff';
  const isMuted = watch.take('notification_muted', flag) === true || setting.isMuted;
  const { history, notes } = historyOf(files, folder, watch.open('restock').take('currency', text));
  if (isMuted) notes.push(MUTED);
  if (tags.length < ids.length) notes.push('Not carried over: tags whose names are not in this file.');
  watch.take('browser_steps', noSteps);
  watch.take('proxy', z.literal('no-proxy'));
  const ownSeconds = watch.take('time_between_check', interval);
  const label = watch.take('page_title', text);
  const entry = {
    place,
    label,
    source: {
      url: url.replace(/^source:/, ''),
      title,
      kind: isRestock ? 'price' : undefined,
      everySeconds:
        (watch.take('time_between_check_use_default', flag) ? undefined : ownSeconds) ?? setting.everySeconds,
      rendered: isRendered(watch, setting) || undefined,
      // It asked for no language, and a shop's prices may depend on that.
      language: '',
      request: { headers: headersOf(watch, titles, setting, notes), body },
    },
    filter: isRestock ? undefined : filterOf(watch, tags, notes),
    tags: titles,
    priceRules: isRestock && !isMuted ? priceRulesOf(watch, tags, notes) : [],
    tellsOfChanges: !isRestock && !isMuted,
    paused: watch.take('paused', flag) === true || setting.isPaused,
    history,
    // A bare number that a filter selected may be anything.
    products: history.some(({ currencyMark }) => isRestock || currencyMark)
      ? [title ?? label ?? '']
      : undefined,
  };
  return {
    ...entry,
    notes: [...notes, ...notesOnNotifications(watch), ...notCarried(leftOf(watch, setting.routine))],
  };
}
