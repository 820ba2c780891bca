import { createRequire } from 'node:module';
import { join } from 'node:path';
import { _electron, type Locator, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { Store } from '../../src/store/store.ts';

/** Electron may be running under emulation. */
const PATIENCE = 120_000;

export const ELECTRON: string = createRequire(import.meta.url)('electron');

export async function launchApp(dataFolder: string) {
  const app = await _electron.launch({
    executablePath: ELECTRON,
    args: ['.'],
    env: { ...process.env, TIDEMARK_DATA: dataFolder },
    timeout: PATIENCE,
  });
  onTestFinished(() => app.close());
  const page = await app.firstWindow({ timeout: PATIENCE });
  page.setDefaultTimeout(PATIENCE);
  return { app, page };
}

export function eventually<Value>(read: () => Value | Promise<Value>) {
  return expect.poll(read, { timeout: PATIENCE, interval: 500 });
}

export async function expectText(place: Locator, text: string) {
  await eventually(async () => (await place.allInnerTexts()).join(' ').replaceAll(/\s+/g, ' ')).toContain(
    text,
  );
}

export async function photograph(page: Page, name: string) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

export function inStore<Result>(dataFolder: string, use: (store: Store) => Result) {
  const store = new Store(dataFolder);
  try {
    return use(store);
  } finally {
    store.close();
  }
}

/** The app runs on the real clock, so this brings a source's time forward and leaves the rest to its scheduler. */
export function makeDue(dataFolder: string, id: number) {
  inStore(dataFolder, ({ sources }) => sources.update({ ...sources.get(id), dueAt: 0 }));
}
