import type { ReactNode } from 'react';
import type { RunnerUp } from '../../src/extract/outcome.ts';
import { Button } from '../components/button.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Panel } from '../components/screen.tsx';

interface RunnersUpProps {
  runnersUp: RunnerUp[];
  onChoose: (runnerUp: RunnerUp) => void;
}

export function RunnersUp({ runnersUp, onChoose }: RunnersUpProps): ReactNode {
  if (runnersUp.length === 0) return null;
  return (
    <Panel title="Not the right one?" flush>
      <ItemList>
        {runnersUp.map((runnerUp, index) => (
          <Item
            key={index}
            actions={
              <Button aria-label={`Use ${runnerUp.value}`} onPress={() => onChoose(runnerUp)}>
                Use
              </Button>
            }
          >
            <strong>{runnerUp.value}</strong>
            <span className="runner-up-context muted small" dir="auto">
              {runnerUp.context}
            </span>
          </Item>
        ))}
      </ItemList>
    </Panel>
  );
}
