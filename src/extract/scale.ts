import { UNSURE as UNSURE_PROBABILITY } from '../reader/outcome.ts';

/** The threshold of the readers whose scores are set by hand. */
export const UNSURE = 0.6;

/** Puts such a reader's score on the scale of the trained ones. */
export function rescaled<Outcome extends object>(outcome: Outcome): Outcome {
  const { confidence, recipe } = outcome as { confidence?: number; recipe?: object };
  if (confidence === undefined || (recipe && 'version' in recipe)) return outcome;
  const above = ((confidence - UNSURE) / (1 - UNSURE)) * (1 - UNSURE_PROBABILITY);
  return { ...outcome, confidence: confidence < UNSURE ? confidence : UNSURE_PROBABILITY + above };
}
