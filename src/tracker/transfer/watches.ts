import { createHash } from 'node:crypto';
import { TidemarkError } from '../../error.ts';
import { KEY_MARK, maskKeys, withoutMarks } from '../../fetch/address-keys.ts';
import { type Entry, isSkipped, type Watch } from '../../transfer/watches/watch.ts';
import type { Source } from '../../store/sources.ts';
import { quoted } from '../../text/phrases.ts';
import { clip } from '../../text/tidy.ts';
import { checkRequestOf } from '../sources/preview.ts';
import { twinOf } from '../sources/same-page.ts';
import { failureOf } from '../checks/attempt.ts';
import type { Context } from '../runtime/context.ts';
import type { Progress } from '../runtime/progress.ts';
import { requestSettings } from '../sources/request-settings.ts';
import { type SourceInput, sourceInput } from '../sources/input.ts';
import { validated } from '../../validated.ts';
import { addTasks, type Task } from './adding.ts';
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

/** Leaves out the headers and the interval that Tidemark would refuse, rather than the whole watch. */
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
  return validated(sourceInput, {
    ...source,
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

/** Settles all that needs no page. `seen` holds the place of each watch so far. */
function plan(context: Context, watch: Watch, row: ReportRow, seen: Map<string, string>): Task | undefined {
  const { store } = context;
  const input = inputOf(watch, row.notes);
  const checkRequest = checkRequestOf(input);
  const identity = [
    checkRequest.url,
    input.kind,
    input.hints,
    input.guide,
    input.request?.body,
    watch.filter,
  ];
  const memory = `imported:${createHash('sha256').update(JSON.stringify(identity)).digest('hex')}`;
  const earlier = seen.get(memory);
  if (earlier) throw new TidemarkError('invalid', `It repeats ${earlier.toLowerCase()}.`);
  seen.set(memory, watch.place);
  const twin = watch.filter
    ? store.sources.find(store.settings.get<number>(memory) ?? 0)
    : (context.store.sources.find(twinOf(context.store, checkRequest)?.id ?? 0) ??
      exportedAs(context, watch.source.url));
  if (!twin) return { watch, input, memory, row };
  Object.assign(row, { outcome: 'known', notes: [], sourceId: twin.id });
  return undefined;
}

/** Tracks each page that is not tracked yet, and gives a row for each entry. A preview fetches nothing. */
export async function importWatches(
  context: Context,
  entries: Entry[],
  dryRun: boolean,
  progress: Progress,
): Promise<ReportRow[]> {
  if (entries.length > MOST_WATCHES) {
    throw new TidemarkError('limit', `The file has more than the limit of ${MOST_WATCHES} addresses.`);
  }
  const tasks: Task[] = [];
  const seen = new Map<string, string>();
  const rows = entries.map((entry): ReportRow => {
    if (isSkipped(entry)) return skippedRow(entry);
    const [place, subject] = [entry.place, subjectOf(entry)];
    const row: ReportRow = { place, subject, outcome: 'added', notes: [...(entry.notes ?? [])] };
    try {
      const task = plan(context, entry, row, seen);
      if (task) tasks.push(task);
      return row;
    } catch (error) {
      return skippedRow({ place, subject, reason: failureOf(error).reason });
    }
  });
  if (!dryRun) await addTasks(context, tasks, progress);
  return rows;
}
