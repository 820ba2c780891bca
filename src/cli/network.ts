import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import { withStore, withTracker } from './data-access.ts';
import { print } from './output.ts';

interface NetworkOptions {
  proxy?: string | false;
  forgetCookies?: boolean;
  importCookies?: string;
  site?: string[];
}

async function readText(file: string): Promise<string> {
  const [{ readAll }, { decode }] = await Promise.all([
    import('./load-page.ts'),
    import('../markup/decode.ts'),
  ]);
  return decode(await readAll(file === '-' ? process.stdin : createReadStream(file), file), { xml: true });
}

async function network(
  { proxy, forgetCookies, importCookies, site: sites }: NetworkOptions,
  command: Command,
): Promise<void> {
  if (sites && importCookies === undefined)
    command.error('--site goes with --import-cookies.', { exitCode: 2 });
  const text = importCookies === undefined ? undefined : await readText(importCookies);
  const imported = await withTracker(command, async (tracker) => {
    if (proxy !== undefined) await tracker.settings.setProxy(proxy || null);
    if (forgetCookies) await tracker.settings.clearCookies();
    return text === undefined ? undefined : tracker.settings.importCookies({ text, sites });
  });
  const { networkSummary } = await import('../tracker/settings/network.ts');
  print(command.optsWithGlobals(), { ...(await withStore(command, networkSummary)), imported }, (summary) =>
    [
      ...(imported ? [imported.summary] : []),
      `Proxy: ${summary.proxyFault ?? summary.proxy ?? 'as HTTP_PROXY, HTTPS_PROXY and NO_PROXY say'}`,
      `Cookies are kept for: ${summary.cookieSites.join(', ') || 'no site'}`,
    ].join('\n'),
  );
}

export function addNetworkCommands(program: Command): void {
  program
    .command('network')
    .description('show or change the proxy and the cookies')
    .option('--proxy <address>', 'go through this proxy')
    .option('--no-proxy', 'leave the proxy to the environment')
    .option('--import-cookies <file>', 'take cookies from a cookies.txt')
    .option('--site <address...>', 'take the cookies of these sites too, which are not tracked yet')
    .option('--forget-cookies', "delete every site's cookies")
    .action(network);
  program
    .command('login')
    .description('open a site in a browser to pass its login or consent wall; checks then use its cookies')
    .argument('<address>')
    .action(async (url: string, _, command: Command) => {
      await withTracker(command, (tracker) => tracker.settings.logIn(url));
      print(command.optsWithGlobals(), { url }, () => "The site's cookies are kept.");
    });
}
