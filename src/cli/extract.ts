import type { Command } from 'commander';
import { UNSURE } from '../reader/outcome.ts';
import type { Reading } from '../reader/reading.ts';
import { withCharset } from '../text/charset.ts';
import { type CommonOptions, complain, print } from './output.ts';
import { hintsOf, type ReadingOptions, withReadingOptions } from './reading-options.ts';
import { recordColumns } from './records.ts';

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

async function checkedEncoding(name: string): Promise<string> {
  const { encodingInput } = await import('../tracker/sources/request-settings.ts');
  const { validated } = await import('../validated.ts');
  return validated(encodingInput, name);
}

async function extract(place: string, _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<
    CommonOptions & ReadingOptions & { url?: string; encoding?: string }
  >();
  const { isAddress, loadPage, withSavedSettings } = await import('./load-page.ts');
  const { kind, timezone, date, url, encoding } = options;
  const hints = hintsOf(options);
  const learnFile = async (): Promise<Reading> => {
    const [page, { learn }] = await Promise.all([loadPage(command, place), import('../reader/learn.ts')]);
    const contentType = encoding && withCharset(undefined, await checkedEncoding(encoding));
    return learn({ ...page, contentType, url: url ?? page.url, date, timezone }, kind, hints);
  };
  const reading = await (isAddress(place)
    ? withSavedSettings(command, ({ sources }) =>
        sources.extract({ url: place, kind, timezone, date, hints, encoding }, url),
      )
    : learnFile());
  print(options, reading, describe);
  if (reading.status !== 'ok') complain(reading.reason!);
}

export function addExtractCommand(program: Command): void {
  withReadingOptions(program.command('extract'))
    .description('read one page and store nothing')
    .argument('<page>', 'a file, an address, or - for standard input')
    .option('--url <address>', 'the address that a file came from')
    .option('--encoding <name>', 'read the page in this encoding, such as windows-1251')
    .action(extract);
}
