import { createHash } from 'node:crypto';
import { TidemarkError } from '../../error.ts';
import { KEY_MARK, maskKeys, withoutMarks } from '../../fetch/address-keys.ts';
import { isDeepStrictEqual } from 'node:util';
import { encodingInput } from '../../store/source-options.ts';
import { notCarried } from '../../transfer/watches/fields.ts';
import { type WatchEntry, isSkipped, tagsOf, type Watch } from '../../transfer/watches/watch.ts';
import type { Source } from '../../store/sources.ts';
import { quoted } from '../../text/phrases.ts';
import { clip } from '../../text/tidy.ts';
import { failureOf } from '../checks/outcome.ts';
import { checkRequestOf } from '../sources/check-request.ts';
import { twinOf } from '../sources/same-page.ts';
import type { Context } from '../runtime/context.ts';
import { openRequestOf, requestSettings } from '../../store/request-settings.ts';
import { type SourceInput, sourceInput } from '../sources/input.ts';
import { validated } from '../../validated.ts';
import { soleAmount } from '../../values/money.ts';
import { addTasks, type Task } from './adding.ts';
import { addWatchExtras } from './extras.ts';
import { type Importing, LOCAL_REFUSED } from './importing.ts';
import { type ReportRow, skippedRow } from './report.ts';

const MOST_WATCHES = 10_000;
const SHORTEST_INTERVAL = 60;
const SUBJECT_LENGTH = 200;
const KEY_LEFT_OUT = `A key was left out of the export, and the page may differ without it; if you have one, put it in the place of ${KEY_MARK}.`;

function subjectOf({ label, source: { title, url } }: Watch): string {
  const address = clip(url.replace(/^([^/]*\/\/)[^/]*@/, '$1'), SUBJECT_LENGTH);
  const name = title ?? label;
  return name && name !== url ? `${clip(name, SUBJECT_LENGTH)} (${address})` : address;
}

/** Leaves out the headers, the encoding and the interval that Tidemark would refuse, rather than the whole watch. */
function inputOf({ source }: Watch, notes: string[]): SourceInput {
  const { request, everySeconds } = source;
  const headers = Object.entries(request?.headers ?? {}).filter(([name, value]) => {
    const isSound = requestSettings.safeParse({ headers: { [name]: value } }).success;
    if (!isSound) notes.push(`Its header ${quoted(name)} cannot be sent.`);
    return isSound;
  });
  const isTooOften = typeof everySeconds === 'number' && everySeconds < SHORTEST_INTERVAL;
  if (isTooOften) notes.push('It is checked once a minute, which is the most.');
  if (JSON.stringify([source.url, source.guide]).includes(KEY_MARK)) notes.push(KEY_LEFT_OUT);
  const isEncodingKnown = encodingInput.optional().safeParse(source.encoding).success;
  const unknown = Object.keys(source).filter((key) => !Object.hasOwn(sourceInput.shape, key));
  notes.push(...notCarried(isEncodingKnown ? unknown : ['encoding', ...unknown]));
  return validated(sourceInput, {
    ...source,
    encoding: isEncodingKnown ? source.encoding : undefined,
    publicOnly: true,
    url: withoutMarks(source.url),
    everySeconds: isTooOften ? SHORTEST_INTERVAL : everySeconds,
    request: { body: request?.body, headers: headers.length > 0 ? Object.fromEntries(headers) : undefined },
  });
}

/** The user's own source, whose key the export left out. */
function exportedAs({ store }: Context, address: string): Source | undefined {
  return address.includes(KEY_MARK)
    ? store.sources.all().find(({ url }) => maskKeys(url) === address)
    : undefined;
}

/** The source that tracks a watch's page already. */
function twinFor(context: Context, { watch, input, memory }: Task): Source | undefined {
  const { store } = context;
  if (watch.filter) return store.sources.find(store.settings.get<number>(memory) ?? 0);
  const at = (url: string): Source | undefined =>
    store.sources.find(twinOf(store, checkRequestOf({ ...input, url }))?.id ?? 0);
  return (
    at(input.url) ??
    (watch.longerUrl ? at(watch.longerUrl) : undefined) ??
    exportedAs(context, watch.source.url)
  );
}

/** Settles all that needs neither a page nor the store. `tasks` holds those so far, by their memory. */
function plan(watch: Watch, row: ReportRow, tasks: Map<string, Task>): void {
  const input = inputOf(watch, row.notes);
  const identity = [
    checkRequestOf(input).url,
    input.kind,
    input.hints,
    input.guide,
    input.request?.body,
    watch.filter,
  ];
  const memory = `imported:${createHash('sha256').update(JSON.stringify(identity)).digest('hex')}`;
  const priceRules = (watch.priceRules ?? []).filter((rule) => {
    const typed = 'amount' in rule ? String(rule.amount) : '0';
    if (!soleAmount(typed))
      row.notes.push(`Its target ${quoted(typed)} is not an amount, and is not carried over.`);
    return soleAmount(typed);
  });
  const first = tasks.get(memory)?.watch;
  if (!first)
    return void tasks.set(memory, {
      watch: { ...watch, priceRules, tags: [...(watch.tags ?? [])] },
      input,
      memory,
      row,
    });
  first.tags!.push(...(watch.tags ?? []));
  first.priceRules!.push(...priceRules);
  const hasWishes = priceRules.length > 0 || tagsOf(watch).length > 0;
  throw new TidemarkError(
    'invalid',
    `It repeats ${first.place.toLowerCase()}${hasWishes ? ', which gets its tags and rules' : ''}.`,
  );
}

/** What a file says of a source that is here, and says otherwise than the user has. */
function differences({ store }: Context, twin: Source, { watch, input }: Task): string[] {
  const { url: _, request, publicOnly: __, language: ___, ...given } = input;
  const own: Record<string, unknown> = { ...twin, ...twin.options, ...openRequestOf(store, twin.id) };
  return Object.entries({ ...given, ...request, paused: watch.paused || undefined }).flatMap(
    ([name, value]) =>
      value === undefined || isDeepStrictEqual(value, own[name])
        ? []
        : name.replace('everySeconds', 'interval').replace('title', 'name'),
  );
}

function addExtrasToKnown(context: Context, known: [Task, Source][], dryRun: boolean): void {
  const work = (): void => {
    for (const [task, twin] of known) {
      const { watch, row } = task;
      Object.assign(row, { outcome: 'known', sourceId: twin.id });
      row.notes = row.notes.filter(
        (note) => note !== KEY_LEFT_OUT && !(watch.longerUrl && /%20|\+/.test(twin.url)),
      );
      row.notes.push(...notCarried(differences(context, twin, task), 'to a page that is tracked already'));
      addWatchExtras(context, watch, row, twin.id);
    }
  };
  if (dryRun) context.store.dryRun(work);
  else context.store.transaction(work);
}

/** Leaves out the pages on the local network, unless the user has allowed them. The others can never lead there. */
async function admit(importing: Importing, tasks: Task[]): Promise<Task[]> {
  const local = await importing.findLocal(tasks.map(({ input }) => input.url));
  return tasks.filter(({ input, row }) => {
    if (!local.has(input.url)) return true;
    if (!importing.choices.allowLocal) {
      Object.assign(row, { outcome: 'skipped', notes: [LOCAL_REFUSED] });
      return false;
    }
    input.publicOnly = undefined;
    return true;
  });
}

/** Tracks each page that is not tracked yet, and gives a row for each entry. A preview fetches nothing. */
export async function importWatches(
  context: Context,
  entries: WatchEntry[],
  importing: Importing,
): Promise<ReportRow[]> {
  if (entries.length > MOST_WATCHES) {
    throw new TidemarkError('limit', `The file has more than the limit of ${MOST_WATCHES} addresses.`);
  }
  const planned = new Map<string, Task>();
  const rows = entries.map((entry): ReportRow => {
    if (isSkipped(entry)) return skippedRow(entry);
    const [place, subject] = [entry.place, subjectOf(entry)];
    const row: ReportRow = { place, subject, outcome: 'added', notes: [...(entry.notes ?? [])] };
    try {
      plan(entry, row, planned);
      return row;
    } catch (error) {
      return skippedRow({ place, subject, reason: failureOf(error).reason });
    }
  });
  const twins = [...planned.values()].map((task) => [task, twinFor(context, task)] as const);
  const tasks = await admit(
    importing,
    twins.flatMap(([task, twin]) => (twin ? [] : task)),
  );
  addExtrasToKnown(
    context,
    twins.flatMap(([task, twin]): [Task, Source][] => (twin ? [[task, twin]] : [])),
    importing.dryRun,
  );
  if (!importing.dryRun) await addTasks(context, tasks, importing.progress);
  return rows;
}
