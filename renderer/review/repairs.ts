import type { Hints } from '../../src/reader/hints/hints.ts';
import type { CheckResult } from '../../src/tracker/checks/result.ts';
import type { RepairResult } from '../../src/tracker/review/repair.ts';
import { api, OtherProductError, unwrap, withId } from '../api/client.ts';
import { QuestionError } from '../components/failure.tsx';

const routes = api.sources[':id'];

/** A change to how a source is read. With `isSameProduct`, the user has confirmed that the page shows its product. */
export type Repair = (isSameProduct: boolean) => Promise<RepairResult & { undo: () => Promise<unknown> }>;

export async function recipeIdOf(id: number): Promise<number> {
  return (await unwrap(routes.$get(withId(id)))).recipeId;
}

/** The API undoes whichever version is in use, and by now that may be another than the user means. */
export async function undoVersion(id: number, recipeId: number): Promise<CheckResult> {
  if ((await recipeIdOf(id)) !== recipeId)
    throw new Error(
      'The source has changed since then, so nothing was undone. See “How it is read” on its screen.',
    );
  return unwrap(routes['undo-repair'].$post(withId(id)));
}

function repairBy(id: number, send: (query: { sameProduct?: 'true' }) => Promise<RepairResult>): Repair {
  return async (isSameProduct) => {
    const result = await send(isSameProduct ? { sameProduct: 'true' } : {});
    const recipeId = await recipeIdOf(id);
    return { ...result, undo: () => undoVersion(id, recipeId) };
  };
}

/** The check is the one on screen, so that a later reading is not accepted unseen. */
export function repairByAccepting(id: number, checkId: number, currency?: string): Repair {
  return repairBy(id, (query) =>
    unwrap(routes.accept.$post({ ...withId(id), query: { ...query, checkId: String(checkId), currency } })),
  );
}

export function repairByPicking(id: number, fields: Hints['fields'], checkId: number): Repair {
  return repairBy(id, (query) =>
    unwrap(
      routes.teach.$post({
        ...withId(id),
        query: { ...query, checkId: String(checkId) },
        json: { fields },
      }),
    ),
  );
}

export function repairByEditing(id: number, json: string): Repair {
  return repairBy(id, (query) => unwrap(routes.recipe.$put({ ...withId(id), query, json: { json } })));
}

export function trackSeparately(id: number): Promise<CheckResult> {
  return unwrap(routes.separate.$post(withId(id)));
}

/** Makes a change. If its page shows another product, it fails with the question of what to do about that. */
export async function askIfOtherProduct(
  change: (isSameProduct: boolean) => Promise<unknown>,
  separate: () => Promise<unknown>,
): Promise<void> {
  try {
    await change(false);
  } catch (error) {
    if (!(error instanceof OtherProductError)) throw error;
    throw new QuestionError(error.message, {
      'Track it separately': separate,
      'It is the same product': () => change(true),
    });
  }
}
