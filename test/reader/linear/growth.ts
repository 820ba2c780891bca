import * as fc from 'fast-check';

/** Only work that is costly with a run of this length is looked at more closely. */
const SCREENED_LENGTH = 8000;
/** With runs four times as long, linear work takes four times as long, and quadratic work sixteen. */
const MOST_GROWTH = 9;
const CLEARLY_LINEAR = 6;
const UNITS = ['1', ' ', 'a', 'A', '-', '.', '(', '[', '\u0301', 'я', '1 ', '1,', '1:', 'a ', '£1'];
const CHARACTERS = '19 \n,.:;-–/()[]{}aZé\u0301円€$%*_#?=&'.split('');

/** What the runs are made of: the usual troublemakers, and seeded mixtures. */
export async function unitsOf(seed) {
  const mixture = fc.string({ unit: fc.constantFrom(...CHARACTERS), minLength: 2, maxLength: 4 });
  return [...UNITS, ...(await fc.sample(mixture, { seed, numRuns: 3 }))];
}

/** This thread's own processor time, which other programs do not add to. The least of some tries. */
function measure(work, tries = 1) {
  const costs = Array.from({ length: tries }, () => {
    const before = process.threadCpuUsage();
    work();
    const { user, system } = process.threadCpuUsage(before);
    return user + system;
  });
  return Math.min(...costs);
}

/** Half of what the cheapest quadratic pattern costs on this machine. */
const SUSPECT_COST = measure(() => /\d+x/.test('1'.repeat(SCREENED_LENGTH)), 3) / 2;

function findCostliestPattern(work) {
  const exec = Reflect.get(RegExp.prototype, 'exec');
  const costs = new Map();
  RegExp.prototype.exec = function (text) {
    const start = performance.now();
    const match = exec.call(this, text);
    costs.set(this.source, (costs.get(this.source) ?? 0) + performance.now() - start);
    return match;
  };
  const start = performance.now();
  try {
    work();
  } finally {
    RegExp.prototype.exec = exec;
  }
  const [source, cost] = [...costs].sort(([, one], [, other]) => other - one)[0] ?? [];
  return cost > (performance.now() - start) / 4 ? `/${source.slice(0, 200)}/` : 'no one pattern';
}

/**
 * Says how `work(run)` grows far faster than a run of `unit`, if it does. Work is compared only with itself, so
 * a slow or busy machine changes no verdict. The run ends in what few patterns expect.
 */
export function findGrowth(work, unit) {
  const at = (factor) => () => work(`${unit.repeat((factor * SCREENED_LENGTH) / unit.length)}¬x`);
  const cost = measure(at(1));
  if (cost < SUSPECT_COST) return undefined;
  // Differences leave out what the rest of the page costs. Most work is cleared here, by two short runs.
  const [sixteenth, quarter] = [measure(at(1 / 16)), measure(at(1 / 4))];
  if (cost - quarter < CLEARLY_LINEAR * (quarter - sixteenth)) return undefined;
  const isSteep = (tries) => {
    const [short, middle, long] = [1 / 8, 1 / 2, 2].map((factor) => measure(at(factor), tries));
    return long - middle > MOST_GROWTH * Math.max(middle - short, middle / 2);
  };
  return measure(at(1)) >= SUSPECT_COST && [1, 3].every(isSteep)
    ? `a run of ${JSON.stringify(unit)} in ${findCostliestPattern(at(1))}`
    : undefined;
}
