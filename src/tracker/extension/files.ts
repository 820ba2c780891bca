import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { packageFile } from '../../package-root.ts';

const FOLDER = 'chromium';
const ARCHIVE = 'tidemark.xpi';

/** What a browser loads the extension from. */
export interface ExtensionFiles {
  chromiumFolder: string;
  firefoxFile: string;
}

/**
 * Copies the extension to the data folder. A browser cannot read it inside the packaged app, and needs a path
 * that outlasts an upgrade.
 */
export function installFiles(dataFolder: string): ExtensionFiles {
  const [from, to] = [packageFile('dist/extension'), resolve(dataFolder, 'extension')];
  mkdirSync(join(to, FOLDER), { recursive: true });
  for (const file of [ARCHIVE, ...readdirSync(join(from, FOLDER)).map((name) => join(FOLDER, name))]) {
    const [content, copy] = [readFileSync(join(from, file)), join(to, file)];
    if (!existsSync(copy) || !readFileSync(copy).equals(content)) writeFileSync(copy, content);
  }
  return { chromiumFolder: join(to, FOLDER), firefoxFile: join(to, ARCHIVE) };
}
