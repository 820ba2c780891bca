import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Gate } from '../../src/fetch/gate.ts';
import { DAY, HOUR } from '../../src/time-units.ts';
import { makeThumbnail } from '../../src/tracker/pictures/thumbnail.ts';
import { describePicture, picturedList, picturedPage, pictureFile } from '../support/pictures.ts';
import { openWorld, passDays, startSite, trackPage, type World } from '../support/world.ts';

const PRODUCT = { of: 'product', id: 1 } as const;
const [RED, BLUE] = [await pictureFile('.jpg'), await pictureFile('.png', [300, 600], [0, 0, 200])];

async function seen({ tracker }: World, subject: { of: 'product' | 'offer'; id: number } = PRODUCT) {
  return describePicture(readFileSync(await tracker.pictures.fetchPicture(subject)));
}

async function stateOf({ tracker }: World) {
  return (await tracker.pictures.showPictures([PRODUCT]))[0]!.state;
}

const photosAsked = ({ requests }: { requests: string[] }) =>
  requests.filter((path) => path.startsWith('/photo'));
const filesOf = ({ folder }: World) => readdirSync(join(folder, 'pictures'));

test.each(['.jpg', '.jpg[interlace]', '.png', '.webp', '.gif', '.avif[effort=0]'])(
  '%s becomes a small WebP file',
  async (suffix) => {
    const thumbnail = (await makeThumbnail(await pictureFile(suffix)))!;
    expect(Buffer.from(thumbnail).toString('latin1', 8, 12)).toBe('WEBP');
    expect(await describePicture(thumbnail)).toBe('192x144 red');
  },
);

test.each([
  ['nothing', () => new Uint8Array()],
  ['a page', () => Buffer.from('<!doctype html><h1>Not found</h1>')],
  [
    'an SVG',
    () =>
      Buffer.from(
        '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"><rect width="9" height="9"/></svg>',
      ),
  ],
  ['a TIFF', () => pictureFile('.tif')],
  ['a spacer', () => pictureFile('.gif', [1, 1])],
  ['half a file', () => BLUE.slice(0, BLUE.length / 2)],
  ['too many pixels', () => pictureFile('.png[compression=1]', [6400, 6400], [0])],
])('%s is refused, and the next picture is made', async (_, make) => {
  expect(await makeThumbnail(await make())).toBeUndefined();
  expect(await describePicture((await makeThumbnail(BLUE))!)).toBe('96x192 blue');
});

test('a picture is fetched when first shown, once, and outlasts a restart and its shop', async () => {
  const { world, site, next } = await trackPage(picturedPage('/photo'));
  site.put('/photo', RED);
  await next(picturedPage('/photo'));
  expect(photosAsked(site)).toEqual([]);

  const revision = world.store.revision();
  expect([await stateOf(world), await stateOf(world)]).toEqual(['coming', 'coming']);
  expect(await seen(world)).toBe('192x144 red');
  expect(world.store.revision()).toBe(revision);
  site.remove('/photo');
  await world.restart();
  expect(await stateOf(world)).toBe('kept');
  expect(photosAsked(site)).toEqual(['/photo']);
});

test('a changed address is followed, and the old picture is dropped', async () => {
  const { world, site, next } = await trackPage(picturedPage('/photo/1'));
  site.put('/photo/1', RED);
  site.put('/photo/2', BLUE);
  await seen(world);
  await next(picturedPage('/photo/2'));
  expect(await seen(world)).toBe('96x192 blue');
  await passDays(world, 2);
  expect(filesOf(world)).toHaveLength(1);
  expect(await stateOf(world)).toBe('kept');
});

test.each([
  ['a server in trouble', () => new Response('', { status: 500 }), [0, 1, 5, 21, 85, 341]],
  ['a missing picture', () => new Response('', { status: 404 }), [0, 720]],
  ['a page in its place', () => new Response('<h1>Hello</h1>'), [0, 720]],
  [
    'a file past the limit',
    () => new Response(Buffer.concat([RED, Buffer.alloc(9 << 20)])),
    [0, 1, 5, 21, 85, 341],
  ],
])('%s is asked for ever more rarely', async (_, answer, expected) => {
  const { world, site } = await trackPage(picturedPage('/photo'));
  const start = world.now();
  const hours: number[] = [];
  site.put('/photo', () => (hours.push((world.now() - start) / HOUR), answer()));
  for (; world.now() <= start + 31 * DAY; world.clock.time += HOUR) {
    await expect(seen(world)).rejects.toThrow('could not be fetched');
    if (world.now() === start) await world.restart();
  }
  expect(hours).toEqual(expected);
  expect(await stateOf(world)).toBe('none');
});

test("where one shop's picture fails, the product takes the next shop's", async () => {
  const { world } = await trackPage(picturedPage('/photo'));
  const other = await startSite();
  other.put('/photo', BLUE);
  await world.tracker.sources.add({ url: other.put('/kettle', picturedPage('/photo')) });
  await world.tracker.products.mergeProducts(1, [2]);
  await vi.waitUntil(async () => (await stateOf(world)) === 'kept', 20_000);
  expect(await seen(world)).toBe('96x192 blue');
  await expect(seen(world, { of: 'offer', id: 1 })).rejects.toThrow('could not be fetched');
  await expect(seen(world, { of: 'offer', id: 9 })).rejects.toThrow('No picture of offer 9 is known.');
});

test("a picture is asked for without the source's headers or cookies, and within robots.txt", async () => {
  const page = () =>
    new Response(picturedPage('/photo'), {
      headers: { 'content-type': 'text/html', 'set-cookie': 'session=secret' },
    });
  const { world, site, next } = await trackPage(page, { request: { headers: { 'x-key': 'secret' } } });
  const sent: Record<string, string> = {};
  const noting = (name: string, answer: () => Response) => (request: Request) => {
    sent[name] = JSON.stringify([...request.headers]);
    return answer();
  };
  site.put('/robots.txt', 'User-agent: *\nDisallow: /photo/private', 'text/plain');
  site.put(
    '/photo',
    noting('photo', () => new Response(RED)),
  );
  await next(noting('page', page));
  await seen(world);
  expect(sent.page!.match(/secret/g)).toHaveLength(2);
  expect(sent.photo).not.toContain('secret');

  site.put('/photo/private', RED);
  await next(picturedPage('/photo/private'));
  await expect(seen(world)).rejects.toThrow('could not be fetched');
  expect(photosAsked(site)).toEqual(['/photo']);
});

test('a page whose name could be a public one leads to no picture on this machine', async () => {
  const resolve = async () => [{ address: '127.0.0.1', family: 4 }];
  const [world, site] = [await openWorld({ settings: { resolve } }), await startSite()];
  const named = (address: string) => address.replace('127.0.0.1', 'shop.example');
  const photo = site.put('/photo', RED);
  for (const [index, image] of [photo, named(photo)].entries()) {
    await world.tracker.sources.add({ url: named(site.put(`/${index}`, picturedPage(image))) });
    await expect(seen(world, { of: 'product', id: index + 1 })).rejects.toThrow('could not be fetched');
  }
  expect(photosAsked(site)).toEqual([]);
});

test('a request to wait that a picture gets stops other pictures, and no check', async () => {
  const { world, site, next } = await trackPage(picturedPage('/photo/1'));
  site.put('/photo/1', () => new Response('', { status: 429, headers: { 'retry-after': '86400' } }));
  site.put('/photo/2', RED);
  await expect(seen(world)).rejects.toThrow('could not be fetched');
  expect(await next(picturedPage('/photo/2'))).toBe('ok');
  await expect(seen(world)).rejects.toThrow('could not be fetched');
  expect(photosAsked(site)).toEqual(['/photo/1']);
});

test("pictures that hang take none of their host's turns", async () => {
  const [gate, site] = [new Gate(), await startSite()];
  const url = site.put('/photo', () => new Promise(() => {}));
  const hanging = Promise.allSettled(
    Array.from({ length: 10 }, () => gate.on({ url, isBackground: true }).fetch({ url })),
  );
  expect((await gate.fetch({ url: site.put('/page', 'here') })).body.toString()).toBe('here');
  await gate.close();
  await hanging;
});

test('of a list, only what stays in view is fetched, and items long gone lose their pictures', async () => {
  const numbers = Array.from({ length: 40 }, (_, index) => index + 1);
  const { world, site, serve } = await trackPage(picturedList(numbers), { kind: 'list' });
  const [reached, released] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  for (const number of numbers)
    site.put(`/photo/${number}`, () => (reached.resolve(), released.promise.then(() => new Response(RED))));
  await world.tracker.pictures.showPictures(numbers.map((id) => ({ of: 'offer', id })));
  await reached.promise;
  world.clock.time += 5000;
  const last = seen(world, { of: 'offer', id: 40 });
  released.resolve();
  await last;
  expect(photosAsked(site)).toEqual(['/photo/1', '/photo/40']);

  serve(picturedList(numbers.slice(1)));
  await passDays(world, 2);
  await passDays(world, 6, 80 * DAY);
  expect(filesOf(world)).toHaveLength(2);
  await passDays(world, 6);
  expect(filesOf(world)).toHaveLength(1);
  expect(await world.tracker.pictures.showPictures([{ of: 'offer', id: 1 }])).toEqual([{ state: 'none' }]);
});

test('pictures that cannot be stored are not fetched, and deleted ones come again', async () => {
  const { world, site } = await trackPage(picturedPage('/photo'));
  site.put('/photo', RED);
  writeFileSync(join(world.folder, 'pictures'), '');
  await expect(seen(world)).rejects.toThrow('could not be fetched');
  expect([await stateOf(world), photosAsked(site)]).toEqual(['none', []]);
  await passDays(world, 2);
  for (let round = 0; round < 2; round++) {
    rmSync(join(world.folder, 'pictures'), { recursive: true });
    expect(await seen(world)).toBe('192x144 red');
  }
});
