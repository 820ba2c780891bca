import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { calendarAddress } from './data.ts';

interface CalendarLinkProps {
  of?: Parameters<typeof calendarAddress>[0];
  label: string;
  iconOnly?: boolean;
}

/** Downloads an iCalendar file. */
export function CalendarLink({ of, label, iconOnly }: CalendarLinkProps): ReactNode {
  return (
    <a
      className="button"
      data-variant={iconOnly ? 'quiet' : 'plain'}
      data-icon-only={iconOnly}
      href={calendarAddress(of)}
      download
      aria-label={label}
      title={iconOnly ? label : undefined}
    >
      <CalendarPlus />
      {!iconOnly && label}
    </a>
  );
}
