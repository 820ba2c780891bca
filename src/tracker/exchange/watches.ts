import { createHash } from 'node:crypto';
import { TidemarkError } from '../../error.ts';
import { type Entry, isSkipped, LEARNED_INSTEAD, tagsOf, type Watch } from '../../exchange/watches/watch.ts';
import { quoted } from '../../extract/text/phrases.ts';
import { clip } from '../../extract/text/tidy.ts';
import { add, addAll, type AddResult, assignmentOf, twinOf } from '../add.ts';
import { addRule, type RuleInput } from '../alerts/rules.ts';
import { missOf } from '../attempt.ts';
import type { Context } from '../context.ts';
import { tagProducts } from '../products/bulk.ts';
import { requestSettings } from '../request-settings.ts';
import { type SourceInput, sourceInput, validated } from '../source-input.ts';
import { withFilter } from './filter.ts';
import { type ReportRow, skippedRow } from './report.ts';

const MOST_WATCHES = 10_000;
const PAGES_AT_ONCE = 32;
const SHORTEST_INTERVAL = 60;
const LONGEST_TAG = 100;
const SUBJECT_LENGTH = 200;

/** A watch that is still to be added. Each step writes what comes of it into its row. */
interface Task {
  watch: Watch;
  input: SourceInput;
  /** The setting that remembers its source, as a filter may end as one of several kinds of source. */
  memory: string;
  row: ReportRow;
}

function skip(row: ReportRow, reason: string): void {
  row.outcome = 'skipped';
  row.notes.push(reason);
}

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
  return validated(sourceInput, {
    ...source,
    everySeconds: isTooOften ? SHORTEST_INTERVAL : everySeconds,
    request: { body: request?.body, headers: headers.length > 0 ? Object.fromEntries(headers) : undefined },
  });
}

/** Settles all that needs no page. `seen` holds the place of each watch so far. */
function plan(context: Context, watch: Watch, row: ReportRow, seen: Map<string, string>): Task | undefined {
  const { store } = context;
  const input = inputOf(watch, row.notes);
  const assignment = assignmentOf(input);
  const identity = [assignment.url, input.kind, input.hints, input.guide, input.request?.body, watch.filter];
  const memory = `imported:${createHash('sha256').update(JSON.stringify(identity)).digest('hex')}`;
  const earlier = seen.get(memory);
  if (earlier) throw new TidemarkError('invalid', `It repeats ${earlier.toLowerCase()}.`);
  seen.set(memory, watch.place);
  const twin = watch.filter
    ? store.sources.find(store.settings.get<number>(memory) ?? 0)
    : twinOf(context, assignment);
  if (!twin) return { watch, input, memory, row };
  Object.assign(row, { outcome: 'known', notes: [], sourceId: twin.id });
  return undefined;
}

async function addByRecipe(context: Context, { watch, input, row }: Task): Promise<AddResult> {
  const result = await add(context, input, watch.recipe);
  if (result.id !== null) return result;
  const learned = await add(context, input);
  if (learned.id !== null) row.notes.push(`Its recipe does not read the page, ${LEARNED_INSTEAD}.`);
  return learned;
}

async function applyFilter(context: Context, task: Task): Promise<void> {
  if (!task.watch.filter) return;
  try {
    const { input, note } = await withFilter(context, task.input, task.watch.filter);
    task.input = input;
    if (note) task.row.notes.push(note);
  } catch (error) {
    skip(task.row, missOf(error).reason);
  }
}

/** Gives a new source its rules, tags and pause. */
function furnish(context: Context, { watch, row }: Task, sourceId: number): void {
  const { store } = context;
  const source = store.sources.get(sourceId);
  const hasRows = source.kind === 'table' || source.kind === 'value';
  const onChange = hasRows && watch.tellsOfChanges ? [{ type: 'value_changed' }] : [];
  for (const condition of [...(watch.priceRules ?? []), ...onChange]) {
    try {
      addRule(context, { sourceId, condition } as RuleInput);
    } catch (error) {
      row.notes.push(`A rule was not made. ${missOf(error).reason}`);
    }
  }
  const tags = tagsOf(watch).map((tag) => clip(tag, LONGEST_TAG));
  const productIds = store.offers.productIdsOf(sourceId);
  if (productIds.length > 0) for (const tag of tags) tagProducts(context, productIds, tag);
  else if (tags.length > 0) row.notes.push(`Only products have tags, and this is a ${source.kind}.`);
  if (watch.paused) store.sources.update({ ...source, paused: true });
}

function finish(context: Context, task: Task, result: AddResult): void {
  const { watch, row, memory } = task;
  if (result.id === null) return skip(row, result.reason!);
  row.sourceId = result.id;
  if (watch.filter) context.store.settings.set(memory, result.id);
  if (result.alreadyTracked) row.outcome = 'known';
  else furnish(context, task, result.id);
}

async function addBatch(context: Context, batch: Task[]): Promise<void> {
  await Promise.all(batch.map((task) => applyFilter(context, task)));
  const tasks = batch.filter(({ row }) => row.outcome === 'added');
  const results = tasks.some(({ watch }) => watch.recipe)
    ? await Array.fromAsync(tasks, (task) => addByRecipe(context, task))
    : await addAll(
        context,
        tasks.map(({ input }) => input),
      );
  context.store.transaction(() => tasks.forEach((task, index) => finish(context, task, results[index]!)));
}

/** Tracks each page that is not tracked yet, and gives a row for each entry. A preview fetches nothing. */
export async function importWatches(
  context: Context,
  entries: Entry[],
  dryRun: boolean,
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
      return skippedRow({ place, subject, reason: missOf(error).reason });
    }
  });
  while (!dryRun && tasks.length > 0 && !context.closed)
    await addBatch(context, tasks.splice(0, PAGES_AT_ONCE));
  return rows;
}
