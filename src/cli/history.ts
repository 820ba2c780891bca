import type { Command } from 'commander';
import { TidemarkError } from '../error.ts';
import type { HistoryEntry } from '../store/offers.ts';
import type { Store } from '../store/store.ts';
import { wholeNumber } from './arguments.ts';
import { withStore } from './data-access.ts';
import type { TextCell } from './grid-text.ts';
import { columns, type CommonOptions, isoTime, localTime, money, print } from './output.ts';
import { rowColumns, stockText } from './records.ts';
import { withSparklines } from './sparkline.ts';

function printHistory(options: CommonOptions, store: Store, id: number): void {
  const { kind } = store.sources.get(id);
  if (kind === 'guide')
    throw new TidemarkError('failed', `Source ${id} is a guide, which has no prices; use search.`);
  if (kind === 'table' || kind === 'value') {
    const changes = store.rows.history(id).map((change) => ({ ...change, at: isoTime(change.at) }));
    return print(options, changes, () =>
      rowColumns(changes.map(({ at, key, cells }) => ({ When: localTime(at), ...(cells ?? { Gone: key }) }))),
    );
  }
  const entries = store.offers.history(id);
  const row = (entry: HistoryEntry): TextCell[] => [
    entry.offerId,
    localTime(entry.at),
    entry.listed ? money(entry) + (entry.excluded ? ' (excluded)' : '') : 'left the list',
    stockText(entry.availability),
    entry.seller,
    entry.name,
  ];
  print(options, options.json ? entries.map((entry) => ({ ...entry, at: isoTime(entry.at) })) : [], () =>
    withSparklines(entries, columns(['Offer', 'When', 'Price', 'Stock', 'Seller', 'Name'], entries.map(row))),
  );
}

function printAlerts(options: CommonOptions, store: Store): void {
  const alerts = store.alerts.latest().map((alert) => ({ ...alert, at: isoTime(alert.at) }));
  const rows = alerts.map(({ at, sourceId, open, message }) => [
    localTime(at),
    sourceId,
    open ? 'open' : '',
    message,
  ]);
  print(options, alerts, () => columns(['When', 'Source', 'State', 'Alert'], rows) || 'There are no alerts.');
}

export function addHistoryCommands(program: Command): void {
  program
    .command('history')
    .description("list a source's changes, oldest first")
    .argument('<id>', 'source id', wholeNumber)
    .action((id: number, _, command: Command) =>
      withStore(command, (store) => printHistory(command.optsWithGlobals(), store, id)),
    );
  program
    .command('alerts')
    .description('list alerts, newest first')
    .action((_, command: Command) =>
      withStore(command, (store) => printAlerts(command.optsWithGlobals(), store)),
    );
}
