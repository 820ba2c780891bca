import { Bell, BellOff, Pencil, Send, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction, useChange } from '../../api/action.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Item } from '../../components/item-list.tsx';
import { ActionMenu, type MenuAction } from '../../components/menu.tsx';
import { Notice } from '../../components/notice.tsx';
import { showToast } from '../../components/toast.tsx';
import { formatCount } from '../../../src/text/format-number.ts';
import {
  type Destination,
  changeDestination,
  removeDestination,
  testDestination,
  TOPIC_LABELS,
} from './destinations.ts';

export function DestinationItem({
  destination,
  onEdit,
}: {
  destination: Destination;
  onEdit: () => void;
}): ReactNode {
  const { id, name, service, enabled, topics, waiting } = destination;
  const remove = useAction(() => removeDestination(destination));
  const toggle = useAction(() => changeDestination(id, { enabled: !enabled }));
  const test = useChange(async () => showToast((await testDestination(id)).outcome));
  const edit = (): void => {
    test.reset();
    onEdit();
  };
  const menu: MenuAction[] = [
    { label: 'Edit…', icon: Pencil, run: edit },
    { label: enabled ? 'Turn off' : 'Turn on', icon: enabled ? BellOff : Bell, run: () => toggle.mutate() },
  ];
  const isDesktop = service === 'desktop';
  if (!isDesktop) menu.push({ label: 'Remove', icon: Trash2, run: () => remove.mutate() });
  const error = test.error?.message ?? destination.error;
  const actions = (
    <>
      {!enabled && <Badge>Off</Badge>}
      {waiting > 0 && !isDesktop && <Badge tone="warning">{formatCount(waiting, 'alert')} waiting</Badge>}
      <Button
        icon={Send}
        aria-label={`Send test to ${name}`}
        isPending={test.isPending}
        onPress={() => test.mutate()}
      >
        Send test
      </Button>
      <ActionMenu label={`Actions for ${name}`} actions={menu} />
    </>
  );
  return (
    <Item actions={actions}>
      <div className="stack">
        <div>
          <strong>{name}</strong>
          <p className="muted small">{topics.map((topic) => TOPIC_LABELS[topic]).join(' · ')}</p>
        </div>
        {error && <Notice tone="danger">{error}</Notice>}
      </div>
    </Item>
  );
}
