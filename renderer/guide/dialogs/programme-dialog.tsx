import { BellPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNow } from '../../api/status.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { ExternalLink } from '../../components/external-link.tsx';
import { formatTime } from '../../format/time.ts';
import { CalendarLink } from '../calendar-link.tsx';
import { type Programme, useFollowing } from '../data.ts';
import { dayAndTime, lengthOf } from '../days.ts';
import { ReminderSelect } from '../reminder-select.tsx';
import { searchGuide } from '../view-state.ts';

interface ProgrammeDialogProps {
  programme: Programme;
  onClose: () => void;
}

function FollowControl({ programme }: { programme: Programme }): ReactNode {
  const following = useFollowing();
  const follow = following.of(programme);
  const programmeId = programme.id;
  if (!follow) {
    return (
      <Button variant="primary" icon={BellPlus} onPress={() => following.start({ programmeId })}>
        Follow
      </Button>
    );
  }
  return (
    <ReminderSelect
      label="Reminder"
      minutes={follow.remindMinutes}
      onChange={(remindMinutes) =>
        remindMinutes === null ? following.stop(follow.id) : following.start({ programmeId, remindMinutes })
      }
    />
  );
}

export function ProgrammeDialog({ programme, onClose }: ProgrammeDialogProps): ReactNode {
  const now = useNow();
  const { id, title, episode, channel, start, stop, ends, category, description, url } = programme;
  const showAll = (): void => {
    onClose();
    searchGuide({ text: `"${title.replaceAll('"', ' ')}"` });
  };
  return (
    <Dialog title={title} onClose={onClose}>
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
      {(category !== null || (start <= now && now < ends)) && (
        <div className="row">
          {start <= now && now < ends && <Badge tone="accent">On now</Badge>}
          {category && <Badge>{category}</Badge>}
        </div>
      )}
      {description && (
        <p dir="auto" className="guide-description">
          {description}
        </p>
      )}
      {url && <ExternalLink href={url}>The programme’s page</ExternalLink>}
      <div className="row guide-dialog-actions">
        {start > now && <FollowControl programme={programme} />}
        <Button onPress={showAll}>All showings</Button>
        {ends > now && <CalendarLink of={{ programme: String(id) }} label="Add to calendar" />}
      </div>
    </Dialog>
  );
}
