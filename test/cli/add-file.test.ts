import { expect, test } from 'vitest';
import { looksLikeFile } from '../../src/file-name.ts';
import { openWorld } from '../support/world.ts';

test.each([
  'saved.html',
  'My saved page.HTM',
  './saved',
  '/tmp/saved',
  'pages/saved',
  'C:\\saved',
  'prices.xlsx',
  'urls.yaml',
])('adding %s looks up no host, and says what to do', async (url) => {
  const asked: string[] = [];
  const resolve = async (name: string) => Promise.reject(new Error(String(asked.push(name))));
  const { tracker } = await openWorld({ settings: { resolve } });
  await expect(tracker.sources.add({ url })).rejects.toThrow(
    /is a file, so give the address.*tidemark extract/,
  );
  await expect(tracker.sources.preview({ url })).rejects.toThrow(/is a file/);
  expect(asked).toEqual([]);
});

test('an address may end as a file does', () => {
  const addresses = [
    'shop.example/saved.html',
    'https://files.zip',
    'localhost/a.csv',
    'nas:8080/a.csv',
    'shop.example',
  ];
  expect(addresses.filter(looksLikeFile)).toEqual([]);
});
