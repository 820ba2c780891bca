import { type ReactNode, useState } from 'react';
import { formatNumber } from '../../src/text/format-number.ts';
import { Button } from '../components/button.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Panel } from '../components/screen.tsx';
import { DailyRatesButton, DailyRatesText, useDailyStatus } from './daily-rates.tsx';
import { RatesDialog, useTypedRates } from './rates-dialog.tsx';

function TypedRatesItem(): ReactNode {
  const rates = useTypedRates().data;
  const [isEditing, setEditing] = useState(false);
  const lines = Object.entries(rates?.worth ?? {}).map(
    ([code, rate]) => `1 ${code} = ${formatNumber(Number(rate))} ${rates?.home}`,
  );
  return (
    <Item actions={<Button onPress={() => setEditing(true)}>Set rates</Button>}>
      <strong>Your currency and your own rates</strong>
      <p className="muted">
        {rates && `Your currency is ${rates.home}. `}A rate that you type holds for all of history, in place
        of the daily one.
      </p>
      {lines.length > 0 && <p>{lines.join(' · ')}</p>}
      {isEditing && <RatesDialog onClose={() => setEditing(false)} />}
    </Item>
  );
}

export function RatesPanel(): ReactNode {
  return (
    <Panel title="Exchange rates" flush>
      <Loaded query={useDailyStatus()}>
        {(daily) => (
          <ItemList>
            <Item
              actions={
                <DailyRatesButton on={!daily.on}>
                  {daily.on ? 'Turn off daily rates' : 'Use daily rates'}
                </DailyRatesButton>
              }
            >
              <DailyRatesText status={daily} />
            </Item>
            <TypedRatesItem />
          </ItemList>
        )}
      </Loaded>
    </Panel>
  );
}
