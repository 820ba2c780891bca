import type { Kind } from '../../reader/kinds.ts';
import type { CheckResult } from '../checks/result.ts';
import type { ProductPlacement } from './placing.ts';

/** For a page with variants, by their options: the one that is followed, if any, and the rest. */
export interface VariantNames {
  variant?: string;
  otherVariants?: string[];
}

/** For a guide that has chosen channels, or days in its address or links. */
export interface GuideSummary {
  channels: string[];
  days: number;
  /** Its address is for one day, which stays the same. */
  isForOneDay?: true;
}

/** The id is null when nothing could be tracked; `reason` says why. */
export type AddResult =
  | (CheckResult &
      Partial<ProductPlacement> &
      VariantNames & { guide?: GuideSummary } & { kind: Kind; alreadyTracked: boolean; isBroughtBack?: true })
  | ({ id: null; url: string } & Pick<CheckResult, 'status' | 'reason'>);
