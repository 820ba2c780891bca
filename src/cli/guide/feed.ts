import type { Command } from 'commander';
import { withTracker } from '../data-access.ts';
import { print } from '../output.ts';
import { outsideAddressOf, serveAddressOf, withListenOptions } from '../listen-options.ts';
import { listenOptionsOf } from '../running-server.ts';

async function feed({ renew }: { renew?: boolean }, command: Command): Promise<void> {
  const { feedPath } = await import('../../tracker/guide/feed-address.ts');
  const secret = await withTracker(command, (tracker) => tracker.guide.feedSecret(renew));
  const options = await listenOptionsOf(command);
  const address = outsideAddressOf(options) ?? serveAddressOf(options);
  print(command.optsWithGlobals(), { url: address + feedPath(secret).slice(1) }, ({ url }) => url);
}

export function addFeedCommand(guide: Command): void {
  withListenOptions(guide.command('feed'))
    .description('print the address of the XMLTV feed, which answers while Tidemark runs')
    .option('--renew', 'change the secret in the address')
    .action(feed);
}
