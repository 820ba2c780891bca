import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DailyStatus } from '../../src/tracker/rates/rates.ts';
import { useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { useStatus } from '../api/status.ts';
import { Button } from '../components/button.tsx';
import { ExternalLink } from '../components/external-link.tsx';
import { Notice } from '../components/notice.tsx';
import { formatDate } from '../../src/text/format-time.ts';

const BANK_PAGE =
  'https://www.ecb.europa.eu/stats/policy_and_exchange_rates/euro_reference_exchange_rates/html/index.en.html';

export function useDailyStatus(): UseQueryResult<DailyStatus> {
  return useQuery({ queryKey: ['daily rates'], queryFn: () => unwrap(api.products.rates.daily.$get()) });
}

interface DailyRatesButtonProps {
  on: boolean;
  home?: string;
  children: ReactNode;
}

export function DailyRatesButton({ on, home, ...button }: DailyRatesButtonProps): ReactNode {
  const set = useAction(() => unwrap(api.products.rates.daily.$put({ json: { on, home } })));
  return <Button {...button} isPending={set.isPending} onPress={() => set.mutate()} />;
}

function describe({ on, date, currencies }: DailyStatus): string {
  if (!on) return 'Compare each day’s prices at that day’s rate. Nothing is fetched until you turn this on.';
  if (date === null) return 'On, but no rates have come yet.';
  // A time with no zone is read as local, so the date is the same in every zone.
  const day = formatDate(`${date}T12:00`);
  return currencies.length > 0
    ? `On. The newest are from ${day}, for ${currencies.length} currencies.`
    : `On, but the newest are from ${day}, and are too old to count.`;
}

/** Whether the daily rates are on and current, with credit to the bank. */
export function DailyRatesText({ status }: { status: DailyStatus }): ReactNode {
  const { isSample } = useStatus();
  const retry = <DailyRatesButton on>Try again</DailyRatesButton>;
  return (
    <div className="stack">
      <div>
        {' '}
        <strong>Daily rates</strong>
        <p className="muted">
          {describe(status)} Source: <ExternalLink href={BANK_PAGE}>European Central Bank</ExternalLink>
          {isSample && ' (the sample data has invented rates in their place)'}
        </p>
      </div>
      {status.fault && (
        <Notice tone="warning" title="The rates could not be fetched" actions={retry}>
          {status.fault} Tidemark tries again every hour.
        </Notice>
      )}
    </div>
  );
}
