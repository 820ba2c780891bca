import { Argument, type Command } from 'commander';
import type { ProductQuery } from '../store/products.ts';
import type { Store } from '../store/store.ts';
import type { Listing, ProductView } from '../tracker/products/views.ts';
import type { Basis } from '../trend/account.ts';
import { wholeNumber, wholeNumbers } from './arguments.ts';
import { currencyNotes } from './builds.ts';
import { withStore, withTracker } from './data-access.ts';
import { columns, type CommonOptions, localTime, money, print } from './output.ts';
import { addPointCommands } from './points.ts';

export function listingColumns(listings: Listing[]): string {
  const rows = listings.map(
    ({ id, best, basis, state, currency, unitPrice, lowest, advice, vendor, name, tags }) => [
      id,
      best
        ? `${money({ amount: best.amount, currency })}${basis === 'delivered' ? ' delivered' : ''}`
        : state.replace('_', ' '),
      unitPrice && `${unitPrice.amount}/${unitPrice.unit}`,
      lowest?.amount,
      advice.verdict === 'unknown' ? '' : advice.verdict,
      vendor,
      name,
      tags.join(', '),
    ],
  );
  return columns(['Product', 'Price', 'Per unit', 'Lowest', 'Advice', 'Shop', 'Name', 'Tags'], rows);
}

function describeProduct(product: ProductView): string {
  const { id, average30, average90, advice, offers, suggestions, excluded } = product;
  const offerRows = offers.map(({ id: offerId, latest, cost, spans, checkedAt, vendor, url }) => [
    offerId,
    money(latest),
    cost && (cost.shipping ?? 'unknown'),
    cost?.delivered,
    spans.at(-1)!.state === 'priced' ? '' : spans.at(-1)!.state.replace('_', ' '),
    localTime(checkedAt),
    vendor,
    url,
  ]);
  return [
    listingColumns([product]),
    `${advice.reason} Average over 30 days: ${average30 ?? 'none'}; over 90 days: ${average90 ?? 'none'}.`,
    columns(['Offer', 'Price', 'Shipping', 'Delivered', 'State', 'Read', 'Shop', 'Address'], offerRows),
    columns(
      ['Offer', 'Excluded', 'From'],
      excluded.map((point) => [point.offerId, money(point), localTime(point.at)]),
    ),
    ...product.unpriced.map(
      ({ vendor, sourceId }) => `The price at ${vendor} waits to be confirmed: tidemark repair ${sourceId}`,
    ),
    ...currencyNotes(product),
    ...product.unknownShipping.map(
      (shop) => `These figures are before shipping, since it is unknown at ${shop}.`,
    ),
    ...suggestions.map(
      (other) =>
        `${other.name} at ${other.vendors.join(', ')} seems the same: tidemark merge ${id} ${other.id}`,
    ),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export async function showProducts(command: Command, id?: number): Promise<void> {
  const { listings, productView } = await import('../tracker/products/views.ts');
  const options = command.optsWithGlobals<CommonOptions & { tag?: string }>();
  const queryIn = ({ tags }: Store): ProductQuery => ({ tag: options.tag && tags.spellingOf(options.tag) });
  await withStore(command, (store) =>
    id === undefined
      ? print(options, listings(store, queryIn(store), Date.now()).listings, listingColumns)
      : print(options, productView(store, id, Date.now()), describeProduct),
  );
}

function addTagCommands(program: Command): void {
  const operations = [
    ['tag', 'give products a tag', 'tagProducts'],
    ['untag', 'take a tag off products', 'untagProducts'],
  ] as const;
  for (const [name, description, operation] of operations) {
    program
      .command(name)
      .description(description)
      .argument('<tag>')
      .argument('<id...>', 'product ids', wholeNumbers)
      .action(async (tag: string, ids: number[], _, command: Command) => {
        const changed = await withTracker(command, (tracker) => tracker.products[operation](ids, tag));
        print(command.optsWithGlobals(), { changed }, () => `Changed ${changed.length} of ${ids.length}.`);
      });
  }
}

export function addProductCommands(program: Command): void {
  program
    .command('products')
    .description('list products with their best prices, or show one with its shops and advice')
    .argument('[id]', 'product id', wholeNumber)
    .option('--tag <tag>', 'list only those with this tag')
    .action((id: number | undefined, _, command: Command) => showProducts(command, id));
  program
    .command('basis')
    .description('choose what figures and price rules go by: the price of the item, or the delivered price')
    .addArgument(new Argument('<basis>').choices(['item', 'delivered'] satisfies Basis[]))
    .action(async (basis: Basis, _, command: Command) => {
      await withTracker(command, (tracker) => tracker.products.setBasis(basis));
      print(command.optsWithGlobals(), { basis }, () => `Products are compared by their ${basis} price.`);
    });
  addTagCommands(program);
  addPointCommands(program);
}
