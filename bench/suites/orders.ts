import { cheapestOrders } from '../../src/trend/orders/orders.ts';
import { inventBuilds, type Shape } from '../invented-builds.ts';
import { type Figure, percentile, type Suite } from '../measure.ts';

const MOST_MS = 100;

function measure(work: string, shape: Shape, mostMs: number): Figure {
  const runs = inventBuilds(shape).map((parts) => {
    const start = process.threadCpuUsage();
    const { isProven } = cheapestOrders(parts, (amount) => amount).cheapest!;
    const { user, system } = process.threadCpuUsage(start);
    return { isProven, ms: (user + system) / 1000 };
  });
  const times = runs.map(({ ms }) => ms);
  const [median, slowest] = [percentile(times, 0.5), percentile(times, 1)];
  const proven = runs.filter(({ isProven }) => isProven).length;
  return {
    work: `Order ${shape.parts} parts at ${shape.shops} shops, ${work}`,
    measured: `median ${median.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms of processor time; ${proven} of ${runs.length} proven cheapest`,
    target: `under ${mostMs} ms`,
    met: slowest < mostMs,
  };
}

/** The cheapest order of made-up builds with close prices, and thresholds that bind. */
export const suite: Suite = async () => [
  measure('one of each', { parts: 30, shops: 10, mostQuantity: 1, seeds: 12 }, MOST_MS),
  measure('up to four of each', { parts: 30, shops: 10, mostQuantity: 4, seeds: 12 }, MOST_MS),
  measure('shipping by item', { parts: 30, shops: 10, mostQuantity: 1, seeds: 12, isStated: true }, MOST_MS),
  measure('the largest build', { parts: 200, shops: 30, mostQuantity: 4, seeds: 2 }, 5 * MOST_MS),
];
