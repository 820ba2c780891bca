// Packages that are bundled are not installed, so their licences must travel with the bundle.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';

const PACKAGE_FOLDER = /^[^\0]*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;

const folders = new Map<string, string>();

export const noteBundledPackages: Plugin = {
  name: 'note-bundled-packages',
  generateBundle(_, files) {
    for (const id of Object.values(files).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))) {
      const [folder, name] = PACKAGE_FOLDER.exec(id) ?? [];
      if (folder) folders.set(name!, folder);
    }
  },
};

export function writeLicences(path: string): void {
  const notices = [...folders.keys()].sort().map((name) => {
    const read = (file: string): string => readFileSync(join(folders.get(name)!, file), 'utf8');
    const { license } = JSON.parse(read('package.json')) as { license?: string };
    const texts = globSync('{LICEN[CS]E,licen[cs]e,NOTICE}*', { cwd: folders.get(name) }).map(read);
    return [`==== ${name} (${license}) ====`, ...texts].join('\n\n');
  });
  writeFileSync(path, notices.join('\n\n'));
}
