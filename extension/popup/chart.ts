import { formatRoundMoney } from '../../src/text/format-number.ts';
import { formatDate } from '../../src/text/format-time.ts';
import type { ProductHistory } from '../../src/tracker/extension/views.ts';
import { element } from './elements.ts';

const WIDTH = 328;
const HEIGHT = 96;
const INSET = 8;
const LABEL_GAP = 6;
const CHARACTER_WIDTH = 6.5;
/** The height stands for at least this share of the price, so that small moves look small. */
const LEAST_RANGE = 0.15;

function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): Element {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** The best price as steps, with a break wherever none was known. */
export function priceChart({ steps, currency }: ProductHistory): HTMLElement {
  const amounts = steps.map(({ amount }) => Number(amount)).sort((one, other) => one - other);
  const [lowest, highest] = [amounts[0]!, amounts.at(-1)!];
  const [start, end] = [steps[0]!.from, steps.at(-1)!.until];
  const labels = [...new Set([lowest, highest])].map((at) => ({ at, text: formatRoundMoney(at, currency) }));
  const width = WIDTH - LABEL_GAP - CHARACTER_WIDTH * Math.max(...labels.map(({ text }) => text.length));
  const range = Math.max(highest - lowest, highest * LEAST_RANGE) || 1;
  const x = (time: number): number => ((time - start) / (end - start)) * width;
  const y = (amount: number): number =>
    HEIGHT / 2 + (((lowest + highest) / 2 - amount) / range) * (HEIGHT - 2 * INSET);
  const path = steps.map(({ from, until, amount }, index) => {
    const isJoined = steps[index - 1]?.until === from;
    return `${isJoined ? 'V' : `M${x(from)} `}${y(Number(amount))}H${x(until)}`;
  });
  // Labels of prices that are close would cover each other.
  const labelY = (at: number, index: number): number =>
    labels.length === 1
      ? y(at)
      : HEIGHT / 2 + Math.max(Math.abs(y(at) - HEIGHT / 2), INSET) * (index ? -1 : 1);
  const description = `Price history: ${labels.map(({ text }) => text).join(' to ')}`;
  return element(
    'figure',
    {},
    shape(
      'svg',
      { class: 'chart', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': description },
      shape('path', { d: path.join('') }),
      ...labels.map(({ at, text }, index) =>
        shape('text', { x: width + LABEL_GAP, y: labelY(at, index), 'dominant-baseline': 'middle' }, text),
      ),
    ),
    element(
      'figcaption',
      { className: 'spread muted small' },
      ...[start, end].map((time) => element('span', {}, formatDate(time))),
    ),
  );
}
