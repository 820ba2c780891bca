// Pictures are files, so that they swell no backup, and storing one makes no screen fetch its data again.
import { hash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Failure {
  count: number;
  at: number;
  retryAt: number;
}

/** What the files of an address are called, before their extension. */
export function stemOf(url: string): string {
  return hash('sha256', url).slice(0, 32);
}

export function fileNameOf(url: string): string {
  return `${stemOf(url)}.webp`;
}

/** The thumbnail of each address, or a note of why there is none. Any of it may be deleted at any time. */
export class PictureFiles {
  readonly #folder: string;

  constructor(dataFolder: string) {
    this.#folder = join(dataFolder, 'pictures');
  }

  pathOf(name: string): string {
    return join(this.#folder, name);
  }

  names(): string[] {
    return globSync('*', { cwd: this.#folder });
  }

  has(url: string): boolean {
    return existsSync(this.pathOf(fileNameOf(url)));
  }

  keep(url: string, thumbnail: Uint8Array): void {
    this.#write(fileNameOf(url), thumbnail);
    this.clearFailure(url);
  }

  failureOf(url: string): Failure | undefined {
    try {
      return JSON.parse(readFileSync(this.pathOf(`${stemOf(url)}.failed`), 'utf8')) as Failure;
    } catch {
      return undefined;
    }
  }

  noteFailure(url: string, failure: Failure): void {
    this.#write(`${stemOf(url)}.failed`, JSON.stringify(failure));
  }

  clearFailure(url: string): void {
    this.remove(`${stemOf(url)}.failed`);
  }

  remove(name: string): void {
    rmSync(this.pathOf(name), { force: true, recursive: true });
  }

  #write(name: string, content: Uint8Array | string): void {
    const draft = this.pathOf(`draft-${process.pid}`);
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    writeFileSync(draft, content, { flush: true });
    renameSync(draft, this.pathOf(name));
  }
}
