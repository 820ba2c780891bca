import { expect, test } from 'vitest';
import { DAY } from '../../src/time-units.ts';
import { productView } from '../../src/tracker/products/views.ts';
import { exportCsv } from '../../src/transfer/history.ts';
import { readAddressLines } from '../../src/transfer/watches/addresses.ts';
import { importInto, workbookOf } from '../support/files.ts';
import { listPage, productPage } from '../support/pages.ts';
import { openWorld, startSite, trackPage } from '../support/world.ts';

const NAME = 'Corvid NAS Drive 8TB';
const targetsOf = ({ store }) =>
  store.rules.all().map(({ condition }) => `${condition.amount} ${condition.currency}`);
const amountsOf = ({ store }, id: number) => store.offers.history(id).map(({ amount }) => amount);

test('a wish list with prices and dates keeps its names, tags and targets, and names the rest', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const url = site.put(
    '/laptop',
    productPage({ price: '1399.00' }).replaceAll('£', 'US$').replaceAll('GBP', 'USD'),
  );
  const file = `My wishes\nName,Link,Price,Date added,Target price,Tags,Notes,Empty\nLaptop,${url},1399,01/02/2026,"$1,200.00",work,soon,\nask Dad\nFan,${site.put('/fan', productPage())},,,cheap,,,`;
  const preview = await importInto(world, file, { dryRun: true });
  expect(preview).toMatchObject({
    format: 'addresses',
    notes: [
      'Not carried over from the columns: “Price”, “Date added”, “Notes”.',
      'Not carried over from outside the table: “My wishes”, “ask Dad”.',
    ],
    rows: [{ notes: [] }, { notes: ['Its target “cheap” is not an amount, and is not carried over.'] }],
  });
  expect((await importInto(world, file)).notes).toEqual(preview.notes);
  expect([world.store.sources.get(1).title, world.store.tags.of(1), targetsOf(world)]).toEqual([
    'Laptop',
    ['work'],
    ['1200.00 USD'],
  ]);
});

test('a page that is tracked already gets its target and tags, once, and keeps its name', async () => {
  const { world, site } = await trackPage(productPage());
  const file = `Name;URL;Target;Tags\nDrive;${site.address('/page')};150;nas\nDrive;${site.address('/page')};;gift`;
  const notes = ['It gets 1 rule, 2 tags.', 'Not carried over to a page that is tracked already: “name”.'];
  expect(await importInto(world, file, { dryRun: true, allowLocal: false })).toMatchObject({
    updated: 1,
    rows: [{ notes }, {}],
  });
  expect(targetsOf(world)).toEqual([]);
  await importInto(world, file);
  expect([targetsOf(world), world.store.tags.of(1).toSorted(), world.store.sources.get(1).title]).toEqual([
    ['150 GBP'],
    ['gift', 'nas'],
    NAME,
  ]);
  expect(await importInto(world, file)).toMatchObject({ known: 1, updated: 0 });
});

test('a history keeps its latest target and its tags, and names what it cannot read', async () => {
  const { world, site, amounts } = await trackPage(productPage());
  const url = site.address('/page');
  const file = `Date,Price,URL,Target,Tags,Shipping,Remark\n2026-02-01,180,${url},160,nas,ask,sale\n2026-01-01,200,${url},170,,free,`;
  const { rows, notes } = await importInto(world, file);
  expect([amounts(), targetsOf(world), world.store.tags.of(1)]).toEqual([
    ['200.00', '180.00', '189.99'],
    ['160 GBP'],
    ['nas'],
  ]);
  expect([rows[0]!.notes, notes]).toEqual([
    ['Not carried over: “ask”.'],
    ['Not carried over from the columns: “Remark”.'],
  ]);
});

test.each([
  ['https://shop.example/red kettle 2.html', 'https://shop.example/red kettle 2.html', undefined],
  ['https://shop.example/search?q=red kettle', 'https://shop.example/search?q=red kettle', undefined],
  ['https://shop.example/red kettle?size=2 # gift', 'https://shop.example/red kettle?size=2', 'gift'],
  ['"https://shop.example/red kettle"', 'https://shop.example/red kettle', undefined],
  ['https://shop.example/kettle?id=5 for the office', 'https://shop.example/kettle?id=5', 'for the office'],
  ['https://shop.example/kettle\tsee notes.html', 'https://shop.example/kettle', 'see notes.html'],
  ['https://shop.example/search?q=kettle - cheap', 'https://shop.example/search?q=kettle', 'cheap'],
])('the line %j', (line, url, rest) => {
  expect(readAddressLines(line)).toMatchObject([
    { source: { url }, notes: [rest ?? []].flat().map((text) => expect.stringContaining(text)) },
  ]);
});

test('words after an address are part of it if it has no page without them', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const url = site.put('/red%20kettle', productPage());
  await importInto(world, url.replace('%20', ' '));
  expect(world.store.sources.all()).toMatchObject([{ url }]);
  expect(await importInto(world, url.replace('%20', ' '))).toMatchObject({ known: 1, rows: [{ notes: [] }] });
});

test('a folder of bookmarks takes in its subfolders', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const [a, b] = ['/a', '/b'].map((path) => site.put(path, productPage()));
  const html = `<DL><DT><H3>Wishes</H3><DL><DT><H3>Kitchen</H3><DL><DT><A HREF="${a}" ADD_DATE="1">A</A></DL></DL><DT><A HREF="${b}">B</A></DL>`;
  expect(await importInto(world, html, { tag: 'wishes' })).toMatchObject({
    added: 1,
    notes: [
      'Not carried over from the bookmarks: “title”, “add_date”.',
      'Left out for not having the tag or folder “wishes”: 1.',
    ],
  });
  expect(world.store.tags.of(1).toSorted()).toEqual(['Kitchen', 'Wishes']);
  const inner = { title: 'Garden', children: [{ uri: b, tags: 'green' }] };
  const json = { children: [{ root: 'menu', children: [{ title: 'Wishes', children: [inner] }] }] };
  await importInto(world, JSON.stringify(json), { tag: 'Wishes' });
  expect(world.store.tags.of(2).toSorted()).toEqual(['Garden', 'green', 'Wishes'].toSorted());
});

test('a product whose page is gone keeps its history, and is asked for no more', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const ended = site.put('/ended', '<h1>Old fan</h1><p>We have stopped making this.</p>');
  const down = site.put('/down', () => new Response('', { status: 500 }));
  const rows = [
    `2025-01-05,${NAME},£199,${site.address('/gone')}`,
    `2025-01-20,${NAME},£150,${site.address('/gone')}`,
    `2025-01-05,Old fan,£9,${ended}`,
    `2025-01-05,Lamp,£5,${down}`,
  ];
  const file = `Date,Product,Price,Address\n${rows.join('\n')}`;
  expect(await importInto(world, file)).toMatchObject({ added: 3, skipped: 1 });
  await world.restart();
  expect([await world.advance(30 * DAY), world.store.alerts.latest(), world.store.sources.counts()]).toEqual([
    [],
    [],
    { all: 2, troubled: 0 },
  ]);
  expect(productView(world.store, 1, world.now())).toMatchObject({
    name: NAME,
    best: null,
    currency: 'GBP',
    lowest: { amount: '150.00' },
  });
  expect(await importInto(world, file)).toMatchObject({ added: 0, known: 3 });

  const copy = await openWorld({ start: world.now() });
  await importInto(copy, [...exportCsv(world.store, undefined)].join(''));
  expect(amountsOf(copy, 1)).toEqual(amountsOf(world, 1));

  site.put('/gone', productPage());
  await world.tracker.checks.checkNow([1]);
  if (world.store.sources.get(1).isTroubled) await world.tracker.review.acceptProposal(1);
  expect(amountsOf(world, 1)).toEqual(['199.00', '150.00', null, '189.99']);
});

test('items that have left a list, and a list that is gone, keep their histories', async () => {
  const { world, site, next } = await trackPage(listPage());
  const [list, gone] = [site.address('/page'), site.address('/gone')];
  const file = `Date,Product,Price,Address\n2026-05-01,Old fan,£9,${list}\n2026-05-01,Lamp,£5,${gone}\n2026-05-01,Desk,£80,${gone}`;
  expect(await importInto(world, file)).toMatchObject({ added: 3 });
  expect(await next(listPage())).toBe('ok');
  const fan = world.store.offers.history(1).filter(({ name }) => name === 'Old fan');
  expect(fan).toMatchObject([{ amount: '9.00' }, { listed: false }]);
  expect(world.store.sources.get(2)).toMatchObject({ kind: 'list', paused: true });
  expect(amountsOf(world, 2).filter(Boolean).toSorted()).toEqual(['5.00', '80.00']);
  expect(await importInto(world, file)).toMatchObject({ added: 0, known: 3 });
});

test('prices in another currency are said to be so, and stay in view', async () => {
  const { world } = await trackPage(productPage());
  const { rows } = await importInto(world, 'Date,Price\n2026-05-01,€210\n2026-05-20,£195', { productId: 1 });
  expect(rows.map(({ notes }) => notes)).toEqual([[expect.stringMatching(/in EUR and the page in GBP/)], []]);
  expect(productView(world.store, 1, world.now())).toMatchObject({ currency: 'GBP', notCompared: ['EUR'] });
});

test('a workbook brings the wish lists and prices of its sheets, and names the others', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const [drive, fan, lamp] = ['/drive', '/fan', '/lamp'].map((path) =>
    site.put(path, productPage({ name: path.slice(1) })),
  );
  const [day, pounds] = [
    (v: number) => ({ v, z: 'mm/dd/yy' }),
    (v: number) => ({ v, z: '[$£-809]#,##0.00' }),
  ];
  const file = workbookOf({
    'Read me': [['Kept since 2025']],
    Wishes: [
      ['Wish list'],
      [],
      ['Item', 'Target price'],
      [{ v: 'Drive', l: { Target: drive! } }, pounds(149.5)],
    ],
    Prices: [
      ['Date', 'Address', 'Price'],
      [day(46_054), drive!, pounds(1299)],
      [day(46_055), fan!, 1.299],
    ],
    More: [[lamp!]],
    '.Old': [
      ['Address', 'Name'],
      [site.address('/old'), 'Old'],
    ],
  });
  const report = await importInto(world, file);
  expect(report).toMatchObject({
    summary: 'Imported 2 sources and 2 prices from file.',
    notes: [
      'Not carried over from outside the table of “Wishes”: “Wish list”.',
      'Not carried over from the sheets: “Read me”, “.Old”.',
    ],
  });
  expect(report.rows.map(({ place }) => place)).toEqual([
    'Wishes, row 4',
    'More, row 1',
    'Prices, row 2',
    'Prices, row 3',
  ]);
  expect(report.rows[2]!.subject).toContain('2026-02-01 12:00');
  expect([targetsOf(world), amountsOf(world, 1), amountsOf(world, 3)]).toEqual([
    ['149.50 GBP'],
    ['1299.00', '189.99'],
    ['1.299', '189.99'],
  ]);
});

test('a sheet in a legacy encoding is read', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  await importInto(
    world,
    Buffer.from(`Name;Link;Target\r\nCafé crème;${site.put('/a', productPage())};£39,99\r\n`, 'latin1'),
  );
  expect([world.store.sources.get(1).title, targetsOf(world)]).toEqual(['Café crème', ['39.99 GBP']]);
});

test('an export with a decimal comma has semicolons, guards formulas, and imports again', async () => {
  const { world, next, site } = await trackPage(
    productPage({ name: 'Drive 3.5,=1+1; big', price: '1189.50' }),
  );
  await next(productPage({ name: 'Drive 3.5,=1+1; big', price: '1099.00' }));
  const [point, comma] = (['point', 'comma'] as const).map((mark) =>
    [...exportCsv(world.store, undefined, mark)].join(''),
  );
  expect(point).toBe([...exportCsv(world.store, undefined)].join(''));
  expect(comma!.split('\r\n')[1]).toMatch(/^2026-06-10 09:00:00;"Drive 3.5,'=1\+1; big";[^;]+;1189,50;GBP;/);
  const copy = await openWorld({ start: world.now() + DAY });
  site.put('/page', productPage({ name: 'Drive 3.5,=1+1; big', price: '999.00' }));
  expect(await importInto(copy, comma!)).toMatchObject({ added: 2, notes: [] });
  expect(amountsOf(copy, 1)).toEqual(['1189.50', '1099.00', '999.00']);
});
