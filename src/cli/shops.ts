import type { Command } from 'commander';
import type { Shop } from '../store/shops.ts';
import { withStore, withTracker } from './data-access.ts';
import { columns, money, print } from './output.ts';

type TermOptions = Partial<Record<'shipping' | 'freeFrom' | 'tax' | 'discount' | 'currency', string>>;

function shopColumns(shops: Shop[]): string {
  const rows = shops.map(({ vendor, products, statesShipping, terms }) => {
    const { currency = null, shipping, freeFrom, taxPercent, discountPercent } = terms;
    return [
      vendor,
      products,
      shipping ? money({ amount: shipping, currency }) : statesShipping ? 'as stated' : 'unknown',
      freeFrom && money({ amount: freeFrom, currency }),
      taxPercent && `${taxPercent}%`,
      discountPercent && `${discountPercent}%`,
    ];
  });
  return columns(['Shop', 'Products', 'Shipping', 'Free from', 'Tax', 'Discount'], rows);
}

function orNone(text: string | undefined): string | null | undefined {
  return text === 'none' ? null : text;
}

export function addShopCommands(program: Command): void {
  program
    .command('shops')
    .description('list shops with their shipping, tax and discount')
    .action((_, command: Command) =>
      withStore(command, ({ shops }) =>
        print(command.optsWithGlobals(), shops.all(), (all) => shopColumns(all) || 'There are no shops.'),
      ),
    )
    .command('set')
    .description('give a shop its terms; "none" takes one away')
    .argument('<shop>', 'its name, as listed')
    .option('--shipping <amount>', 'for one order; 0 if it is always free')
    .option('--free-from <amount>', 'the least order that ships free')
    .option('--tax <percent>', 'added to the prices that it shows')
    .option('--discount <percent>', 'taken off every price')
    .option('--currency <code>', 'of the amounts, for a shop with prices in several')
    .action(async (vendor: string, options: TermOptions, command: Command) => {
      const shop = await withTracker(command, (tracker) =>
        tracker.shops.setTerms(vendor, {
          currency: options.currency,
          shipping: orNone(options.shipping),
          freeFrom: orNone(options.freeFrom),
          taxPercent: orNone(options.tax),
          discountPercent: orNone(options.discount),
        }),
      );
      print(command.optsWithGlobals(), shop, () => shopColumns([shop]));
    });
}
