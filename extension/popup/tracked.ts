import { GAP_STYLES } from '../../renderer/chart/gap-styles.ts';
import { ADVICE_HEADLINES } from '../../renderer/products/wording.ts';
import { formatMoney } from '../../src/text/format-number.ts';
import { formatDate, formatRelative } from '../../src/text/format-time.ts';
import { formatRecords, KIND_LABELS, STATUSES } from '../../renderer/sources/wording.ts';
import { DAY } from '../../src/time-units.ts';
import type { ProductHistory, TrackedPage } from '../../src/tracker/extension/views.ts';
import { permissionFor } from '../sites.ts';
import { priceChart } from './chart.ts';
import { button, type ElementChild, element, heading, muted, note } from './elements.ts';

const VERDICTS = {
  buy: ['good', ADVICE_HEADLINES.buy],
  wait: ['warning', ADVICE_HEADLINES.wait],
  unknown: ['neutral', undefined],
} as const;

function history(product: ProductHistory): ElementChild[] {
  const { best, state, currency, basis, cheaperAt, lowest, advice, steps } = product;
  const price = best ? formatMoney(best.amount, currency) : state !== 'priced' && GAP_STYLES[state].label;
  const remarks = [best && basis === 'delivered' && 'delivered', cheaperAt && `at ${cheaperAt}`].filter(
    Boolean,
  );
  const hasHistory = steps.length > 1 || steps.some(({ from, until }) => until - from >= DAY);
  const [tone, verdict] = VERDICTS[advice.verdict];
  return [
    element(
      'p',
      { className: 'row' },
      element('span', { className: 'figure' }, price),
      element('span', { className: 'muted' }, remarks.join(', ')),
    ),
    hasHistory && priceChart(product),
    hasHistory &&
      lowest &&
      muted(`Lowest: ${formatMoney(lowest.amount, currency)} on ${formatDate(lowest.at)}`),
    note(tone, verdict, advice.reason),
  ];
}

export function trackedSection(tracked: TrackedPage): HTMLElement {
  const { title, kind, status, reason, checkedAt, recordCount, paused, product } = tracked;
  const { label, tone } = STATUSES[status];
  const checked = `last checked ${formatRelative(checkedAt, Date.now())}`;
  return element(
    'section',
    { className: 'stack' },
    element('div', {}, heading(title), muted(`${paused ? 'Paused' : 'Tracked'}, ${checked}`)),
    reason && status !== 'repaired' && note(tone, status === 'ok' ? undefined : label, reason),
    ...(product ? history(product) : []),
    kind !== 'price' && muted(`${KIND_LABELS[kind]}: ${formatRecords(recordCount, kind)}`),
  );
}

/** What this browser may do on the page's site, and the way to change that. */
export async function siteSection(
  url: string,
  tracked: TrackedPage[],
  refresh: () => Promise<void>,
): Promise<ElementChild> {
  const { hostname } = new URL(url);
  const permission = permissionFor(url);
  const needsBrowser = tracked.some(
    ({ userBrowser, status }) => userBrowser !== null || status === 'blocked',
  );
  const section = (...children: ElementChild[]): ElementChild =>
    element('section', { className: 'stack' }, ...children);
  if (await chrome.permissions.contains(permission)) {
    return section(
      muted(
        needsBrowser
          ? 'This browser checks the page while it is open, in a tab behind the others. Your visits count too.'
          : 'Your visits to tracked pages of this site count as checks.',
      ),
      button(`Stop checking on ${hostname}`, 'plain', () =>
        chrome.permissions.remove(permission).then(refresh),
      ),
    );
  }
  return section(
    needsBrowser
      ? note(
          'warning',
          'Only your browser gets this page',
          'Allow the site, or it will not be checked again.',
        )
      : muted(
          'Allow this site, and your visits count as checks. If it blocks Tidemark, this browser takes over.',
        ),
    button(`Allow checks on ${hostname}`, needsBrowser ? 'primary' : 'plain', () =>
      chrome.permissions.request(permission).then(refresh),
    ),
  );
}
