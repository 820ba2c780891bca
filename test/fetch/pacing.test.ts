import { expect, onTestFinished, test, vi } from 'vitest';
import { Pacing } from '../../src/fetch/pacing.ts';

test('a crawl keeps its distance, and holds up no check', async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const pacing = new Pacing(Date.now);
  const route = { url: new URL('https://shop.example/'), network: 'public' as const, proxy: undefined };
  const times: string[] = [];
  for (let count = 0; count < 3; count++)
    void pacing.keepApart(route, 5000).then(() => times.push(`crawl ${Date.now()}`));
  await vi.advanceTimersByTimeAsync(100);
  await pacing.inTurn(route, {}, async () => times.push(`check ${Date.now()}`));
  await vi.advanceTimersByTimeAsync(20_000);
  expect(times).toEqual(['crawl 0', 'check 100', 'crawl 5000', 'crawl 10000']);
});

test('requests to one host start a second apart, and a stuck host delays no other', async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const pacing = new Pacing(Date.now);
  const started: string[] = [];
  const ask = (host: string, answer: Promise<void> = Promise.resolve()) =>
    void pacing.inTurn({ url: new URL(`https://${host}/`), network: 'public', proxy: undefined }, {}, () => {
      started.push(`${host} ${Date.now()}`);
      return answer;
    });

  ask('stuck.example', new Promise(() => {}));
  ask('stuck.example');
  for (let count = 0; count < 3; count++) ask('shop.example');
  await vi.advanceTimersByTimeAsync(5000);
  expect(started).toEqual(['stuck.example 0', 'shop.example 0', 'shop.example 1000', 'shop.example 2000']);
});
