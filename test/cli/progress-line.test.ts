import { expect, onTestFinished, test, vi } from 'vitest';
import { withProgress } from '../../src/cli/progress-line.ts';
import { Progress } from '../../src/tracker/runtime/progress.ts';

test.each([
  [true, ['\r\u001B[K1 of 2 sources…', '\r\u001B[K']],
  [false, []],
])('progress is drawn and wiped on a terminal alone (%s)', async (isTTY, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const written = [];
  const slow = Promise.withResolvers();
  const result = withProgress(
    (memory) => new Progress(memory).all('sources', [Promise.resolve(1), slow.promise]),
    {
      isTTY,
      write: (text) => written.push(text) > 0,
    },
  );
  await vi.advanceTimersByTimeAsync(300);
  slow.resolve(2);
  expect(await result).toEqual([1, 2]);
  expect(written).toEqual(expected);
});
