import { expect, test } from 'vitest';
import { importShows } from '../support/guides.ts';
import { openWorld } from '../support/world.ts';

function post(url: string, json: unknown) {
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(json),
  });
}

test('the feed has a lasting secret of its own, which opens nothing else', async () => {
  const world = await openWorld();
  await importShows(world, [['North', '10 20:00', 60, 'Quiz Night']]);
  const root = await world.serve();
  const status = async (path: string) => (await fetch(new URL(path, root))).status;
  const feedPath = async (json = {}) => (await (await post(`${root}api/guide/feed`, json)).json()).path;
  expect(await status('/feed/undefined/guide.xml')).toBe(404);

  const path = await feedPath();
  await world.restart();
  expect(await feedPath()).toBe(path);
  expect(await (await fetch(new URL(path, root))).text()).toContain('<title>Quiz Night</title>');
  const secret = path.split('/')[2];
  expect([await status(`/${secret}/api/sources`), await status(`/feed/${secret}/api/sources`)]).toEqual([
    401, 404,
  ]);

  const renewed = await feedPath({ renew: true });
  expect([await status(path), await status(renewed)]).toEqual([404, 200]);
});

test.each([
  ['search', { query: { after: '25:00' } }, 400, /written as 22:00/],
  ['grid', { channelIds: [1], from: 0, until: 1e12 }, 400, /two days at most/],
  ['follows', { programmeId: 1 }, 404, /no programme 1/],
  ['import?name=notes.txt', 'Hello', 422, /notes.txt is not an XMLTV file/],
])('%s refuses with the cause', async (path, json, status, reason) => {
  const response = await post(`${await (await openWorld()).serve()}api/guide/${path}`, json);
  expect([response.status, (await response.json()).error]).toEqual([status, expect.stringMatching(reason)]);
});
