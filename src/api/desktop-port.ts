import PQueue from 'p-queue';
import { type Listener, listenerAddress, LOOPBACK } from '../listen.ts';
import { hasBrowsers } from '../tracker/extension/pairing.ts';
import { isFeedOnNetwork, storedFeedSecret } from '../tracker/guide/feed-address.ts';
import type { Workspace } from '../tracker/runtime/workspace.ts';
import { serveOpenRoutes } from './server.ts';

const POLL_MS = 3000;

/** `everyInterface` is where to listen for the local network. */
function wantedHost({ store, now }: Workspace, everyInterface: string): string | undefined {
  if (storedFeedSecret(store) === undefined) return hasBrowsers(store, now()) ? LOOPBACK : undefined;
  return isFeedOnNetwork(store) ? everyInterface : LOOPBACK;
}

/**
 * The desktop app opens no port until the user asks for something that needs one. It keeps looking, since the
 * command line may do the asking, and a port that is in use may come free. Returns the way to stop.
 */
export function keepPort(
  workspace: Workspace,
  port: number,
  everyInterface: string = '0.0.0.0',
): () => Promise<void> {
  const turns = new PQueue({ concurrency: 1 });
  let current: { host: string; listener: Listener } | undefined;
  const moveTo = async (host: string | undefined): Promise<void> => {
    if (host === current?.host) return;
    await current?.listener.close();
    current = workspace.networkAddress = workspace.portFault = undefined;
    if (host === undefined) return;
    try {
      current = { host, listener: await serveOpenRoutes(workspace, { port, host }) };
    } catch (error) {
      workspace.portFault = (error as Error).message;
    }
  };
  const update = (): Promise<void> => turns.add(() => moveTo(wantedHost(workspace, everyInterface)));
  const timer = setInterval(() => void update().catch(console.error), POLL_MS);
  workspace.address = listenerAddress(port);
  workspace.updatePort = update;
  return () => {
    clearInterval(timer);
    return turns.add(() => moveTo(undefined));
  };
}
