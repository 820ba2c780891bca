import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface SavedPage {
  name: string;
  body: Buffer;
}

export function pagesIn(folder: string): SavedPage[] {
  return readdirSync(folder)
    .filter((name) => /\.html?(\.gz)?$/.test(name))
    .map((name) => {
      const stored = readFileSync(join(folder, name));
      return { name, body: name.endsWith('.gz') ? gunzipSync(stored) : stored };
    });
}
