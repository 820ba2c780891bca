import type { Command } from 'commander';
import type { BrowserSummary, PairingOffer } from '../tracker/extension/pairing.ts';
import { wholeNumber } from './arguments.ts';
import { withStore, withTracker } from './data-access.ts';
import { columns, localTime, print } from './output.ts';
import { serveAddressOf, withListenOptions } from './listen-options.ts';
import { listenOptionsOf } from './running-server.ts';

function describeBrowsers(browsers: BrowserSummary[]): string {
  const rows = browsers.map(({ id, name, seenAt, sites }) => [id, name, localTime(seenAt), sites.join(', ')]);
  return (
    columns(['Id', 'Browser', 'Last answered', 'Allowed sites'], rows) ||
    'No browser is paired. Start with: tidemark extension pair'
  );
}

function describeOffer({ chromiumFolder, firefoxFile, code, minutes }: PairingOffer): string {
  return `1. Load the extension.
   Chrome, Chromium or Edge: open chrome://extensions, turn on Developer mode, press "Load unpacked" and choose
     ${chromiumFolder}
   Firefox ESR or Developer Edition: turn off xpinstall.signatures.required in about:config, and in about:addons install
     ${firefoxFile}
2. While the app or "tidemark serve" runs, press the extension's button and paste this code. It works once, within ${minutes} minutes.
     ${code}`;
}

export function addExtensionCommands(program: Command): void {
  const extension = program
    .command('extension')
    .description('pair the browser extension, and list or revoke browsers');
  extension
    .command('list', { isDefault: true })
    .description('list the paired browsers')
    .action(async (_, command: Command) => {
      const { pairedBrowsers } = await import('../tracker/extension/pairing.ts');
      print(command.optsWithGlobals(), await withStore(command, pairedBrowsers), describeBrowsers);
    });
  withListenOptions(extension.command('pair'))
    .description('say how to load the extension, and give a code to paste into it')
    .action(async (_, command: Command) => {
      const address = serveAddressOf(await listenOptionsOf(command));
      const offer = await withTracker(command, (tracker) => tracker.extension.offerPairing(address));
      print(command.optsWithGlobals(), offer, describeOffer);
    });
  extension
    .command('revoke')
    .description('shut a browser out')
    .argument('<id>', 'browser id', wholeNumber)
    .action(async (id: number, _, command: Command) => {
      await withTracker(command, (tracker) => tracker.extension.revoke(id));
      print(command.optsWithGlobals(), { id, revoked: true }, () => `Browser ${id} is revoked.`);
    });
  extension
    .command('use')
    .description('always check a source in your browser')
    .argument('<id>', 'source id', wholeNumber)
    .option('--off', 'use your browser only while Tidemark is turned away')
    .action(async (id: number, { off }: { off?: boolean }, command: Command) => {
      const source = await withTracker(command, (tracker) => tracker.extension.setUserBrowser(id, !off));
      print(command.optsWithGlobals(), source, () =>
        off
          ? `Tidemark checks source ${id} itself when it can.`
          : `Your browser checks source ${id}, once its site is allowed there.`,
      );
    });
}
