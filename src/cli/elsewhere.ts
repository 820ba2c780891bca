import { type Command, Option } from 'commander';
import { counted } from '../text/phrases.ts';
import type { ProductSearch, ShopMatch } from '../tracker/elsewhere/results.ts';
import type { AddResult } from '../tracker/sources/add-result.ts';
import { deliverAndReport } from './alerts.ts';
import { repeated, wholeNumber, wholeNumbers } from './arguments.ts';
import { withTracker } from './data-access.ts';
import { columns, type CommonOptions, complain, money, print } from './output.ts';
import { withProgress } from './progress-line.ts';

interface ElsewhereOptions extends CommonOptions {
  build?: number;
  shop?: string[];
  track?: boolean;
  trackAll?: boolean;
}

type Reported = Omit<ProductSearch, 'matches'> & { matches: (ShopMatch & { tracked?: AddResult })[] };

const EVIDENCE = { gtin: 'same barcode', mpn: 'same part number', name: 'similar name' };

function describe({ productId, name, matches, misses }: Reported): string {
  const rows = matches.map((match) => [
    match.vendor,
    [
      money(match),
      match.availability === 'out_of_stock' && 'sold out',
      !match.isPriceSure && 'to be confirmed',
    ]
      .filter(Boolean)
      .join(', '),
    [EVIDENCE[match.evidence], match.condition !== 'new' && match.condition, !match.isSure && 'not sure']
      .filter(Boolean)
      .join(', '),
    match.tracked?.id,
    match.name,
    match.url,
  ]);
  return [
    `${name} (product ${productId})`,
    columns(['Shop', 'Price', 'Match', 'Source', 'Name', 'Address'], rows),
    ...misses.map(({ vendor, reason }) => `${vendor}: ${reason}`),
    matches.length + misses.length === 0 && 'There is no other shop to search.',
  ]
    .filter(Boolean)
    .join('\n');
}

function describeAll(products: Reported[]): string {
  const left = products.flatMap(({ matches }) => matches).filter(({ tracked }) => !tracked);
  const sure = left.filter(({ isSure }) => isSure).length;
  return [
    ...products.map(describe),
    products.length === 0 && 'The build has no part that is tracked.',
    sure > 0 && `Add --track to track ${counted(sure, 'sure page')}.`,
    left.length > sure && 'To track one that is not sure: tidemark add ADDRESS --to PRODUCT',
  ]
    .filter(Boolean)
    .join('\n\n');
}

async function find(productIds: number[] | undefined, _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<ElsewhereOptions>();
  const input = { productIds, buildId: options.build, vendors: options.shop };
  await withTracker(command, async (tracker) => {
    const products: Reported[] = await withProgress((progress) =>
      tracker.elsewhere.findElsewhere(input, progress),
    );
    const chosen = products
      .flatMap(({ matches }) => matches)
      .filter(({ isSure }) => options.trackAll || (options.track && isSure));
    const results = await withProgress((progress) => tracker.elsewhere.trackMatches(chosen, progress));
    for (const [index, match] of chosen.entries()) match.tracked = results[index];
    print(options, products, describeAll);
    for (const { id, url, reason } of results) if (id === null) complain(`${url} was not tracked: ${reason}`);
    if (results.length > 0) await deliverAndReport(tracker);
  });
}

export function addElsewhereCommands(program: Command): void {
  program
    .command('elsewhere')
    .description('search the shops that you track for products, or for the parts of a build')
    .argument('[product...]', 'product ids', wholeNumbers)
    .option('--build <id>', 'look for every part of this build', wholeNumber)
    .option('--shop <name>', 'search only this shop; can be repeated', repeated)
    .option('--track', 'track the sure matches')
    .addOption(new Option('--track-all', 'track every match, also by name alone').conflicts('track'))
    .action(find);
}
