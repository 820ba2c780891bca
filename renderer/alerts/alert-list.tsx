import { Bell, type LucideIcon, TriangleAlert, Tv, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import type { Alert } from '../api/queries.ts';
import { Badge } from '../components/badge.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { RelativeTime } from '../components/relative-time.tsx';
import './alerts.css';

const TOPIC_ICONS: Record<NonNullable<Alert['topic']>, LucideIcon> = {
  rules: Bell,
  programmes: Tv,
  trouble: TriangleAlert,
  repairs: Wrench,
};

export function markSeen(ids: number[]): Promise<unknown> {
  return unwrap(api.alerts.seen.$post({ json: { ids } }));
}

function AlertItem({ alert }: { alert: Alert }): ReactNode {
  const see = useAction(() => markSeen([alert.id]));
  const Icon = TOPIC_ICONS[alert.topic ?? 'rules'];
  const state = (
    <>
      {alert.open && <Badge tone="danger">Ongoing</Badge>}
      {alert.isOver && <Badge tone="neutral">No longer met</Badge>}
      {!alert.seen && <Badge tone="accent">New</Badge>}
      <span className="muted">
        <RelativeTime at={alert.at} />
      </span>
    </>
  );
  return (
    <Item actions={state}>
      <Link
        to={alert.route}
        className="alert-message"
        data-tone={alert.open ? 'danger' : 'neutral'}
        onClick={() => see.mutate()}
      >
        <Icon />
        <span className={alert.seen ? 'muted' : undefined}>{alert.message}</span>
      </Link>
    </Item>
  );
}

/** Each alert leads to what it is about, and is then read. */
export function AlertList({ alerts }: { alerts: Alert[] }): ReactNode {
  return (
    <ItemList>
      {alerts.map((alert) => (
        <AlertItem key={alert.id} alert={alert} />
      ))}
    </ItemList>
  );
}
