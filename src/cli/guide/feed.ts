import type { Command } from 'commander';
import type { ListenOptions } from '../../api/server.ts';
import { withTracker } from '../data-access.ts';
import { print } from '../output.ts';
import { serveAddressOf, withListenOptions } from '../listen-options.ts';

async function feed(options: ListenOptions & { renew?: boolean }, command: Command): Promise<void> {
  const { feedPath } = await import('../../tracker/guide/feed-address.ts');
  const secret = await withTracker(command, (tracker) => tracker.guide.feedSecret(options.renew));
  print(
    command.optsWithGlobals(),
    { url: serveAddressOf(options) + feedPath(secret).slice(1) },
    ({ url }) => url,
  );
}

export function addFeedCommand(guide: Command): void {
  withListenOptions(guide.command('feed'))
    .description('print the address of the XMLTV feed, which answers while Tidemark runs')
    .option('--renew', 'change the secret in the address')
    .action(feed);
}
