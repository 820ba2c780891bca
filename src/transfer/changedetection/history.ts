import { basename, join } from 'node:path/posix';
import { TidemarkError } from '../../error.ts';
import { counted } from '../../text/phrases.ts';
import { tidy } from '../../text/tidy.ts';
import { parseDataAmount } from '../../values/money.ts';
import { amountReader } from '../prices/amounts.ts';
import type { SheetValue } from '../prices/dates.ts';
import type { DatedPrice } from '../watches/watch.ts';
import type { BackupFiles } from './files.ts';

const INDEX_LINE = /^(\d{1,11}),(.+)$/gm;
const RESTOCK = /^In Stock: (True|False|None) - Price:(?: (\d+(?:\.\d+)?))?(?: None)?$/;
const STOCK = { True: 'in_stock', False: 'out_of_stock', None: null } as const;

type TimedValue = SheetValue & { at: number };

/** The index has the time and the file of each. It may give the file's whole path on the machine that wrote it. */
function snapshotsOf(files: BackupFiles, folder: string): TimedValue[] {
  const index = ['history.txt', 'history-restock_diff.txt'].map(
    (name) => files.text(join(folder, name)) ?? '',
  );
  return [...index.join('\n').matchAll(INDEX_LINE)].map(([, seconds, file]) => {
    const path = join(folder, basename(file!.trim().replaceAll('\\', '/')));
    const text = files.text(path) ?? files.text(`${path}.br`) ?? files.text(path.replace(/\.br$/, ''));
    return { place: `The snapshot of ${seconds}`, at: Number(seconds) * 1000, text: tidy(text ?? '') };
  });
}

function pricesIn(snapshots: TimedValue[], currencyMark: string | undefined): DatedPrice[] {
  const readAmount = amountReader(snapshots.filter(({ text }) => !RESTOCK.test(text)));
  return snapshots.flatMap(({ place, at, text }): DatedPrice | [] => {
    const [, stock, digits] = RESTOCK.exec(text) ?? [];
    if (stock) {
      const amount = (Number(digits) > 0 && parseDataAmount(digits)) || null;
      const availability = STOCK[stock as keyof typeof STOCK];
      return amount || stock === 'False' ? { place, at, amount, currencyMark, availability } : [];
    }
    try {
      const money = readAmount({ place, text });
      return money && Number(money.amount) > 0
        ? { place, at, amount: money.amount, currencyMark: money.mark, availability: null }
        : [];
    } catch (error) {
      // "1.299" cannot be told, and counts among those that are left.
      if (error instanceof TidemarkError) return [];
      throw error;
    }
  });
}

/** The snapshots of a watch that are a price: all of a restock watch, and those of a filter that selects one. */
export function historyOf(
  files: BackupFiles,
  folder: string,
  currency: string | undefined,
): { history: DatedPrice[]; notes: string[] } {
  const snapshots = snapshotsOf(files, folder);
  const history = pricesIn(snapshots, currency);
  const left = snapshots.length - history.length;
  return {
    history,
    notes: left > 0 ? [`Not carried over: ${counted(left, 'snapshot')} with no plain price.`] : [],
  };
}
