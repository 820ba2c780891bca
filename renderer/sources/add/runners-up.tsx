import type { ReactNode } from 'react';
import type { RunnerUp } from '../../../src/reader/outcome.ts';
import type { Reading } from '../../../src/reader/reading.ts';
import { Button } from '../../components/button.tsx';
import { Item, ItemList } from '../../components/item-list.tsx';
import { Panel } from '../../components/screen.tsx';
import { formatMoney } from '../../../src/text/format-number.ts';

interface RunnersUpProps {
  reading: Reading;
  onChoose: (runnerUp: RunnerUp) => void;
}

/** It may be in another currency than the winner, so none is named; its context shows the sign. */
export function formatRunnerUp({ field, value }: RunnerUp): string {
  return field === 'amount' ? formatMoney(value, null) : value;
}

export function RunnersUp({ reading: { runnersUp = [] }, onChoose }: RunnersUpProps): ReactNode {
  if (runnersUp.length === 0) return null;
  return (
    <Panel title="Not the right one?" flush>
      <ItemList>
        {runnersUp.map((runnerUp, index) => (
          <Item
            key={index}
            actions={
              <Button aria-label={`Use ${formatRunnerUp(runnerUp)}`} onPress={() => onChoose(runnerUp)}>
                Use
              </Button>
            }
          >
            <strong>{formatRunnerUp(runnerUp)}</strong>
            <span className="truncate muted small" dir="auto" title={runnerUp.context}>
              {runnerUp.context}
            </span>
          </Item>
        ))}
      </ItemList>
    </Panel>
  );
}
