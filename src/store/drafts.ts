import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { isAlive } from '../process-alive.ts';
import { DAY } from '../time-units.ts';

/** Process ids are reused, so even a living process's draft is given up at last. */
const LONGEST_DRAFT_MS = DAY;
const DRAFT = /^restoring-\w{6}$|(?:\.(\d+)-\d+-\d+)?\.part(?:-journal|-wal|-shm)?$/;

let drafts = 0;

/** Where a file is written until it is whole. The name tells which process is at it. */
export function draftOf(file: string): string {
  return `${file}.${process.pid}-${threadId}-${drafts++}.part`;
}

export function removeDraft(draft: string): void {
  for (const suffix of ['', '-journal', '-wal', '-shm']) rmSync(draft + suffix, { force: true });
}

function sync(path: string, mode: string): void {
  const descriptor = openSync(path, mode);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Gives a draft its name, so that no power cut leaves half a file under it. */
export function publishDraft(draft: string, file: string): void {
  sync(draft, 'r+');
  renameSync(draft, file);
  try {
    sync(dirname(file), 'r');
  } catch {
    // Windows and some network disks cannot sync a folder.
  }
}

/** Removes what a killed backup or restore left among the files whose names fit `ours`. */
export function removeAbandonedDrafts(folder: string, ours: RegExp): void {
  try {
    for (const name of readdirSync(folder)) {
      const [isDraft, writer] = DRAFT.exec(name) ?? [];
      if (!isDraft || !ours.test(name)) continue;
      const path = join(folder, name);
      const isInUse =
        writer && isAlive(Number(writer)) && Date.now() - statSync(path).mtimeMs < LONGEST_DRAFT_MS;
      if (!isInUse) rmSync(path, { recursive: true, force: true });
    }
  } catch {
    // The folder may be missing or read-only, and a later start will try again.
  }
}
