import { useQuery } from '@tanstack/react-query';
import { BellPlus, ListPlus } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { useAction } from '../../api/action.ts';
import { api, unwrap } from '../../api/client.ts';
import { useNow } from '../../api/status.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { ExternalLink } from '../../components/external-link.tsx';
import { Notice } from '../../components/notice.tsx';
import { formatTime } from '../../../src/text/format-time.ts';
import { CalendarLink } from '../calendar-link.tsx';
import type { Programme, Series } from '../data.ts';
import { dayAndTime, lengthOf } from '../days.ts';
import { useFollowing } from '../following.ts';
import { AiringMark, GenreBadge } from '../marks.tsx';
import { ProgrammePicture } from '../programme-picture.tsx';
import { ReminderSelect } from '../reminder-select.tsx';
import { SearchOptions, useSearchActions } from '../search-options.tsx';
import { showGuideSearch } from '../view-state.ts';
import './programme-dialog.css';

interface ProgrammeDialogProps {
  programme: Programme;
  onClose: () => void;
}

const ROLE_LABELS: Record<string, string> = { actor: 'Cast', guest: 'Guests' };

/** The programme as the guide has it now, wherever it has moved since it was opened. Null once it is gone. */
function useCurrent(opened: Programme): Programme | null {
  const [since] = useState(useNow());
  const { data } = useQuery({
    queryKey: ['current programme', opened.id, since],
    queryFn: () => unwrap(api.guide.current.$post({ json: { programme: opened, since } })),
    gcTime: 0,
  });
  return data ? data.programme : opened;
}

function People({ people }: Pick<Programme, 'people'>): ReactNode {
  if (people.length === 0) return null;
  return (
    <dl className="programme-people">
      {[...new Set(people.map(({ role }) => role))].map((role) => (
        <Fragment key={role}>
          <dt className="muted">{ROLE_LABELS[role] ?? role.replace(/^./, (first) => first.toUpperCase())}</dt>
          <dd>
            <bdi>{people.flatMap((person) => (person.role === role ? person.name : [])).join(', ')}</bdi>
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Details({ programme, isOn }: { programme: Programme; isOn: boolean }): ReactNode {
  const now = useNow();
  const { episode, channel, start, stop, categories, airing, year, rating, description, people, url } =
    programme;
  return (
    <>
      <div className="programme-heading">
        <ProgrammePicture programme={programme} size="large" />
        <div>
          {episode && (
            <p dir="auto">
              <strong>{episode}</strong>
            </p>
          )}
          <p className="muted">
            <bdi>{channel}</bdi> · {dayAndTime(start, now)}
            {stop !== null && ` – ${formatTime(stop)} · ${lengthOf(programme)}`}
          </p>
        </div>
      </div>
      {(isOn || categories.length > 0 || (airing ?? year ?? rating) !== null) && (
        <div className="row">
          {isOn && <Badge tone="accent">On now</Badge>}
          <AiringMark programme={programme} />
          {categories.map((category) => (
            <GenreBadge key={category} category={category} />
          ))}
          {year !== null && <Badge>{year}</Badge>}
          {rating !== null && <Badge>Rated {rating}</Badge>}
        </div>
      )}
      {description && (
        <p dir="auto" className="guide-description">
          {description}
        </p>
      )}
      <People people={people} />
      {url && <ExternalLink href={url}>The programme’s page</ExternalLink>}
    </>
  );
}

function Followed({
  what,
  onStop,
  children,
}: {
  what: string;
  onStop: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <div role="group" aria-label={`Following ${what}`} className="programme-followed">
      <div className="row">
        <strong>Following {what}</strong>
        <Button aria-label={`Unfollow ${what}`} onPress={onStop}>
          Unfollow
        </Button>
      </div>
      <div className="row">{children}</div>
    </div>
  );
}

function FollowedSeries({ series }: { series: Series }): ReactNode {
  const { change, remove } = useSearchActions(series);
  return (
    <Followed what="the series" onStop={remove}>
      <SearchOptions name="the series" choices={series} isSeries onChange={change} />
    </Followed>
  );
}

export function ProgrammeDialog({ programme: opened, onClose }: ProgrammeDialogProps): ReactNode {
  const now = useNow();
  const current = useCurrent(opened);
  const programme = current ?? opened;
  const { id, title, start, ends } = programme;
  const following = useFollowing();
  const [follow, series] = [current && following.of(current), following.seriesOf(programme)];
  const followSeries = useAction(() => unwrap(api.guide.series.$post({ json: { title } })));
  const showAll = (): void => {
    onClose();
    showGuideSearch(series?.query ?? { text: `"${title.replaceAll('"', ' ')}"`, titlesOnly: true });
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {!current && <Notice tone="warning">This showing is no longer in the guide.</Notice>}
      {(start !== opened.start || programme.channelId !== opened.channelId) && (
        <Notice tone="accent">
          Moved from <bdi>{opened.channel}</bdi> · {dayAndTime(opened.start, now)}.
        </Notice>
      )}
      <Details programme={programme} isOn={current !== null && start <= now && now < ends} />
      <div className="row guide-dialog-actions">
        {current && !follow && start > now && (
          <Button
            variant={series ? undefined : 'primary'}
            icon={BellPlus}
            onPress={() => following.start({ programmeId: id })}
          >
            {series ? 'Follow this showing' : 'Follow'}
          </Button>
        )}
        {!series && (
          <Button icon={ListPlus} onPress={() => followSeries.mutate()}>
            Follow series
          </Button>
        )}
        <Button onPress={showAll}>All showings</Button>
        {current && ends > now && <CalendarLink of={{ programme: String(id) }} label="Add to calendar" />}
      </div>
      {follow && start > now && (
        <Followed what="this showing" onStop={() => following.stop(follow.id)}>
          <ReminderSelect
            label="Reminder"
            minutes={follow.remindMinutes}
            onChange={(minutes) => following.remind(follow.id, minutes)}
          />
        </Followed>
      )}
      {series && <FollowedSeries series={series} />}
    </Dialog>
  );
}
