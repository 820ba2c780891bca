// The European Central Bank's euro reference rates. Its three files have one form, with the newest day first:
// <Cube><Cube time="2026-06-10"><Cube currency="USD" rate="1.0705"/>…</Cube>…</Cube>
import { TidemarkError } from '../../error.ts';
import { type Chunks, readXml } from '../../markup/index.ts';
import type { DayRates } from '../../trend/daily-rates.ts';
import { type Day, parseDay } from '../../values/day.ts';

export const BANK_URL = 'https://www.ecb.europa.eu/stats/eurofxref/';
export const BANK_FIRST_DAY: Day = parseDay('1999-01-04')!;

/** Smallest first, each with how many days it can be trusted to reach back. */
export const BANK_FILES = [
  { name: 'eurofxref-daily.xml', reach: 0 },
  { name: 'eurofxref-hist-90d.xml', reach: 85 },
  { name: 'eurofxref-hist.xml', reach: Infinity },
];

export const CURRENCY = /^[A-Z]{3}$/;
export const RATE = /^(?=.*[1-9])\d{1,9}(?:\.\d{1,12})?$/;
const NO_RATE = 'N/A';

function garbled(): TidemarkError {
  return new TidemarkError('failed', 'The bank’s answer was not a whole list of rates.');
}

/** Reads a file as far back as `first`, and leaves the rest unread. It throws rather than give a part. */
export async function readBankFile(chunks: Chunks, first: Day): Promise<DayRates[]> {
  const days: DayRates[] = [];
  let depth = 0;
  let open: (DayRates & { depth: number }) | undefined;
  for await (const events of readXml(chunks)) {
    for (const event of events) {
      if (event.type === 'open') {
        depth++;
        const { time, currency, rate } = event.attributes;
        if (time !== undefined) {
          const day = parseDay(time);
          if (open || day === undefined || day >= (days.at(-1)?.day ?? Infinity)) throw garbled();
          open = { day, perEuro: {}, depth };
        } else if (open) {
          if (!CURRENCY.test(currency ?? '') || currency! in open.perEuro) throw garbled();
          if (RATE.test(rate ?? '')) open.perEuro[currency!] = rate!;
          else if (rate !== NO_RATE) throw garbled();
        } else if ((currency ?? rate) !== undefined) throw garbled();
      } else if (event.type === 'close') {
        if (event.implied) throw garbled();
        if (depth-- !== open?.depth) continue;
        const { day, perEuro } = open;
        if (Object.keys(perEuro).length === 0) throw garbled();
        days.push({ day, perEuro });
        if (day <= first) return days;
        open = undefined;
      }
    }
  }
  if (days.length === 0) throw garbled();
  return days;
}
