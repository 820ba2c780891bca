// Builds dist/extension: a folder for Chromium to load, that folder as a download, and an archive for Firefox.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import manifest from '../extension/manifest.json' with { type: 'json' };
import packageJson from '../package.json' with { type: 'json' };

const SCRIPTS = { background: 'background.ts', page: 'page.ts', popup: 'popup/popup.ts' };
const STYLES = [
  'renderer/styles/tokens.css',
  'renderer/styles/base.css',
  'renderer/components/button.css',
  'renderer/components/fields.css',
  'extension/popup/popup.css',
];

/** Each browser warns of the other's keys. */
const CHROMIUM = { background: { service_worker: 'background.js' }, minimum_chrome_version: '126' };
const FIREFOX = {
  action: { ...manifest.action, default_area: 'navbar' },
  background: { scripts: ['background.js'] },
  browser_specific_settings: { gecko: { id: 'extension@tidemark.invalid', strict_min_version: '128.0' } },
};

export async function buildExtension(): Promise<void> {
  const [{ build }, { zipSync }] = await Promise.all([import('rolldown'), import('fflate')]);
  const files: Record<string, Uint8Array> = {
    'icon.png': readFileSync('electron/icon.png'),
    'popup.html': readFileSync('extension/popup/popup.html'),
    'popup.css': Buffer.concat(STYLES.map((file) => readFileSync(file))),
  };
  for (const [name, file] of Object.entries(SCRIPTS)) {
    const { output } = await build({ input: `extension/${file}`, write: false, output: { format: 'iife' } });
    files[`${name}.js`] = Buffer.from(output[0].code);
  }
  const filesFor = (own: object): typeof files => ({
    ...files,
    'manifest.json': Buffer.from(
      JSON.stringify({ ...manifest, version: packageJson.version, ...own }, null, 2),
    ),
  });
  mkdirSync('dist/extension/chromium', { recursive: true });
  for (const [name, content] of Object.entries(filesFor(CHROMIUM)))
    writeFileSync(`dist/extension/chromium/${name}`, content);
  writeFileSync('dist/extension/extension.zip', zipSync(filesFor(CHROMIUM)));
  writeFileSync('dist/extension/tidemark.xpi', zipSync(filesFor(FIREFOX)));
}
