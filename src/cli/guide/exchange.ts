import { once } from 'node:events';
import { Argument, type Command } from 'commander';
import { TidemarkError } from '../../error.ts';
import { counted } from '../../extract/text/phrases.ts';
import type { Store } from '../../store/store.ts';
import { wholeNumber, wholeNumbers, withStore, withTracker } from '../data-access.ts';
import { type CommonOptions, print } from '../output.ts';

async function importFile(path: string, _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<CommonOptions & { dryRun?: boolean }>();
  const result = await withTracker(command, (tracker) =>
    tracker.importGuide({ path, dryRun: options.dryRun }),
  );
  print(options, result, ({ name, programmes, channels, stored }) => {
    const contents = `${counted(programmes, 'programme')} on ${counted(channels, 'channel')}`;
    return stored ? `Imported ${contents} from ${name}.` : `${name} holds ${contents}. Nothing was stored.`;
  });
}

async function xmltvOf(store: Store, sourceIds: number[] | undefined): Promise<Iterable<string>> {
  const { exportXmltv } = await import('../../exchange/xmltv.ts');
  return exportXmltv(store, sourceIds);
}

async function calendarOf(
  store: Store,
  programmeIds?: number[],
  searchId?: number,
): Promise<Iterable<string>> {
  const [{ exportCalendar }, { calendarEntries }] = await Promise.all([
    import('../../exchange/icalendar.ts'),
    import('../../tracker/guide/views.ts'),
  ]);
  const entries = calendarEntries(store, { programmeIds, searchId }, Date.now());
  if (entries.length > 0) return [exportCalendar(entries, Date.now())];
  const why =
    searchId === undefined
      ? 'no programme is followed; name some, or give --search'
      : 'it has no coming match';
  throw new TidemarkError('failed', `The calendar would be empty, as ${why}.`);
}

async function exportGuide(
  format: string,
  given: number[],
  { search }: { search?: number },
  command: Command,
): Promise<void> {
  const ids = given.length > 0 ? given : undefined;
  if (search !== undefined && (ids || format !== 'ical')) {
    throw new TidemarkError('invalid', '--search goes with ical, in place of programme ids.');
  }
  await withStore(command, async (store) => {
    for (const piece of await (format === 'xmltv' ? xmltvOf(store, ids) : calendarOf(store, ids, search))) {
      if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
    }
  });
}

export function addExchangeCommands(program: Command): void {
  program
    .command('import')
    .description('read an XMLTV file, plain or gzip, into the guide')
    .argument('<file>')
    .option('--dry-run', 'only tell what it holds')
    .action(importFile);
  program
    .command('export')
    .description('write the guide as XMLTV, or the followed programmes as iCalendar, to standard output')
    .addArgument(new Argument('<format>').choices(['xmltv', 'ical']))
    .argument('[id...]', 'only these sources for xmltv; these programmes for ical', wholeNumbers, [])
    .option('--search <id>', 'for ical: the coming matches of this saved search', wholeNumber)
    .action(exportGuide);
}
