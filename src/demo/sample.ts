import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { Store } from '../store/store.ts';
import { borrowTracker } from '../tracker/thread.ts';
import { type Workspace, workspaceOf } from '../tracker/workspace.ts';

/** Makes the sample data in a folder of its own, which goes when the workspace is closed. */
export async function openSample(): Promise<Workspace> {
  const folder = mkdtempSync(join(tmpdir(), 'tidemark-sample-'));
  const entry = new URL(`sample-worker${extname(import.meta.url)}`, import.meta.url);
  const tracker = await borrowTracker(entry, folder);
  const workspace = workspaceOf(new Store(folder), tracker);
  const close = async (): Promise<void> => {
    await workspace.close();
    rmSync(folder, { recursive: true, force: true });
  };
  return { ...workspace, isSample: true, close };
}
