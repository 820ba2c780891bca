import { expect, test } from 'vitest';
import { formatMoney } from '../../src/text/format-number.ts';
import { startReceiver } from '../alerts/receivers.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, trackPage } from '../support/world.ts';
import { choose, expectAccessible, expectText, goTo, launchBrowser, PHONE, press } from './harness.ts';

const open = launchBrowser();

test('sets a target on a product, is alerted, and follows the alert back to it', async () => {
  const { world, next } = await trackPage(productPage());
  const page = await open(`${await world.serve()}#/prices/1`);
  const [rules, dialog] = [page.getByRole('region', { name: 'Alert rules' }), page.getByRole('dialog')];
  await press(rules, 'Add rule');
  await dialog.getByLabel('Target price in GBP').fill('cheap');
  await press(dialog, 'Add rule');
  await expectText(dialog, 'is an amount, such as');
  await expectAccessible(page);
  await dialog.getByLabel('Target price in GBP').fill('150');
  await press(dialog, 'Add rule');
  await expectText(rules, `The price is ${formatMoney('150', 'GBP')} or less`);
  await page.getByText('Your target').waitFor();

  await next(productPage({ price: '149.00' }));
  await goTo(page, 'Alerts');
  await page.getByRole('link', { name: /is .*149.* within your target/ }).click();
  await page.waitForURL(/#\/prices\/1$/);
  await press(rules, /^Remove the rule/);
  await expectText(rules, 'No rules yet');
  await press(page, 'Undo');
  await expectText(rules, `The price is ${formatMoney('150', 'GBP')} or less`);
  expect(world.store.rules.all()).toMatchObject([{ productId: 1, condition: { amount: '150' } }]);
});

test('adds, tests and edits a destination, and sets quiet hours', async () => {
  const [world, receiver] = [await openWorld(), await startReceiver()];
  const page = await open(`${await world.serve()}#/settings`, { ...PHONE, colorScheme: 'dark' });
  const [destinations, dialog] = [
    page.getByRole('region', { name: 'Where alerts go' }),
    page.getByRole('dialog'),
  ];
  await press(destinations, 'Add destination');
  await choose(page, 'Service', 'Slack');
  await dialog.getByLabel('Webhook address').fill(`${receiver.url}services/hunter2`);
  await expectAccessible(page);
  await press(dialog, 'Save');
  await expectText(destinations, 'Slack');
  await page.reload();

  receiver.answer = () => new Response('channel_is_archived', { status: 410 });
  await press(destinations, 'Send test to Slack');
  await expectText(destinations, '410: channel_is_archived.');
  await expectAccessible(page);

  receiver.answer = () => new Response('ok');
  await press(destinations, 'Actions for Slack');
  await page.getByRole('menuitem', { name: 'Edit…' }).click();
  expect(await dialog.getByLabel('Webhook address').inputValue()).toBe('');
  await dialog.getByLabel('Destination name').fill('Team');
  await press(dialog, 'Save');
  await press(destinations, 'Send test to Team');
  await page.getByText('The test was sent to Team.').waitFor();
  expect(receiver.received.map(({ path }) => path)).toEqual(['/services/hunter2', '/services/hunter2']);

  await press(destinations, 'Actions for Team');
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await destinations.getByText('Team').waitFor({ state: 'detached' });
  await press(page, 'Undo');
  await expectText(destinations, 'Team');

  await page.reload();
  await press(page, 'Set hours');
  await dialog.getByLabel('From').fill('23:30');
  await press(dialog, 'Save');
  await expectText(page.getByRole('region', { name: 'Quiet hours' }), 'From 23:30 until 07:00 (UTC)');
});
