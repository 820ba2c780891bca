const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A number from 0 up to 1 that depends on the seed alone, so a sample page is the same each time. */
export function seeded(...seed: (string | number)[]): number {
  let hash = FNV_OFFSET;
  for (const character of seed.join('/')) {
    hash = Math.imul(hash ^ character.charCodeAt(0), FNV_PRIME);
  }
  // Without this mixing, seeds that differ in their last character give nearby numbers.
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** One of the choices, by seed. */
export function pick<Choice>(choices: readonly [Choice, ...Choice[]], ...seed: (string | number)[]): Choice {
  return choices[Math.floor(seeded(...seed) * choices.length)] ?? choices[0];
}
