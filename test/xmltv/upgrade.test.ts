import { hash } from 'node:crypto';
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/package-root.ts';
import { firstIdAt } from '../../src/store/guide/programme.ts';
import { applyMigrations } from '../../src/store/migrate.ts';
import { databaseFile } from '../../src/store/store.ts';
import { parseXmltv } from '../../src/xmltv/index.ts';
import { at, hits, titles } from '../support/guides.ts';
import { openWorld, temporaryFolder } from '../support/world.ts';
import { EVERY_ELEMENT, exported } from '../support/xmltv.ts';

const FIRST_RELEASE_MIGRATIONS = 6;

test('a guide of the first release is searched and exported with the new fields', async () => {
  const [migrations, folder] = [temporaryFolder(), temporaryFolder()];
  for (const file of readdirSync(packageFile('migrations')).toSorted().slice(0, FIRST_RELEASE_MIGRATIONS))
    copyFileSync(join(packageFile('migrations'), file), join(migrations, file));
  const old = new Sqlite(databaseFile(folder));
  applyMigrations(old, 'old', migrations);
  const row = (start: number, stop: number, texts: string) =>
    `(${firstIdAt(start)}, 1, 1, NULL, ${start}, ${start}, ${stop}, ${stop}, ${texts}, NULL)`;
  old.exec(`
    INSERT INTO lineups (file, priority, edition, updated_at, ends_at) VALUES ('tv.xml', 0, 1, 0, ${at('10 22:00')});
    INSERT INTO channels VALUES (1, 'north', 'north.tidemark', NULL);
    INSERT INTO stations VALUES (1, 1, 'n', 'North', 1, ${at('10 22:00')});
    INSERT INTO programmes VALUES
      ${row(at('10 06:00'), at('10 12:00'), `'Breakfast', NULL, NULL, 'Café talk'`)},
      ${row(at('10 21:00'), at('10 22:00'), `'Spider-Man', 'S2E5 The Letter', 'Kids', NULL`)}`);
  old.close();

  const world = await openWorld({ folder });
  expect(hits(world, { text: 'spiderman', category: 'Kids', channelIds: [1] })).toMatchObject([
    { season: 2, episodeNumber: 5, episodeTitle: 'The Letter', categories: ['Kids'], people: [] },
  ]);
  expect(titles(world, { text: 'cafe' })).toEqual(['Breakfast']);
  expect(exported(world)).toMatch(/channel="north.tidemark".*<sub-title>The Letter<.*"xmltv_ns">1\.4\.</s);
});

test('elements are stored in the form that existing databases hold', () => {
  const stored = parseXmltv(EVERY_ELEMENT).map(({ xmltv }) => xmltv);
  expect(hash('md5', stored.join())).toBe('94a48afa4223b21af318ec1a43bb5aac');
});
