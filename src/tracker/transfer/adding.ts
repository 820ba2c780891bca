import { LEARNED_INSTEAD, tagsOf, type Watch } from '../../transfer/watches/watch.ts';
import { clip } from '../../text/tidy.ts';
import { add, type AddResult, checkRequestOf, PAGES_AT_ONCE, prepare } from '../sources/add.ts';
import { addRule, type RuleInput } from '../alerts/rules.ts';
import { failureOf } from '../checks/attempt.ts';
import type { Context } from '../runtime/context.ts';
import { tagProducts } from '../products/bulk.ts';
import type { Progress } from '../runtime/progress.ts';
import { type SourceInput, sourceInput } from '../sources/input.ts';
import { validated } from '../../validated.ts';
import { withFilter } from './filter.ts';
import type { ReportRow } from './report.ts';

const LONGEST_TAG = 100;
const NOT_REACHED = 'The import was stopped before this page. Import the file again to add it.';

/** A watch that is still to be added. Each step writes what comes of it into its row. */
export interface Task {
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
    skip(task.row, failureOf(error).reason);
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
      row.notes.push(`A rule was not made. ${failureOf(error).reason}`);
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

/** Fetches a task's page, and gives the step that stores it. */
async function fetchFor(context: Context, task: Task): Promise<(() => AddResult) | undefined> {
  await applyFilter(context, task);
  if (task.row.outcome !== 'added') return undefined;
  if (!task.watch.recipe) return prepare(context, validated(sourceInput, task.input));
  const result = await addByRecipe(context, task);
  return () => result;
}

async function addBatch(context: Context, batch: Task[], progress: Progress): Promise<void> {
  const fetched = new Map<Task, (() => AddResult) | undefined>();
  // A host's pages wait here and not in the gate, so that cancelling has only one of them to finish.
  const byHost = Map.groupBy(batch, ({ input }) => new URL(checkRequestOf(input).url).host);
  const fetchInTurn = async (tasks: Task[]): Promise<void> => {
    for (const task of tasks) {
      if (progress.isCancelled || context.closed) {
        skip(task.row, NOT_REACHED);
      } else {
        fetched.set(task, await fetchFor(context, task));
        progress.advance();
      }
    }
  };
  await Promise.all(byHost.values().map(fetchInTurn));
  for (const task of batch) {
    const store = fetched.get(task);
    if (store) context.store.transaction(() => finish(context, task, store()));
  }
}

/** Adds sources in the order given, each with its rules and tags. If cancelled, it keeps what it has fetched. */
export async function addTasks(context: Context, tasks: Task[], progress: Progress): Promise<void> {
  progress.begin('pages', tasks.length);
  for (let first = 0; first < tasks.length; first += PAGES_AT_ONCE) {
    await addBatch(context, tasks.slice(first, first + PAGES_AT_ONCE), progress);
  }
}
