/** Just below `UNSURE`. */
const GUESSED = 0.55;

/** A reading that rests on a guess is one that a person should look at, however much else speaks for it. */
export function doubted(confidence: number, isGuess = true): number {
  return isGuess ? Math.min(confidence, GUESSED) : confidence;
}
