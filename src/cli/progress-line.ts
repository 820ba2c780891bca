import { Progress, type WorkCount } from '../tracker/runtime/progress.ts';

const REDRAW_MS = 250;
const CLEAR_LINE = '\r\u001B[K';

function describe({ unit, done, total }: WorkCount): string {
  return unit === 'bytes' ? `${Math.floor((done / total) * 100)}% read` : `${done} of ${total} ${unit}`;
}

/** Shows how far the work has come on a terminal's last line. A pipe gets nothing. */
export async function withProgress<Result>(
  work: (progress: SharedArrayBuffer) => Promise<Result>,
  output: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
): Promise<Result> {
  const progress = new Progress();
  if (!output.isTTY) return work(progress.memory);
  const timer = setInterval(() => {
    const { count } = progress;
    if (count) output.write(`${CLEAR_LINE}${describe(count)}…`);
  }, REDRAW_MS);
  try {
    return await work(progress.memory);
  } finally {
    clearInterval(timer);
    output.write(CLEAR_LINE);
  }
}
