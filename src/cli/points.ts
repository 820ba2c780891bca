import type { Command } from 'commander';
import { TidemarkError } from '../error.ts';
import type { PointSource } from '../tracker/products/point-source.ts';
import type { Point } from '../tracker/products/points.ts';
import { wholeNumber } from './arguments.ts';
import { withStore, withTracker } from './data-access.ts';
import { isoTime, localTime, money, print } from './output.ts';

const LINES_AROUND = 3;

/** Times are taken as `history` prints them. To the minute, one may stand for several changes. */
function pointOf(command: Command, offerId: number, when: string): Promise<Point> {
  return withStore(command, ({ offers }) => {
    const typed = when.trim().toUpperCase();
    const matches = offers
      .recordedChangesOf(offers.get(offerId).id)
      .map(({ at }) => ({ at, exact: isoTime(at) }))
      .filter(({ at, exact }) => exact === typed || localTime(at).startsWith(typed.replace('T', ' ')));
    if (matches.length === 1) return { offerId, at: matches[0]!.at };
    const choices = matches.slice(0, 5).map(({ exact }) => exact);
    throw new TidemarkError(
      'invalid',
      matches.length === 0
        ? `Offer ${offerId} has no change at ${when}; give a time as the history command prints it.`
        : `Offer ${offerId} has ${matches.length} changes at ${when}; name one, such as ${choices.join(' or ')}.`,
    );
  });
}

function describePoint({ change, snapshot }: PointSource): string {
  const price = `${money(change)} from ${localTime(change.at)}${change.excluded ? ' (excluded)' : ''}`;
  if (!snapshot) return `${price}. No snapshot is kept of it.`;
  const { blocks } = snapshot.outline;
  const marked = blocks.findIndex(({ runs }) => runs.some(({ field }) => field === 'amount'));
  const lines = blocks
    .slice(Math.max(0, marked - LINES_AROUND), marked + LINES_AROUND + 1)
    .map(({ runs }) =>
      runs
        .map(
          ({ text, field, opensCell }) =>
            `${opensCell ? '  ' : ''}${field === 'amount' ? `»${text}«` : text}`,
        )
        .join(''),
    );
  return [`${price}, read at ${snapshot.url}`, ...(marked < 0 ? [] : ['', ...lines])].join('\n');
}

export function addPointCommands(program: Command): void {
  const addCommand = (name: string, description: string, change?: 'excludePoint' | 'includePoint'): Command =>
    program
      .command(name)
      .description(description)
      .argument('<offer>', 'offer id, as the products and history commands show it', wholeNumber)
      .argument('<when>', 'the day or time of the change, such as "2026-06-10 20:15"')
      .action(async (offerId: number, when: string, _, command: Command) => {
        const point = await pointOf(command, offerId, when);
        const source = await withTracker(command, async (tracker) => {
          if (change) await tracker.products[change](point);
          return tracker.products.pointSource(point);
        });
        print(command.optsWithGlobals(), source, describePoint);
      });
  addCommand('point', 'show where on its page a past price was read');
  addCommand('exclude', 'keep a wrong price out of lows, averages, advice and alerts', 'excludePoint');
  addCommand('include', 'let an excluded price count again', 'includePoint');
}
