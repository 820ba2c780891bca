import { DAY, HOUR } from '../../time-units.ts';
import { BANK_FILES, BANK_FIRST_DAY } from '../../tracker/rates/bank.ts';
import { type Day, formatDay, weekdayOf } from '../../values/day.ts';

const PUBLISHED_AT = 15 * HOUR;
const USUAL_PER_EURO = { USD: 1.1, GBP: 0.85, CHF: 0.95, CAD: 1.5, JPY: 160 };

/** Invented rates, which drift by a few per cent over the months. */
function sampleRates(day: Day): Record<string, string> {
  return Object.fromEntries(
    Object.entries(USUAL_PER_EURO).map(([code, usual], index) => [
      code,
      (usual * (1 + 0.03 * Math.sin(day / 20 + index))).toPrecision(5),
    ]),
  );
}

/** A file in the form of the European Central Bank's. `ratesOn` gives undefined for a holiday. */
export function bankFile(
  name: string,
  now: number,
  ratesOn: (day: Day) => Record<string, string> | undefined = sampleRates,
): string | undefined {
  const file = BANK_FILES.find((each) => each.name === name);
  if (!file) return undefined;
  const today = Math.floor((now - PUBLISHED_AT) / DAY);
  const days: string[] = [];
  for (let day = today; day >= BANK_FIRST_DAY && (day >= today - file.reach || days.length === 0); day--) {
    const rates = weekdayOf(day) % 6 === 0 ? undefined : ratesOn(day);
    const cubes = Object.entries(rates ?? {}).map(
      ([code, rate]) => `<Cube currency="${code}" rate="${rate}"/>`,
    );
    if (rates) days.push(`<Cube time="${formatDay(day)}">${cubes.join('')}</Cube>`);
  }
  return `<?xml version="1.0" encoding="UTF-8"?><Envelope><Cube>${days.join('')}</Cube></Envelope>`;
}
