import type { Command } from 'commander';
import { UNSURE } from '../reader/outcome.ts';
import type { Reading } from '../reader/reading.ts';
import { type CommonOptions, complain, print } from './output.ts';
import { hintsOf, type ReadingOptions, withReadingOptions } from './reading-options.ts';
import { recordColumns } from './records.ts';
import { requestChoicesOf, type RequestFlags, withRequestFlags } from './request-options.ts';

const ZONE_ORIGINS = {
  user: 'as you set',
  page: 'as the page says',
  country: "a guess from the site's country; set --timezone",
  language: "a guess from the page's language; set --timezone",
  xmltv: 'XMLTV’s rule for times with no offset; set --timezone',
  machine: "this machine's zone; set --timezone",
};

function describe(reading: Reading): string {
  const { status, timezone, confidence = 1, runnersUp = [] } = reading;
  if (status !== 'ok') return '';
  const others = runnersUp.map(({ field, value }) => `--field ${field}=${value}`).join(', ');
  return [
    recordColumns(reading, timezone?.name),
    timezone && `Times are in ${timezone.name} (${ZONE_ORIGINS[timezone.from]}).`,
    confidence < UNSURE && `Tidemark is unsure of this reading.${others && ` It might also be: ${others}`}`,
  ]
    .filter(Boolean)
    .join('\n');
}

async function extract(place: string, _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<CommonOptions & ReadingOptions & RequestFlags & { url?: string }>();
  const { isAddress, loadPage, withSavedSettings } = await import('./load-page.ts');
  const { kind, timezone, date, url } = options;
  const hints = hintsOf(options);
  const learnFile = async (): Promise<Reading> => {
    const [page, { learn }] = await Promise.all([loadPage(command, place), import('../reader/learn.ts')]);
    return learn({ ...page, url: url ?? page.url, date, timezone }, kind, hints);
  };
  const reading = await (isAddress(place)
    ? withSavedSettings(command, ({ sources }) =>
        sources.extract({ url: place, kind, timezone, date, hints, ...requestChoicesOf(options) }, url),
      )
    : learnFile());
  print(options, reading, describe);
  if (reading.status !== 'ok') complain(reading.reason!);
}

export function addExtractCommand(program: Command): void {
  withRequestFlags(withReadingOptions(program.command('extract')))
    .description('read one page and store nothing')
    .argument('<page>', 'a file, an address, or - for standard input')
    .option('--url <address>', 'the address that a file came from')
    .action(extract);
}
