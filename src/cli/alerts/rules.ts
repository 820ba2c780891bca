import type { Command } from 'commander';
import { TidemarkError } from '../../error.ts';
import type { RuleInput, RuleView } from '../../tracker/alerts/rules.ts';
import { wholeNumber } from '../arguments.ts';
import { withStore, withTracker } from '../data-access.ts';
import { columns, type CommonOptions, print } from '../output.ts';

const EXAMPLES = `
Types:
  below AMOUNT         a product's price reaches the target     --currency
  drop PERCENT         a price falls by this much
  lowest               a price is the lowest ever
  price-changed        a price rises or falls, at any shop
  back-in-stock        a product can be bought again
  new-listing [WORDS]  a list has a new item                    --min --max --currency
  item-below AMOUNT    a list's item appears at or falls to it   --words --currency
  value-changed        a value or a table changes               --row --column

With neither --product nor --source, a rule watches everything.`;

interface RuleOptions extends CommonOptions {
  product?: number;
  source?: number;
  currency?: string;
  words?: string;
  min?: string;
  max?: string;
  row?: string;
  column?: string;
}

function describeRules(rules: RuleView[]): string {
  const rows = rules.map(({ id, description, productId, sourceId, subject }) => {
    const scope = productId === null ? `source ${sourceId}` : `product ${productId}`;
    return [id, description, subject === null ? 'everything' : `${scope}: ${subject}`];
  });
  return (
    columns(['Rule', 'Alerts when', 'Watches'], rows) ||
    'There are no rules. To add one: tidemark rules add --help'
  );
}

function valueOf(type: string, value: string): object {
  if (type === 'below' || type === 'item_below') return { amount: value };
  if (type === 'drop') return { percent: Number(value.replace(/%$/, '').replace(',', '.')) };
  if (value === '') return {};
  if (type === 'new_listing') return { words: value };
  throw new TidemarkError('invalid', 'Only below, item-below, drop and new-listing rules take a value.');
}

async function add(typed: string, words: string[], _: unknown, command: Command): Promise<void> {
  const { product: productId, source: sourceId, ...details } = command.opts<RuleOptions>();
  const type = typed.toLowerCase().replaceAll('-', '_');
  const condition = { type, ...valueOf(type, words.join(' ')), ...details } as RuleInput['condition'];
  const rule = await withTracker(command, (tracker) =>
    tracker.alerts.addRule({ productId, sourceId, condition }),
  );
  print(command.optsWithGlobals(), rule, () => describeRules([rule]));
}

async function list(_: unknown, command: Command): Promise<void> {
  const { ruleViews } = await import('../../tracker/alerts/rules.ts');
  print(command.optsWithGlobals(), await withStore(command, ruleViews), describeRules);
}

async function remove(id: number, _: unknown, command: Command): Promise<void> {
  await withTracker(command, (tracker) => tracker.alerts.removeRule(id));
  print(command.optsWithGlobals(), { id, removed: true }, () => `Rule ${id} is removed.`);
}

export function addRuleCommands(rules: Command): void {
  rules.command('list', { isDefault: true }).description('list the rules').action(list);
  rules
    .command('add')
    .description('add a rule, as in: rules add below 150 --product 3')
    .argument('<type>')
    .argument('[value...]')
    .option('--product <id>', 'watch this product, at all its shops', wholeNumber)
    .option('--source <id>', 'watch all that this source reads', wholeNumber)
    .option('--currency <code>', "the currency of the amounts (default: the item's own)")
    .option('--words <search>', 'only items with these words in their names')
    .option('--min <amount>', 'the lowest price of a new listing')
    .option('--max <amount>', 'the highest price of a new listing')
    .option('--row <key>', 'only this row of a table')
    .option('--column <header>', 'only this column of a table')
    .addHelpText('after', EXAMPLES)
    .action(add);
  rules
    .command('remove')
    .description('remove a rule')
    .argument('<id>', 'rule id', wholeNumber)
    .action(remove);
}
