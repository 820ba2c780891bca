import { createWriteStream, existsSync } from 'node:fs';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Argument, type Command, Option } from 'commander';
import { TidemarkError } from '../error.ts';
import { EXPORT_NAMES, type ExportFormat } from '../transfer/formats.ts';
import type { ImportChoices } from '../tracker/transfer/import-choices.ts';
import type { ImportReport } from '../tracker/transfer/report.ts';
import { wholeNumber, wholeNumbers } from './arguments.ts';
import { withStore, withTrackerThread } from './data-access.ts';
import { columns, type CommonOptions, complain, print } from './output.ts';
import { withProgress } from './progress-line.ts';

const OWNER_ONLY = 0o600;
const OUTCOMES = { added: 'new', known: 'already here', skipped: 'skipped' };

const IMPORT_HELP = `
The format is told by the content: a changedetection.io backup, data folder or JSON file; urlwatch's
urls.yaml; bookmarks; addresses, a wish list or price history, as text, CSV or XLSX; XMLTV;
an M3U playlist; or a recipe or all export.

Examples:
  tidemark import changedetection-backup.zip --dry-run
  tidemark import bookmarks.html --tag Wishlist
  tidemark import prices.csv --product 3 --dates dmy`;

const EXPORT_HELP = `
Formats:
  csv     every change of price, or of one table or value
  json    sources with their rules and history
  atom    the newest alerts, as a feed
  recipe  how sources are read, for another user to import
  xmltv   the guide
  ical    the followed programmes
  all     everything but secrets, to import into an empty data folder

Examples:
  tidemark export csv 3 4 > prices.csv
  tidemark export all --output tidemark-export.sqlite`;

/** A preview shows every row; the report of an import, those with something to tell. */
function describeReport(
  { rows, stored, summary, notes: onFile, localHosts }: ImportReport,
  isAllowed?: boolean,
): string {
  const lines = rows
    .filter(({ notes }) => !stored || notes.length > 0)
    .map(({ place, outcome, subject, notes }) => [place, OUTCOMES[outcome], subject, notes.join(' ')]);
  const leave = isAllowed ? '' : ' If you trust the file, import it with --allow-local.';
  const onLocal =
    localHosts.length > 0 &&
    `The file leads to this machine or your local network: ${localHosts.join(', ')}.${leave}`;
  return [columns(['Where', 'Outcome', 'What', 'Note'], lines), onFile.join('\n'), onLocal, summary]
    .filter(Boolean)
    .join('\n\n');
}

function withUsage(error: unknown): never {
  if (!(error instanceof TidemarkError) || !error.usage) throw error;
  throw new TidemarkError(error.code, `${error.message.slice(0, -1)} (${error.usage}).`);
}

async function importFile(path: string, _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<
    CommonOptions & ImportChoices & { product?: number; new?: boolean }
  >();
  const choices = {
    ...options,
    name: basename(path) || path,
    productId: options.product,
    as: options.new ? ('new' as const) : undefined,
  };
  const report = await withTrackerThread(command, (tracker) =>
    withProgress((progress) => tracker.transfer.importFile(path, choices, progress)),
  ).catch(withUsage);
  print(options, report, () => describeReport(report, options.allowLocal));
  if (report.skipped > 0 && report.added + report.known === 0) complain('Every row was skipped.');
}

async function exportData(
  format: ExportFormat,
  ids: number[],
  { search, output, decimal }: { search?: number; output?: string; decimal?: ImportChoices['decimal'] },
  command: Command,
): Promise<void> {
  if (format === 'all' && !output && process.stdout.isTTY) {
    throw new TidemarkError('invalid', 'An export of all is a database, so name a file with --output.');
  }
  if (output && existsSync(output))
    throw new TidemarkError('failed', `${output} exists already, so choose another name.`);
  const { openExport } = await import('../tracker/transfer/export.ts');
  await withStore(command, async (store) => {
    const copyWithoutSecrets = (file: string): void => store.transfers.copyWithoutSecrets(file);
    const request = { format, ids: ids.length > 0 ? ids : undefined, searchId: search, decimal };
    const pieces = await openExport({ store, now: Date.now, copyWithoutSecrets }, request);
    await pipeline(pieces, output ? createWriteStream(output, { mode: OWNER_ONLY }) : process.stdout);
  });
}

export function addTransferCommands(program: Command): void {
  program
    .command('import')
    .description('bring in watches, bookmarks, addresses, price history, recipes or a guide')
    .argument('<file>')
    .option('--dry-run', 'only tell what it would add')
    .option('--allow-local', 'let its addresses lead to this machine and the local network')
    .option('--tag <name>', 'only the watches with this tag, or the bookmarks in this folder and below it')
    .option('--new', 'keep an XMLTV file as a guide of its own, however like an earlier one')
    .option('--update <guide>', 'the imported guide that an XMLTV file updates')
    .option('--product <id>', 'the product that a price history is of', wholeNumber)
    .addOption(new Option('--dates <order>', 'how to read 01/02/2026').choices(['dmy', 'mdy']))
    .addOption(new Option('--decimal <mark>', 'how to read 1.299').choices(['point', 'comma']))
    .option('--timezone <zone>', 'the IANA zone of XMLTV times with no offset (default: UTC)')
    .addHelpText('after', IMPORT_HELP)
    .action(importFile);
  program
    .command('export')
    .description('write history, alerts, recipes, the guide or everything to standard output')
    .addArgument(new Argument('<format>').choices(EXPORT_NAMES))
    .argument('[id...]', 'only these sources; for ical, these programmes', wholeNumbers, [])
    .option('--search <id>', 'for ical: the coming matches of this saved search', wholeNumber)
    .addOption(
      new Option(
        '--decimal <mark>',
        'for csv: comma writes 12,99 and semicolons, as Excel expects in much of Europe',
      ).choices(['point', 'comma']),
    )
    .option('-o, --output <file>', 'write to a new file instead')
    .addHelpText('after', EXPORT_HELP)
    .action(exportData);
}
