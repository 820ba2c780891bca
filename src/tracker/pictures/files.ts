// Pictures are files, so that they swell no backup, and storing one makes no screen fetch its data again.
import { hash } from 'node:crypto';
import {
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

export interface FailedDownload {
  count: number;
  at: number;
  retryAt: number;
}

const GUIDE_PREFIX = 'guide-';
/** A guide may name a million pictures. */
export const MOST_GUIDE_FILES = 5000;
/** The guide's files are counted after so many have been written. */
const COUNTED_EVERY = 100;

/** The thumbnail of each address, or a note of why there is none. Any of it may be deleted at any time. */
export class PictureFiles {
  protected readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'pictures');
  }

  /** What the files of an address are called, before their extension. */
  stemOf(url: string): string {
    return hash('sha256', url).slice(0, 32);
  }

  nameOf(url: string): string {
    return `${this.stemOf(url)}.webp`;
  }

  pathOf(name: string): string {
    return join(this.folder, name);
  }

  names(): string[] {
    return globSync('*', { cwd: this.folder }).filter((name) => !name.startsWith(GUIDE_PREFIX));
  }

  has(url: string): boolean {
    return existsSync(this.pathOf(this.nameOf(url)));
  }

  keep(url: string, thumbnail: Uint8Array): void {
    this.write(this.nameOf(url), thumbnail);
    this.clearFailure(url);
  }

  failureOf(url: string): FailedDownload | undefined {
    try {
      return JSON.parse(readFileSync(this.pathOf(`${this.stemOf(url)}.failed`), 'utf8')) as FailedDownload;
    } catch {
      return undefined;
    }
  }

  noteFailure(url: string, failure: FailedDownload): void {
    this.write(`${this.stemOf(url)}.failed`, JSON.stringify(failure));
  }

  clearFailure(url: string): void {
    this.remove(`${this.stemOf(url)}.failed`);
  }

  remove(name: string): void {
    rmSync(this.pathOf(name), { force: true, recursive: true });
  }

  protected write(name: string, content: Uint8Array | string): void {
    const draft = this.pathOf(`draft-${process.pid}`);
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeFileSync(draft, content, { flush: true });
    renameSync(draft, this.pathOf(name));
  }
}

/** Logos and programmes' pictures. Those that were shown longest ago make room for new ones. */
export class GuidePictureFiles extends PictureFiles {
  readonly #now: () => number;
  #written = 0;

  constructor(dataFolder: string, now: () => number) {
    super(dataFolder);
    this.#now = now;
  }

  override stemOf(url: string): string {
    return GUIDE_PREFIX + super.stemOf(url);
  }

  override names(): string[] {
    return globSync(`${GUIDE_PREFIX}*`, { cwd: this.folder });
  }

  /** Asking counts as showing. */
  override has(url: string): boolean {
    this.#noteShown(this.nameOf(url));
    return super.has(url);
  }

  /** Deletes what was last shown before the instant, and what is past the limit. */
  trim(shownBefore: number = -Infinity): void {
    const newestFirst = this.names()
      .map((name) => ({ name, at: statSync(this.pathOf(name), { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.at - a.at);
    for (const [place, { name, at }] of newestFirst.entries()) {
      if (place >= MOST_GUIDE_FILES - COUNTED_EVERY || at < shownBefore) this.remove(name);
    }
  }

  protected override write(name: string, content: Uint8Array | string): void {
    if (this.#written++ % COUNTED_EVERY === 0) this.trim();
    super.write(name, content);
    this.#noteShown(name);
  }

  #noteShown(name: string): void {
    const now = new Date(this.#now());
    try {
      utimesSync(this.pathOf(name), now, now);
    } catch {
      // It is not kept, or the disk cannot be written. At worst it is dropped early, and fetched again.
    }
  }
}
