import { basename, join } from 'node:path/posix';
import type { BackupTexts } from '../backup-files.ts';

/** A snapshot or a screenshot is named by a hash, a time or an id. */
const GENERATED = /[\da-f-]{9,}/gi;

/** The files of a backup. It remembers which were read, so that the others can be named. */
export class BackupFiles {
  readonly #backup: BackupTexts;
  readonly #root: string;
  readonly #read = new Set<string>();

  constructor(backup: BackupTexts, root: string) {
    this.#backup = backup;
    this.#root = root;
  }

  text(path: string): string | undefined {
    const text = this.#backup.get(path);
    if (text !== undefined) this.#read.add(path);
    return text;
  }

  /** Undefined if it is missing or damaged. */
  json(path: string): unknown {
    try {
      return JSON.parse(this.text(path) ?? '');
    } catch {
      this.#read.delete(path);
      return undefined;
    }
  }

  /** A file with a header on each line, in a watch's folder or else beside the settings. */
  headers(name: string, folder: string = this.#root): Record<string, string> {
    const lines = this.text(join(folder, name))?.matchAll(/^[ \t]*([^#:\s][^:\n]*):(.*)$/gm) ?? [];
    return Object.fromEntries([...lines].map(([, header, value]) => [header!.trim(), value!.trim()]));
  }

  left(): string[] {
    return [...this.#backup.keys()].flatMap((path) =>
      this.#read.has(path) ? [] : basename(path).replace(GENERATED, '*'),
    );
  }
}
