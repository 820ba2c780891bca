import { expect, onTestFinished, test, vi } from 'vitest';
import { Pacing } from '../../src/fetch/pacing.ts';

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
