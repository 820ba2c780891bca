import { LEARNED_INSTEAD, tagsOf, type Watch } from '../../transfer/watches/watch.ts';
import { clip } from '../../text/tidy.ts';
import { type AddResult, PAGES_AT_ONCE, prepare, type Prepared, stepsOf } from '../sources/add.ts';
import { checkRequestOf } from '../sources/preview.ts';
import { runSteps, type Steps } from '../runtime/steps.ts';
import { addRule, type RuleInput } from '../alerts/rules.ts';
import { failureOf } from '../checks/attempt.ts';
import type { Context } from '../runtime/context.ts';
import { tagInput } from '../products/bulk.ts';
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

function isRefused(prepared: Prepared): boolean {
  return 'result' in prepared && prepared.result.id === null;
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
  if (productIds.length > 0) for (const tag of tags) store.tags.add(productIds, validated(tagInput, tag));
  else if (tags.length > 0 && source.kind === 'list')
    row.notes.push('It has no items yet, so nothing is tagged.');
  else if (tags.length > 0) row.notes.push(`Only products have tags, and this is a ${source.kind}.`);
  if (watch.paused) store.sources.update({ ...source, paused: true });
}

function* finish(context: Context, task: Task, prepared: Prepared): Steps {
  const result: AddResult = yield* stepsOf(prepared);
  const { watch, row, memory } = task;
  if (result.id === null) return skip(row, result.reason!);
  row.sourceId = result.id;
  if (result.status === 'held') row.notes.push(result.reason!);
  if (watch.filter) context.store.settings.set(memory, result.id);
  if (result.alreadyTracked) row.outcome = 'known';
  else furnish(context, task, result.id);
}

async function fetchFor(context: Context, task: Task): Promise<Prepared | undefined> {
  await applyFilter(context, task);
  if (task.row.outcome !== 'added') return undefined;
  const input = validated(sourceInput, task.input);
  const prepared = await prepare(context, input, task.watch.recipe);
  if (!task.watch.recipe || !isRefused(prepared)) return prepared;
  const learned = await prepare(context, input);
  if (!isRefused(learned))
    task.row.notes.push(`The page cannot be read as the file says, ${LEARNED_INSTEAD}.`);
  return learned;
}

async function addBatch(context: Context, batch: Task[], progress: Progress): Promise<void> {
  const fetched = new Map<Task, Prepared | undefined>();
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
    const prepared = fetched.get(task);
    if (prepared && context.closed) skip(task.row, NOT_REACHED);
    else if (prepared) await runSteps(context, finish(context, task, prepared));
  }
}

/** Adds sources in the order given, each with its rules and tags. If cancelled, it keeps what it has fetched. */
export async function addTasks(context: Context, tasks: Task[], progress: Progress): Promise<void> {
  progress.begin('pages', tasks.length);
  for (let first = 0; first < tasks.length; first += PAGES_AT_ONCE) {
    await addBatch(context, tasks.slice(first, first + PAGES_AT_ONCE), progress);
  }
}
