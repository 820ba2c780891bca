import { type Command, Option } from 'commander';
import { ITEM_SORTS, ITEM_STATUSES, type ItemQuery } from '../store/item-query.ts';
import type { ListFilter } from '../store/lists.ts';
import { counted, quoted } from '../text/phrases.ts';
import type { ListItem, ListSummary, ListView } from '../tracker/lists/views.ts';
import { wholeNumber, wholeNumbers } from './arguments.ts';
import { withStore, withTracker } from './data-access.ts';
import { columns, type CommonOptions, localTime, money, print } from './output.ts';

const USUAL_LIMIT = 100;
const EXAMPLES = `
Examples:
  tidemark lists 5 --search 'pvm OR bvm' --sort price
  tidemark lists filter 5 --leave-out manual 'for parts'
  tidemark lists dismiss 5 212
  tidemark rules add item-below 250 --source 5`;

type ListWithItems = ListView & { total: number; items: ListItem[] };
type ShowOptions = CommonOptions &
  Omit<ItemQuery, 'text' | 'descending'> & { search?: string; reverse?: true };

function typicalText({ typical }: ListSummary): string {
  return typical.map(money).join(', ');
}

function describeLists(lists: ListSummary[]): string {
  const rows = lists.map((list) => [
    list.id,
    list.count,
    list.newCount || '',
    typicalText(list),
    list.site,
    list.title,
  ]);
  return columns(['List', 'Items', 'New', 'Typical', 'Shop', 'Title'], rows) || 'There are no lists.';
}

function describeFilter({ words, leaveOut }: ListFilter): string {
  const sentences = [
    words && `Keeps only: ${words}`,
    leaveOut.length > 0 && `Leaves out: ${leaveOut.map(quoted).join(', ')}`,
  ];
  return sentences.filter(Boolean).join('\n');
}

function describeList(list: ListWithItems): string {
  const { title, site, counts, items, total } = list;
  const rows = items.map((item) => [
    item.offerId,
    item.productId,
    localTime(item.firstSeenAt),
    item.amount === null ? '' : money(item),
    item.distance === null ? '' : `${item.distance > 0 ? '+' : ''}${Math.round(100 * item.distance)}%`,
    item.state === 'priced' ? '' : item.state.replace('_', ' '),
    item.seller,
    item.name,
  ]);
  const tally = ITEM_STATUSES.filter((status) => counts[status] > 0 || status === 'listed').map(
    (status) => `${counts[status]} ${status.replace('_', ' ')}`,
  );
  const typical = typicalText(list) && ` Typical price: ${typicalText(list)}.`;
  return [
    `${title} (${site}): ${tally.join(', ')}.${typical}`,
    describeFilter(list.filter),
    columns(['Item', 'Product', 'First seen', 'Price', 'From typical', 'State', 'Seller', 'Name'], rows),
    total > items.length && `These are ${items.length} of ${total}. For more, use --limit or --offset.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

async function show(id: number | undefined, _: unknown, command: Command): Promise<void> {
  const { listItems, listSummaries, listView } = await import('../tracker/lists/views.ts');
  const options = command.optsWithGlobals<ShowOptions>();
  const { search: text, sort, reverse, json, limit = json ? undefined : USUAL_LIMIT } = options;
  const query = { ...options, text, limit, descending: (sort === 'firstSeen') !== (reverse === true) };
  const now = Date.now();
  await withStore(command, (store) =>
    id === undefined
      ? print(options, listSummaries(store, now), describeLists)
      : print(options, { ...listView(store, id, now), ...listItems(store, id, query, now) }, describeList),
  );
}

async function filter(
  id: number,
  given: { words?: string; leaveOut?: string[] | true },
  command: Command,
): Promise<void> {
  const leaveOut = given.leaveOut === true ? [] : given.leaveOut;
  const set = await withTracker(command, (tracker) =>
    tracker.lists.setFilter(id, { words: given.words, leaveOut }),
  );
  print(command.optsWithGlobals(), set, () => describeFilter(set) || `List ${id} keeps all its items.`);
}

export function addListCommands(program: Command): void {
  const lists = program
    .command('lists')
    .description('list the tracked searches and price lists, or show the items of one')
    .argument('[id]', 'source id', wholeNumber)
    .addOption(new Option('--status <status>', 'which items').choices(ITEM_STATUSES).default('listed'))
    .option('--search <text>', 'only those that match')
    .addOption(new Option('--sort <key>', 'newest or least first').choices(ITEM_SORTS).default('firstSeen'))
    .option('--reverse', 'oldest or greatest first')
    .option('--limit <count>', `how many (default: ${USUAL_LIMIT}, or all with --json)`, wholeNumber)
    .option('--offset <count>', 'how many to skip', wholeNumber)
    .addHelpText('after', EXAMPLES)
    .action(show);
  const onList = (name: string, description: string): Command =>
    lists.command(name).description(description).argument('<id>', 'source id', wholeNumber);

  onList('filter', 'set which items count; the others are hidden and raise no alert')
    .option('--words <search>', "keep only the items that match; '' keeps all")
    .option('--leave-out [phrase...]', 'leave out the items with any of these; with none, leave nothing out')
    .action(filter);
  const changes = [
    ['dismiss', 'hide items, and stop their alerts', 'Dismissed', 'restore'],
    ['restore', 'bring back dismissed items', 'Brought back', 'dismiss'],
  ] as const;
  for (const [name, description, done, opposite] of changes) {
    onList(name, description)
      .argument('<item...>', 'item ids', wholeNumbers)
      .action(async (id: number, items: number[], _, command: Command) => {
        const offerIds = await withTracker(command, (tracker) =>
          tracker.lists.setDismissed(id, items, name === 'dismiss'),
        );
        const undo =
          offerIds.length > 0 ? ` To undo it: tidemark lists ${opposite} ${id} ${offerIds.join(' ')}` : '';
        print(
          command.optsWithGlobals(),
          { offerIds },
          () => `${done} ${counted(offerIds.length, 'item')}.${undo}`,
        );
      });
  }
}
