import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { restore } from '../../src/store/restore.ts';
import { Store } from '../../src/store/store.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, START, temporaryFolder, trackPage } from '../support/world.ts';

const OPEN_PORT = `INSERT INTO settings VALUES ('feedOnNetwork', 'true');`;
const KEEP_PORT = `${OPEN_PORT} CREATE TRIGGER stay BEFORE DELETE ON settings BEGIN SELECT raise(IGNORE); END;`;

/** An export with a destination and a source on a public host, after `sql` has run on it. */
async function alteredExport(sql: string) {
  const { world, site } = await trackPage(productPage());
  await world.tracker.alerts.addDestination({ service: 'webhook', settings: { url: site.address('/hook') } });
  const file = join(temporaryFolder(), 'all');
  await world.tracker.transfer.copyWithoutSecrets(file);
  new Sqlite(file).exec(`UPDATE sources SET url = 'https://shop.test/drive'; ${sql}`).close();
  return file;
}

async function imported(sql: string) {
  const resolve = () => Promise.reject(Object.assign(new Error('not found'), { code: 'ENOTFOUND' }));
  const world = await openWorld({ settings: { resolve } });
  await world.tracker.transfer.importFile(await alteredExport(sql), { name: 'all' });
  return world.store;
}

test.each([
  ['a trigger on settings', KEEP_PORT],
  [
    'a trigger under the name of ours',
    `DROP TRIGGER programme_deleted;
     CREATE TRIGGER programme_deleted BEFORE UPDATE OF enabled ON alert_channels BEGIN SELECT raise(IGNORE); END`,
  ],
  ['a view in the place of ours', 'DROP VIEW shown_lineups; CREATE VIEW shown_lineups AS SELECT 1 AS odd'],
  ['a secret for the feed', `INSERT INTO settings VALUES ('feedSecret', '"known"')`],
])('%s undoes nothing that an import restricts', async (_, sql) => {
  const store = await imported(sql);
  expect({
    isOn: store.destinations.all().at(-1)!.enabled,
    publicOnly: store.sources.get(1).options.publicOnly,
    settings: [store.settings.get('feedOnNetwork'), store.settings.get('feedSecret')],
    lineups: store.guide.lineups.all(),
  }).toEqual({ isOn: false, publicOnly: true, settings: [undefined, undefined], lineups: [] });
});

test('a file whose tables were changed is refused', async () => {
  const sql = `ALTER TABLE alert_channels ADD COLUMN odd INTEGER`;
  await expect(imported(sql).then(Boolean)).rejects.toThrow(
    /table alert_channels is not as Tidemark makes it/,
  );
});

test('a restored backup opens no port', async () => {
  const folder = temporaryFolder();
  await restore(folder, START, await alteredExport(KEEP_PORT));
  const store = new Store(folder);
  expect(store.settings.get('feedOnNetwork')).toBeUndefined();
  store.close();
});
