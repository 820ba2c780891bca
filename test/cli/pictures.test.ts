import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { picturedGuide, startPictureSite } from '../support/pictured-guide.ts';
import { describePicture, picturedPage, pictureFile } from '../support/pictures.ts';
import { startSite } from '../support/world.ts';

test("picture fetches a product's photo once, and prints where it is kept", async () => {
  const [{ run, json }, site] = [commandLine(), await startSite()];
  await run('add', site.put('/kettle', picturedPage(site.put('/photo', await pictureFile('.avif')))));
  const { file } = await json('picture', '1');
  expect(await describePicture(readFileSync(file))).toBe('192x144 red');
  expect((await run('picture', '1', '--offer')).stdout).toBe(`${file}\n`);
  expect(site.requests.filter((path) => path === '/photo')).toHaveLength(1);
  expect(await run('picture', '2')).toMatchObject({
    status: 1,
    stderr: 'No picture of product 2 is known.\n',
  });
});

test('a damaged photo gets one sentence', async () => {
  const [{ run }, site] = [commandLine(), await startSite()];
  const whole = await pictureFile('.jpg', [1200, 1200]);
  await run('add', site.put('/kettle', picturedPage(site.put('/photo', whole.slice(0, whole.length / 2)))));
  expect((await run('picture', '1')).stderr).toMatch(/^The picture of product 1 could not be fetched.*\n$/);
});

test("picture also gives a channel's logo and a programme's picture", async () => {
  const [{ run, json }, site] = [commandLine(), await startPictureSite()];
  const today = new Date().toISOString().slice(0, 10).replaceAll('-', '');
  const guide = picturedGuide(site.address('/'), 1, () => [1, 2, 3]).replaceAll('20260610', today);
  await run('add', site.put('/tv.xml', guide, 'text/xml'));
  const [{ id, channel_id: channelId }] = await json('sql', 'SELECT id, channel_id FROM guide');
  const sizeOf = async (...words: string[]) =>
    describePicture(readFileSync((await json('picture', ...words)).file));
  expect(await sizeOf(String(channelId), '--channel')).toMatch('192x134');
  expect(await sizeOf(String(id), '--programme')).toMatch('192x108');
  expect((await run('picture', '1', '--channel', '--programme')).status).toBe(2);
});
