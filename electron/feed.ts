import { serveFeed } from '../src/api/server.ts';
import { DEFAULT_PORT } from '../src/listen.ts';
import { storedFeedSecret } from '../src/tracker/guide/feed-address.ts';
import type { Workspace } from '../src/tracker/runtime/workspace.ts';

const POLL_MS = 3000;

/** The app opens no port until the user asks for the XMLTV feed. Returns the way to stop waiting for that. */
export function serveFeedWhenWanted(workspace: Workspace): () => void {
  const timer = setInterval(() => {
    if (storedFeedSecret(workspace.store) === undefined) return;
    // If the port is taken, as by `tidemark serve`, the next round tries again.
    serveFeed(workspace, DEFAULT_PORT).then(
      () => clearInterval(timer),
      () => {},
    );
  }, POLL_MS);
  return () => clearInterval(timer);
}
