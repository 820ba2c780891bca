// urlwatch's urls.yaml holds one job in each YAML document.
import { type Document, LineCounter, parseAllDocuments } from 'yaml';
import { z } from 'zod';
import type { FieldHint } from '../../reader/hints/hints.ts';
import { type Entry, LEARNED_INSTEAD } from './watch.ts';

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

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const fields = z.record(z.string(), scalar);
const jobSchema = z
  .object({
    name: scalar,
    url: z.string(),
    navigate: z.string(),
    command: z.unknown(),
    enabled: z.boolean(),
    tags: z.union([scalar.array(), scalar.transform((tag) => [tag])]),
    filter: z.union([z.string(), z.union([z.string(), z.record(z.string(), z.unknown())]).array()]),
    method: z.string(),
    data: z.union([z.string(), fields.transform((form) => new URLSearchParams(form).toString())]),
    headers: fields,
    cookies: fields,
    useragent: z.string(),
  })
  .partial();

type Job = z.infer<typeof jobSchema>;
type Filter = [name: string, argument: unknown];

/** Old files give all filters in one text: "css:.price,html2text". */
function filtersOf({ filter = [] }: Job): Filter[] {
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

function filterOf(job: Job): { filter?: FieldHint; notes?: string[] } {
  const filters = filtersOf(job).filter(([name]) => !TIDYING_FILTERS.has(name));
  const filter = filters[0] && hintOf(filters[0]);
  const lacking = filters.slice(filter ? 1 : 0).map(([name]) => name);
  if (lacking.length === 0) return { filter };
  const outcome = filter ? 'so only its first selector is used' : LEARNED_INSTEAD;
  return { filter, notes: [`Tidemark has no filter like its ${lacking.join(' and ')}, ${outcome}.`] };
}

function requestOf({ headers, cookies = {}, useragent, method, data }: Job): {
  headers: object;
  body?: string;
} {
  const cookie = Object.entries(cookies)
    .map(([name, value]) => `${name}=${value}`)
    .join('; ');
  const isPost = method === undefined ? data !== undefined : method.toUpperCase() === 'POST';
  return {
    headers: { ...headers, ...(cookie && { Cookie: cookie }), ...(useragent && { 'User-Agent': useragent }) },
    body: isPost ? (data ?? '') : undefined,
  };
}

function entryOf(given: unknown, place: string): Entry {
  const filled = Object.entries(Object(given) as object).filter(([, value]) => value !== null);
  const { data: job, error } = jobSchema.safeParse(Object.fromEntries(filled));
  const skip = (reason: string): Entry => ({ place, subject: job?.name ?? '', reason });
  if (!job) return skip(`Its “${String(error.issues[0]!.path[0])}” is not as urlwatch writes it.`);
  if (job.command !== undefined) return skip('It is a shell job, which Tidemark never runs.');
  const url = job.url ?? job.navigate;
  if (url === undefined) return skip('It has no address.');
  if (!/^(?:GET|POST)$/i.test(job.method ?? 'GET')) return skip('Tidemark sends only GET and POST.');
  return {
    place,
    source: { url, title: job.name, rendered: job.url === undefined || undefined, request: requestOf(job) },
    ...filterOf(job),
    tags: job.tags,
    tellsOfChanges: true,
    paused: job.enabled === false,
  };
}

function entriesOf(document: Document.Parsed, lines: LineCounter): Entry[] {
  const [fault] = document.errors;
  const place = `Line ${lines.linePos(fault?.pos[0] ?? document.contents?.range[0] ?? 0).line}`;
  try {
    if (fault) throw fault;
    const job: unknown = document.toJS();
    return job === null ? [] : [entryOf(job, place)];
  } catch (error) {
    return [{ place, subject: '', reason: `It is not valid YAML: ${(error as Error).message}.` }];
  }
}

export function readUrlwatch(text: string): Entry[] {
  const lineCounter = new LineCounter();
  // urlwatch reads YAML 1.1, in which "no" is false. Pretty errors would quote lines that may hold secrets.
  const options = {
    version: '1.1',
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: 'error',
  } as const;
  return [...parseAllDocuments(text, options)].flatMap((document) => entriesOf(document, lineCounter));
}
