// node scripts/score-money.ts STRINGS.json MINIMUM_SHARE
// Scores the money parser on a JSON array of { text, hint, amount }, where `hint` is text found near
// the price and `amount` is null for a text with no price. Exits 1 below the minimum share.
import { readFileSync } from 'node:fs';
import { currencyCode } from '../src/values/currency.ts';
import { parseMoney } from '../src/values/money.ts';

interface PriceString {
  text: string | null;
  hint: string | null;
  amount: string | null;
}

function isRead({ text, hint, amount: expected }: PriceString): boolean {
  const amount = parseMoney(text ?? '', { currency: currencyCode(hint) })?.amount ?? null;
  const isRight =
    amount === null || expected === null ? amount === expected : Number(amount) === Number(expected);
  if (!isRight) console.log(`  miss ${JSON.stringify(text)}: ${amount}, expected ${expected}`);
  return isRight;
}

const [file, minimum] = process.argv.slice(2);
if (!file || !minimum || Number.isNaN(Number(minimum))) {
  console.error('Give a file of price strings and the minimum share to read rightly, such as 0.97.');
  process.exit(2);
}

const strings = JSON.parse(readFileSync(file, 'utf8')) as PriceString[];
const share = strings.filter(isRead).length / strings.length;
console.log(`money: ${share.toFixed(3)} of ${strings.length} amounts right (minimum ${minimum})`);
if (!(share >= Number(minimum))) process.exitCode = 1;
