// urlwatch's urls.yaml holds one job in each YAML document.
import { type Document, LineCounter, parseAllDocuments } from 'yaml';
import { z } from 'zod';
import type { FieldHint } from '../../reader/hints/hints.ts';
import { Fields, notCarried } from './fields.ts';
import { type WatchEntry, LEARNED_INSTEAD, type WatchFile } from './watch.ts';

/** These only tidy what is compared. */
const TIDYING_FILTERS = new Set([
  'html2text',
  'strip',
  'striplines',
  'beautify',
  'format-json',
  'pretty-xml',
]);
const SELECTORS = new Map<string, (argument: string) => string>([
  ['css', (selector) => selector],
  ['element-by-tag', (tag) => tag],
  ['element-by-id', (id) => `[id=${JSON.stringify(id)}]`],
  ['element-by-class', (name) => `[class=${JSON.stringify(name)}]`],
]);

const ELSEWHERE =
  'urlwatch keeps its reporters, job defaults and history in other files, and its schedule in cron, so none of them is carried over.';
const CERTIFICATES = 'Its “ssl_no_verify” is not carried over, as Tidemark always checks certificates.';

/** As Python writes it. */
const scalar = z.union([
  z.string(),
  z.number().transform(String),
  z.boolean().transform((is) => (is ? 'True' : 'False')),
  z.date().transform((date) => date.toISOString().replace(/T00:00:00\.000Z$/, '')),
]);
const value = scalar.nullable();
/** A header or a cookie that is null is not sent. */
const named = z
  .record(z.string(), value)
  .transform((all) => Object.fromEntries(Object.entries(all).filter(([, each]) => each !== null)));
/** A list of values repeats its field. */
const values = z.union([value, value.array()]);
const form = z
  .union([
    z.record(z.string(), values).transform((all) => Object.entries(all)),
    z.tuple([scalar, values]).array(),
  ])
  .transform((fields) =>
    fields.flatMap(([name, given]) =>
      [given].flat().flatMap((each): [string, string][] => (each === null ? [] : [[name, each]])),
    ),
  )
  .transform((fields) => new URLSearchParams(fields).toString());
const filterSteps = z.union([z.string(), z.union([z.string(), z.record(z.string(), z.unknown())]).array()]);
/** Without any of these, the request might give another page. */
const REQUEST_KEYS = ['url', 'navigate', 'method', 'data', 'headers', 'cookies'];

type Filter = [name: string, argument: unknown];

/** Old files give all filters in one text: "css:.price,html2text". */
function filtersOf(job: Fields): Filter[] {
  const filter = job.take('filter', filterSteps) ?? [];
  return (typeof filter === 'string' ? filter.split(',') : filter).flatMap((step): Filter[] => {
    if (typeof step !== 'string') return Object.entries(step);
    const [name = '', ...argument] = step.split(':');
    return [[name.trim(), argument.join(':')]];
  });
}

function hintOf([name, argument]: Filter): FieldHint | undefined {
  const plain = z.union([
    z.string(),
    z.strictObject({ selector: z.string(), method: z.unknown().optional() }),
  ]);
  const { data } = plain.safeParse(argument);
  const selector = data && SELECTORS.get(name)?.(typeof data === 'string' ? data : data.selector);
  return selector ? { by: 'css', selector } : undefined;
}

function filterOf(job: Fields): { filter?: FieldHint; notes?: string[] } {
  const filters = filtersOf(job).filter(([name]) => !TIDYING_FILTERS.has(name));
  const filter = filters[0] && hintOf(filters[0]);
  const lacking = filters.slice(filter ? 1 : 0).map(([name]) => name);
  if (lacking.length === 0) return { filter };
  const outcome = filter ? 'so only its first selector is used' : LEARNED_INSTEAD;
  return { filter, notes: [`Tidemark has no filter like its ${lacking.join(' and ')}, ${outcome}.`] };
}

function requestOf(job: Fields, method: string | undefined): { headers: object; body?: string } {
  const cookie = Object.entries(job.take('cookies', named) ?? {})
    .map(([name, each]) => `${name}=${each}`)
    .join('; ');
  const useragent = job.take('useragent', z.string());
  const headers = job.take('headers', named) ?? {};
  const data = job.take('data', z.union([z.string(), form]));
  const body = method === 'POST' ? (data ?? '') : data;
  // urlwatch calls every body a form, and Tidemark would call this one JSON.
  const needsType =
    /^\s*[[{]/.test(body ?? '') && !Object.keys(headers).some((name) => /^content-type$/i.test(name));
  return {
    headers: {
      ...(needsType && { 'Content-Type': 'application/x-www-form-urlencoded' }),
      ...headers,
      ...(cookie && { Cookie: cookie }),
      ...(useragent && { 'User-Agent': useragent }),
    },
    body,
  };
}

function entryOf(job: Fields, place: string): WatchEntry {
  const title = job.take('name', scalar);
  const tags = job.take('tags', z.union([scalar.array(), scalar.transform((tag) => [tag])]));
  const skip = (reason: string): WatchEntry => ({ place, subject: title ?? '', reason, tags });
  if (job.hasLeft('command')) return skip('It is a shell job, which Tidemark never runs.');
  const plainUrl = job.take('url', z.string());
  const url = plainUrl ?? job.take('navigate', z.string());
  const method = job.take('method', z.string().toUpperCase());
  const request = requestOf(job, method);
  const unread = REQUEST_KEYS.find((key) => job.hasLeft(key));
  if (unread) return skip(`Its “${unread}” is not as urlwatch writes it.`);
  if (url === undefined) return skip('It has no address.');
  if (!/^(?:GET|POST)$/.test(method ?? 'GET')) return skip('Tidemark sends only GET and POST.');
  const notes = job.take('ssl_no_verify', z.literal(true)) ? [CERTIFICATES] : [];
  if (method === 'GET' && request.body !== undefined) {
    notes.push('Its “data” is not carried over, as Tidemark sends none with GET.');
    request.body = undefined;
  }
  job.take('kind', z.enum(['url', 'browser']));
  const encoding = job.take('encoding', z.string());
  const paused = job.take('enabled', z.boolean()) === false;
  const { filter, notes: onFilter = [] } = filterOf(job);
  return {
    place,
    // urlwatch asks for no language, and a shop's prices may depend on that.
    source: { url, title, rendered: plainUrl === undefined || undefined, language: '', encoding, request },
    filter,
    tags,
    tellsOfChanges: true,
    paused,
    notes: [...onFilter, ...notes, ...notCarried(job.left())],
  };
}

function entriesOf(document: Document.Parsed, lines: LineCounter): WatchEntry[] {
  const [fault] = document.errors;
  const place = `Line ${lines.linePos(fault?.pos[0] ?? document.contents?.range[0] ?? 0).line}`;
  try {
    if (fault) throw fault;
    const job: unknown = document.toJS();
    return job === null ? [] : [entryOf(new Fields(job), place)];
  } catch (error) {
    return [{ place, subject: '', reason: `It is not valid YAML: ${(error as Error).message}.` }];
  }
}

export function readUrlwatch(text: string): WatchFile {
  const lineCounter = new LineCounter();
  // urlwatch reads YAML 1.1, in which "no" is false. Pretty errors would quote lines that may hold secrets.
  const options = {
    version: '1.1',
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: 'error',
  } as const;
  const entries = [...parseAllDocuments(text, options)].flatMap((document) =>
    entriesOf(document, lineCounter),
  );
  return { entries, notes: [ELSEWHERE] };
}
