import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { getDomainWithoutSuffix } from 'tldts';
import type { Page } from '../../src/index.ts';

/** What every row of a set has, beside its answers. */
export interface Entry {
  id: string;
  file: string;
  url?: string;
  contentType?: string;
  date?: string;
  timezone?: string;
}

export interface LabelledPage<Answer> {
  answer: Entry & Answer;
  page: Page;
  site: string;
}

/** A shop is one site in all its countries, so that `amazon.de` is never tested on what `amazon.com` taught. */
export function siteOf(url: string): string {
  return getDomainWithoutSuffix(url) ?? url;
}

/** A folder in which `NAME.json` holds the answers for the pages of a set. */
export class Corpus {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** The pages are read one at a time, as together they are too large to keep parsed. */
  *pages<Answer>(set: string): Generator<LabelledPage<Answer>> {
    const entries = JSON.parse(readFileSync(join(this.#folder, `${set}.json`), 'utf8')) as (Entry & Answer)[];
    for (const answer of entries) {
      const { file, url = 'https://site.example/', contentType, date, timezone } = answer;
      const stored = readFileSync(join(this.#folder, file));
      const body = file.endsWith('.gz') ? gunzipSync(stored) : stored;
      yield { answer, page: { body, url, contentType, date, timezone }, site: siteOf(url) };
    }
  }
}
