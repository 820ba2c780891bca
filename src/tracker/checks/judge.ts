import type { Reading } from '../../reader/reading.ts';
import { type CheckStatus, isGood } from '../../store/check-status.ts';
import type { Proposal } from '../../store/checks.ts';
import type { Store } from '../../store/store.ts';
import { counted } from '../../text/phrases.ts';
import type { Steps } from '../runtime/steps.ts';
import { isEmptyList, isSure } from './doubt.ts';
import { findJumps, type HistoryPosition } from './jumps.ts';

/** What comes of a reading. With a good status and a proposal, only some of a list's prices are held. */
export interface Judgement {
  status: CheckStatus;
  reason?: string;
  proposal?: Proposal;
  /** The offers whose prices jumped. */
  heldKeys: ReadonlySet<string>;
}

const UNSURE_REASON = 'Tidemark is unsure of what it read, so nothing is recorded until you confirm it.';

/** Adds what only the source's history can tell to a reading's own verdict. */
export function* judgeCheck(store: Store, position: HistoryPosition, reading: Reading): Steps<Judgement> {
  const { status, reason } = reading;
  const heldKeys = new Set<string>();
  if (isEmptyList(reading)) return { status: 'ok', heldKeys };
  if (!isGood(status)) return { status, reason, proposal: reading.proposal, heldKeys };
  const proposal = reading as Proposal;
  if (status === 'repaired' && store.recipes.lastWasUndone(position.sourceId)) {
    return {
      status: 'broken',
      reason: `${reason} You undid the last new layout, so this one waits for you.`,
      proposal,
      heldKeys,
    };
  }
  if (!isSure(reading, position)) return { status: 'held', reason: UNSURE_REASON, proposal, heldKeys };

  const jumps = yield* findJumps(store, position, reading);
  const [first, ...others] = jumps;
  if (!first) return { status, reason, heldKeys };
  const held = `${first.reason}${others.length > 0 ? ` So are those of ${counted(others.length, 'other item')}.` : ''}`;
  return {
    status: reading.kind === 'price' ? 'held' : status,
    reason: reading.kind === 'list' && reason ? `${reason} ${held}` : held,
    proposal: { ...proposal, records: jumps.map(({ offer }) => offer) },
    heldKeys: new Set(jumps.map(({ key }) => key)),
  };
}
