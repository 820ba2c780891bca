import { Bell, CheckCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/action.ts';
import { type Alert, useAlerts } from '../api/queries.ts';
import { Button } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Panel, Screen } from '../components/screen.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { RulesPanel } from './rules/rules-panel.tsx';
import { AlertList, markSeen } from './alert-list.tsx';

const ALERTS_AT_A_TIME = 20;

function AllAlerts({ alerts }: { alerts: Alert[] }): ReactNode {
  const [shown, setShown] = useState(ALERTS_AT_A_TIME);
  const unread = alerts.filter(({ seen }) => !seen);
  const seeAll = useAction(() => markSeen(unread.map(({ id }) => id)));
  const seeAllButton = unread.length > 0 && (
    <Button variant="quiet" icon={CheckCheck} onPress={() => seeAll.mutate()}>
      Mark all as read
    </Button>
  );
  return (
    <>
      <Panel
        title={unread.length > 0 ? formatCount(unread.length, 'new alert') : 'No new alerts'}
        actions={seeAllButton}
        flush
      >
        <AlertList alerts={alerts.slice(0, shown)} />
      </Panel>
      {alerts.length > shown && (
        <Button onPress={() => setShown(shown + ALERTS_AT_A_TIME)}>Show older alerts</Button>
      )}
    </>
  );
}

export function AlertsScreen(): ReactNode {
  return (
    <Screen title="Alerts">
      <Loaded query={useAlerts()}>
        {(alerts) =>
          alerts.length > 0 ? (
            <AllAlerts alerts={alerts} />
          ) : (
            <EmptyState icon={Bell} title="No alerts">
              Tidemark tells you here when a page can no longer be read. To hear of prices too, add a rule.
            </EmptyState>
          )
        }
      </Loaded>
      <RulesPanel />
    </Screen>
  );
}
