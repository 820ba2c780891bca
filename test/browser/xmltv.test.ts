import { expect, test } from 'vitest';
import { lines, xmltv } from '../support/guides.ts';
import { openWorld, startSite } from '../support/world.ts';
import { expectAccessible, expectText, launchBrowser, rowsOf } from './harness.ts';
import { lookAt, main, trackFound } from './pages.ts';

const open = launchBrowser();

test.each([390, 1280])(
  'a feed of local times takes a zone, and tells what it left out, at %i px',
  async (width) => {
    const [world, site] = await Promise.all([openWorld(), startSite()]);
    const feed = xmltv([
      ['polder.example=Polder 1', '10 18:00', 60, 'Journaal'],
      ['polder.example=Polder 1', '10 19:00', 60, ''],
    ]).replaceAll(' +0000', '');
    const address = await world.serve();
    const page = await open(address, { viewport: { width, height: 800 } });
    await lookAt(page, site.put('/guide.xml', feed, 'text/xml'));
    await expectText(main(page), 'times have no offset');
    await expectAccessible(page);
    await page.getByRole('combobox', { name: 'Time zone' }).fill('Amsterdam');
    await page.getByRole('option', { name: 'Europe/Amsterdam' }).click();
    await expectText(main(page), 'the zone that you chose');
    await expectText(rowsOf(page, 'Found'), 'Journaal');
    await trackFound(page);
    await expectText(main(page), 'Polder 1');
    expect(lines(world)).toEqual(['Polder 1 10 16:00 Journaal']);

    await page.goto(`${address}#/sources/1`);
    await expectText(main(page), 'Left out 1 programme with no title');
    await expectAccessible(page);
  },
);
