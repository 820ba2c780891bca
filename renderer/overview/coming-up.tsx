import { type ReactNode, useState } from 'react';
import { useNow } from '../api/status.ts';
import { Badge } from '../components/badge.tsx';
import { LinkButton } from '../components/button.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { RelativeTime } from '../components/relative-time.tsx';
import { Panel } from '../components/screen.tsx';
import { type Programme, useFollows, useSeries } from '../guide/data.ts';
import { dayAndTime } from '../guide/days.ts';
import { ProgrammeDialog } from '../guide/dialogs/programme-dialog.tsx';

const MOST_PROGRAMMES = 4;

/** The followed programmes, and the next episode of each followed series, that are on or soonest to come. */
export function ComingUp(): ReactNode {
  const now = useNow();
  const [opened, setOpened] = useState<Programme>();
  const followed = [
    ...(useFollows().data ?? []).flatMap(({ programme }) => programme ?? []),
    ...(useSeries().data ?? []).flatMap(({ next }) => next ?? []),
  ];
  const programmes = [...new Map(followed.map((programme) => [programme.id, programme])).values()]
    .filter(({ ends }) => ends > now)
    .toSorted((a, b) => a.start - b.start)
    .slice(0, MOST_PROGRAMMES);
  const toGuide = (
    <LinkButton to="/guide" variant="quiet">
      Open the guide
    </LinkButton>
  );
  const when = ({ start }: Programme): ReactNode =>
    start <= now ? (
      <Badge tone="accent">On now</Badge>
    ) : (
      <span className="muted">
        <RelativeTime at={start} />
      </span>
    );
  return (
    <>
      {programmes.length > 0 && (
        <Panel title="Coming up" actions={toGuide} flush>
          <ItemList>
            {programmes.map((programme) => (
              <Item key={programme.id} actions={when(programme)}>
                <button type="button" className="guide-title truncate" onClick={() => setOpened(programme)}>
                  <bdi>{programme.title}</bdi>
                </button>
                <span className="truncate muted small">
                  {dayAndTime(programme.start, now)} · <bdi>{programme.channel}</bdi>
                  {programme.episode && ' · '}
                  <bdi>{programme.episode}</bdi>
                </span>
              </Item>
            ))}
          </ItemList>
        </Panel>
      )}
      {opened && <ProgrammeDialog programme={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
