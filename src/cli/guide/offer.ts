import type { Command } from 'commander';
import { TidemarkError } from '../../error.ts';
import type { GuideNavigation } from '../../reader/guide/navigation/navigation.ts';
import { withStore, withTracker } from '../data-access.ts';
import { columns, type CommonOptions, print } from '../output.ts';

interface Offered {
  channels: { name: string; number: string | null; isTracked: boolean }[];
  hasDays: boolean;
}

function describe({ channels, hasDays }: Offered, verb: string): string {
  const rows = channels.map(({ name, number, isTracked }) => [name, number ?? '', isTracked ? 'yes' : '']);
  const choosing = `To choose: tidemark ${verb} --channel NAME --channel NAME, or --all-channels`;
  return [
    ...(rows.length > 0
      ? [columns(['Channel', 'Number', 'Tracked'], rows), choosing]
      : ['The page leads to no other channels.']),
    hasDays ? 'Its other days are found.' : 'It leads to no other days.',
  ].join('\n');
}

async function offerAt(url: string, command: Command): Promise<GuideNavigation> {
  const { guide, reading } = await withTracker(command, ({ sources }) =>
    sources.preview({ url, kind: 'guide' }),
  );
  if (!guide)
    throw new TidemarkError('failed', reading.reason ?? 'Give the address of one page, with no placeholder.');
  return guide;
}

async function listOffer(subject: string, _: unknown, command: Command): Promise<void> {
  const id = /^\d+$/.test(subject) ? Number(subject) : undefined;
  const offer =
    id === undefined
      ? await offerAt(subject, command)
      : await withTracker(command, ({ sources }) => sources.guideNavigation(id));
  const tracked =
    id === undefined
      ? []
      : await withStore(
          command,
          ({ sources }) => sources.get(id).options.guide?.pages?.map(({ name }) => name) ?? [offer.shown],
        );
  const channels = offer.channels.map(({ name, number = null }) => ({
    name,
    number,
    isTracked: tracked.includes(name),
  }));
  const offered = { channels, hasDays: offer.hasDays };
  print(command.optsWithGlobals<CommonOptions>(), offered, () =>
    describe(offered, id === undefined ? 'add ADDRESS' : `edit ${id}`),
  );
}

export function addOfferCommand(guide: Command): void {
  guide
    .command('offer')
    .description('list the channels that a guide’s site has')
    .argument('<source>', 'a source id, or the address of one of the site’s pages')
    .action(listOffer);
}
