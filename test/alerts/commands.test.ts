import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { formatMoney } from '../../src/text/format-number.ts';
import { productPage } from '../support/pages.ts';
import { trackPage } from '../support/world.ts';
import { startReceiver } from './receivers.ts';

function run(folder: string, words: string) {
  return promisify(execFile)(process.execPath, ['bin/tidemark.js', ...words.split(' '), '--data', folder]);
}

/** The tracker of the world stands for the running app. The next check finds a new low. */
async function beforeAFall() {
  const [{ world, serve }, receiver] = [await trackPage(productPage()), await startReceiver()];
  world.clock.time = Date.now();
  serve(productPage({ price: '140.00' }));
  return { world, receiver };
}

test('sets up a rule, a destination and quiet hours; check delivers, and tells of what it could not', async () => {
  const { world, receiver } = await beforeAFall();
  expect((await run(world.folder, 'rules add below 150 --source 1')).stdout).toContain(
    `The price is ${formatMoney('150', 'GBP')} or less`,
  );
  const adding = run(world.folder, `channels add ntfy server=${receiver.url} topic=-`);
  adding.child.stdin!.end('hunter2\n');
  expect((await adding).stdout).toContain('topic=•••');

  receiver.answer = () => new Response('', { status: 502 });
  expect((await run(world.folder, 'check 1')).stderr).toMatch(
    /^An alert waits for destination 2 \(ntfy\).* 502/,
  );
  receiver.answer = () => new Response('{}');
  await run(world.folder, 'channels test 2');
  await run(world.folder, 'check');
  expect(receiver.received.map(({ body }) => [body.topic, body.title])).toEqual([
    ['hunter2', 'Target price reached'],
    ['hunter2', 'Tidemark test'],
    ['hunter2', 'Target price reached'],
  ]);
  const { stdout } = await run(world.folder, 'quiet 10pm 7:00 --timezone Europe/Oslo');
  expect(stdout).toBe('Alerts wait from 22:00 until 07:00 (Europe/Oslo).\n');
});

test('the app leaves an alert to the command that is sending it, and takes over when that is killed', async () => {
  const { world, receiver } = await beforeAFall();
  await world.tracker.alerts.addRule({ condition: { type: 'drop', percent: 10 } });
  await world.tracker.alerts.addDestination({ service: 'webhook', settings: { url: receiver.url } });
  const arrival = Promise.withResolvers<void>();
  receiver.answer = () => {
    arrival.resolve();
    return new Promise(() => {});
  };
  const checking = run(world.folder, 'check 1');
  await arrival.promise;
  receiver.answer = () => new Response('ok');
  world.clock.time = Date.now();
  await world.tracker.alerts.deliverAlerts();
  expect(receiver.received).toHaveLength(1);

  checking.child.kill('SIGKILL');
  await expect(checking).rejects.toMatchObject({ signal: 'SIGKILL' });
  await world.tracker.alerts.deliverAlerts();
  await world.tracker.alerts.deliverAlerts();
  expect(receiver.received.map(({ body }) => body.id)).toEqual([1, 1]);
});
