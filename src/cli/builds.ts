import { type Command, InvalidArgumentError } from 'commander';
import type { PartQuantity } from '../store/builds.ts';
import type { BuildSummary, BuildView } from '../tracker/builds/views.ts';
import type { Order } from '../trend/orders/orders.ts';
import { wholeNumber } from './arguments.ts';
import { withStore, withTracker } from './data-access.ts';
import { columns, localTime, money, print } from './output.ts';
import { sparkline } from './sparkline.ts';

const PART_HELP = 'a product id, with a quantity as in 12=2';

function quantities(text: string, earlier: PartQuantity[] = []): PartQuantity[] {
  const [, productId, quantity = '1'] = /^(\d{1,15})(?:=(\d{1,15}))?$/.exec(text) ?? [];
  if (!productId) throw new InvalidArgumentError(`It must be ${PART_HELP}.`);
  return [...earlier, { productId: Number(productId), quantity: Number(quantity) }];
}

/** What a product's or a build's figures assume about currencies. */
export function currencyNotes({
  converted,
  notCompared,
}: Pick<BuildView, 'converted' | 'notCompared'>): string[] {
  return [
    converted.length > 0 && `Prices in ${converted.join(', ')} are compared at the rates that you set.`,
    notCompared.length > 0 &&
      `Prices in ${notCompared.join(', ')} are not compared; set a rate with: tidemark rates`,
  ].filter((note) => note !== false);
}

function buildColumns(builds: BuildSummary[]): string {
  const rows = builds.map((build) => [
    build.id,
    money({ amount: build.total, currency: build.currency }),
    build.lowest && `${build.lowest.amount} on ${localTime(build.lowest.at)}`,
    build.target && `${money(build.target)}${build.target.isMet ? ', met' : ''}`,
    build.advice.verdict === 'unknown' ? null : build.advice.verdict,
    sparkline(build.sparkline),
    build.name,
  ]);
  return columns(['Build', 'Item total', 'Lowest', 'Target', 'Advice', 'Trend', 'Name'], rows);
}

function orderCost({ total, unknownShipping }: Order, currency: string | null): string {
  const cost = money({ amount: total, currency });
  return unknownShipping.length === 0 ? `${cost} delivered` : `at least ${cost}`;
}

function describeOrders({ orders: { cheapest, singleShop }, currency }: BuildView): (string | false)[] {
  if (!cheapest) return [];
  const rows = cheapest.baskets.flatMap(({ vendor, lines, shipping }) => [
    ...lines.map(({ quantity, total, name, url }) => [vendor, quantity, total, name, url]),
    [vendor, null, shipping ?? 'unknown', 'Shipping'],
  ]);
  const unknown = new Set([...cheapest.unknownShipping, ...(singleShop?.unknownShipping ?? [])]);
  return [
    `${cheapest.isProven ? 'Cheapest order' : 'Best order found, not proven cheapest'}: ${orderCost(cheapest, currency)}`,
    columns(['Shop', 'Quantity', 'Cost', 'Name', 'Address'], rows),
    singleShop
      ? `Cheapest single shop: ${singleShop.baskets[0]!.vendor}, ${orderCost(singleShop, currency)}`
      : 'No shop has every part.',
    unknown.size > 0 &&
      `Shipping is unknown at ${[...unknown].join(', ')}. Give it with: tidemark shops set SHOP --shipping AMOUNT`,
  ];
}

function describeBuild(build: BuildView): string {
  const rows = build.parts.map(({ productId, quantity, state, amount, total, vendor, name }) => [
    productId,
    quantity,
    amount ?? state.replace('_', ' '),
    total,
    vendor,
    name,
  ]);
  const subtotal = money({ amount: build.subtotal, currency: build.currency });
  return [
    buildColumns([build]),
    columns(['Product', 'Quantity', 'Each', 'Total', 'Shop', 'Name'], rows),
    build.total === null &&
      rows.length > 0 &&
      `Some parts have no price now. The others come to ${subtotal}, and only they are ordered.`,
    build.total !== null && build.advice.reason,
    ...describeOrders(build),
    ...currencyNotes(build),
  ]
    .filter(Boolean)
    .join('\n\n');
}

async function showBuilds(command: Command, id?: number): Promise<void> {
  const { buildView, buildViews } = await import('../tracker/builds/views.ts');
  const options = command.optsWithGlobals();
  await withStore(command, (store) =>
    id === undefined
      ? print(options, buildViews(store, Date.now()), (all) => buildColumns(all) || 'There are no builds.')
      : print(options, buildView(store, id, Date.now()), describeBuild),
  );
}

export function addBuildCommands(program: Command): void {
  const builds = program
    .command('builds')
    .description('list baskets of products with their cheapest totals, or show one with where to buy it')
    .argument('[id]', 'build id', wholeNumber)
    .action((id: number | undefined, _, command: Command) => showBuilds(command, id));
  const onBuild = (name: string, description: string): Command =>
    builds.command(name).description(description).argument('<id>', 'build id', wholeNumber);

  builds
    .command('add')
    .description('make a build')
    .argument('<name>')
    .argument('[part...]', PART_HELP, quantities, [])
    .action(async (name: string, parts: PartQuantity[], _, command: Command) => {
      await showBuilds(
        command,
        await withTracker(command, (tracker) => tracker.builds.createBuild(name, parts)),
      );
    });
  onBuild('set', 'add parts or change their quantities; 12=0 takes product 12 out')
    .argument('<part...>', PART_HELP, quantities)
    .action(async (id: number, parts: PartQuantity[], _, command: Command) => {
      await withTracker(command, (tracker) => tracker.builds.setParts(id, parts));
      await showBuilds(command, id);
    });
  onBuild('rename', 'rename a build')
    .argument('<name>')
    .action(async (id: number, name: string, _, command: Command) => {
      await withTracker(command, (tracker) => tracker.builds.renameBuild(id, name));
      await showBuilds(command, id);
    });
  onBuild('target', 'alert when the item prices come to an amount or less')
    .argument('<amount>', 'or "none"')
    .action(async (id: number, amount: string, _, command: Command) => {
      await withTracker(command, (tracker) =>
        tracker.builds.setTarget(id, amount === 'none' ? null : { amount }),
      );
      await showBuilds(command, id);
    });
  onBuild('remove', 'remove a build').action(async (id: number, _, command: Command) => {
    await withTracker(command, (tracker) => tracker.builds.setBuildDeleted(id, true));
    print(command.optsWithGlobals(), { id }, () => `Removed. To undo it: tidemark builds restore ${id}`);
  });
  onBuild('restore', 'bring back a removed build').action(async (id: number, _, command: Command) => {
    await withTracker(command, (tracker) => tracker.builds.setBuildDeleted(id, false));
    await showBuilds(command, id);
  });
}
