import type { Command } from 'commander';
import { TidemarkError } from '../../error.ts';
import type { QuietHours } from '../../tracker/alerts/quiet-hours.ts';
import { machineZone } from '../../values/zone.ts';
import { withStore, withTracker } from '../data-access.ts';
import { print } from '../output.ts';

function describe(hours: QuietHours | null): string {
  return hours
    ? `Alerts wait from ${hours.from} until ${hours.until} (${hours.timezone}).`
    : 'There are no quiet hours.';
}

async function quietHours(command: Command, from?: string, until?: string): Promise<QuietHours | null> {
  if (from === undefined) {
    return withStore(command, (await import('../../tracker/alerts/quiet-hours.ts')).quietHoursOf);
  }
  if (from === 'off') return withTracker(command, (tracker) => tracker.alerts.setQuietHours(null));
  if (until === undefined)
    throw new TidemarkError('invalid', 'Give two times, as in: tidemark quiet 22:00 07:00.');
  const { timezone = machineZone() } = command.opts<{ timezone?: string }>();
  return withTracker(command, (tracker) => tracker.alerts.setQuietHours({ from, until, timezone }));
}

export function addQuietCommand(program: Command): void {
  program
    .command('quiet')
    .description('show or set the hours in which alerts wait, as in: quiet 22:00 07:00')
    .argument('[from]', 'a time of day, or "off"')
    .argument('[until]', 'a time of day')
    .option('--timezone <zone>', "the IANA zone of the times (default: this machine's)")
    .action(async (from: string | undefined, until: string | undefined, _, command: Command) => {
      print(command.optsWithGlobals(), await quietHours(command, from, until), describe);
    });
}
