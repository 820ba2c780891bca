import { bankFile } from '../../src/demo/sites/bank.ts';
import { BANK_FILES } from '../../src/tracker/rates/bank.ts';
import { formatDay } from '../../src/values/day.ts';
import { openWorld, START, startSite } from './world.ts';

type RatesOn = (date: string) => Record<string, string> | undefined;

/** A euro buys 1.10 dollars on the 10th of any month, 1.11 on the 11th, and so on. */
export const BY_DATE = (date: string) => ({ USD: `1.${date.slice(8)}`, GBP: '0.8', JPY: '160' });

/** A loopback stand-in for the bank. Set `ratesOn` or `answer` to change what it sends. */
export async function startBank(now: () => number) {
  const site = await startSite();
  const bank = {
    url: site.address('/rates/'),
    ratesOn: BY_DATE as RatesOn,
    answer: (file: string): Response | Promise<Response> => new Response(file),
    /** The files that were asked for since the last call, as "daily", "hist-90d" and "hist". */
    asked: () => site.requests.splice(0).map((path) => path.replace(/^.*eurofxref-|\.xml$/g, '')),
  };
  for (const { name } of BANK_FILES)
    site.put(`/rates/${name}`, () =>
      bank.answer(bankFile(name, now(), (day) => bank.ratesOn(formatDay(day)))!),
    );
  return bank;
}

export async function openWorldWithBank(start = START) {
  const bank = await startBank((): number => world.now());
  const world = await openWorld({ start, settings: { ratesUrl: bank.url } });
  return { world, bank };
}
