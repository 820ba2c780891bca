import { LEARNED_INSTEAD, type Watch } from '../../transfer/watches/watch.ts';
import { failureOf } from '../checks/outcome.ts';
import type { AddResult } from '../sources/add-result.ts';
import { PAGES_AT_ONCE } from '../sources/add.ts';
import { checkRequestOf } from '../sources/check-request.ts';
import { prepare, type Prepared, stepsOf } from '../sources/prepare.ts';
import { runSteps, type Steps } from '../runtime/steps.ts';
import type { Context } from '../runtime/context.ts';
import type { Progress } from '../runtime/progress.ts';
import { type SourceInput, sourceInput } from '../sources/input.ts';
import { validated } from '../../validated.ts';
import { addDiscontinued, isGone, KEPT_PAUSED } from './discontinued.ts';
import { withFilter } from './filter.ts';
import { addWatchExtras } from './extras.ts';
import type { ReportRow } from './report.ts';

const NOT_REACHED = 'The import was stopped before this page. Import the file again to add it.';

/** A watch that is still to be added. Each step writes what comes of it into its row. */
export interface Task {
  watch: Watch;
  input: SourceInput;
  /** The setting that remembers its source, as a filter may end as one of several kinds of source. */
  memory: string;
  row: ReportRow;
  /** Whether its page is gone, and it is to be kept for its history. */
  isDiscontinued?: boolean;
}

function skip(row: ReportRow, reason: string): void {
  row.outcome = 'skipped';
  row.notes.push(reason);
}

function isRefused(prepared: Prepared): prepared is { result: AddResult & { id: null } } {
  return 'result' in prepared && prepared.result.id === null;
}

async function applyFilter(context: Context, task: Task): Promise<void> {
  if (!task.watch.filter) return;
  try {
    const { input, note } = await withFilter(context, task.input, task.watch.filter);
    task.input = input;
    if (note) task.row.notes.push(note);
  } catch (error) {
    const failure = failureOf(error);
    if (!task.watch.products || !(await isGone(context, failure))) skip(task.row, failure.reason);
  }
}

function* finish(context: Context, task: Task, prepared: Prepared): Steps {
  const { store } = context;
  const result: AddResult = yield* stepsOf(prepared);
  const { watch, input, row, memory, isDiscontinued } = task;
  const id = isDiscontinued ? addDiscontinued(context, input, watch.products!, result.reason!) : result.id;
  if (id === null) return skip(row, result.reason!);
  row.sourceId = id;
  if (isDiscontinued) row.notes.push(result.reason!, KEPT_PAUSED);
  if (result.status === 'held') row.notes.push(result.reason!);
  if (watch.filter) store.settings.set(memory, id);
  if (result.id !== null && result.alreadyTracked) row.outcome = 'known';
  else if (watch.paused) store.sources.update({ ...store.sources.get(id), paused: true });
  addWatchExtras(context, watch, row, id);
}

async function fetchFor(context: Context, task: Task): Promise<Prepared | undefined> {
  await applyFilter(context, task);
  const { watch, row } = task;
  if (row.outcome !== 'added') return undefined;
  const input = validated(sourceInput, task.input);
  const prepared = await prepare(context, input, watch.recipe);
  if (!isRefused(prepared)) return prepared;
  if (watch.products) task.isDiscontinued = await isGone(context, prepared.result);
  if (!watch.recipe && !watch.longerUrl) return prepared;
  const second = await prepare(context, { ...input, url: watch.longerUrl ?? input.url });
  if (isRefused(second)) return watch.recipe ? second : prepared;
  if (watch.recipe) row.notes.push(`The page cannot be read as the file says, ${LEARNED_INSTEAD}.`);
  else
    row.notes = [
      `The words after its address are part of it: ${watch.longerUrl!.replace(/\/\/[^/]*@/, '//')}`,
    ];
  return second;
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
