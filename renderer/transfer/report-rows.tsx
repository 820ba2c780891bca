import { type ReactNode, useState } from 'react';
import type { ImportReport, ReportRow } from '../../src/tracker/transfer/report.ts';
import { Badge, type Tone } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { Item, ItemList } from '../components/item-list.tsx';

const ROWS_AT_ONCE = 100;
const OUTCOMES: Record<ReportRow['outcome'], { label: string; tone: Tone }> = {
  skipped: { label: 'Skipped', tone: 'warning' },
  added: { label: 'New', tone: 'good' },
  known: { label: 'Already here', tone: 'neutral' },
};

function urgencyOf({ outcome, notes }: ReportRow): number {
  return Number(outcome === 'skipped') + Number(notes.length > 0);
}

/** What came of each row of a file, those with something to tell first. */
export function ReportRows({ report }: { report: ImportReport }): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const rows = report.rows.toSorted((first, second) => urgencyOf(second) - urgencyOf(first));
  return (
    <>
      <ItemList>
        {report.notes.length > 0 && (
          <Item>
            <span className="muted">The whole file</span>
            {report.notes.map((note, index) => (
              <p key={index} className="muted">
                {note}
              </p>
            ))}
          </Item>
        )}
        {rows.slice(0, shown).map(({ place, subject, outcome, notes }, index) => (
          <Item key={index} actions={<Badge tone={OUTCOMES[outcome].tone}>{OUTCOMES[outcome].label}</Badge>}>
            <span className="muted">{place}</span> <bdi>{subject}</bdi>
            {notes.length > 0 && <p className="muted">{notes.join(' ')}</p>}
          </Item>
        ))}
      </ItemList>
      {rows.length > shown && <Button onPress={() => setShown(shown + ROWS_AT_ONCE)}>Show more</Button>}
    </>
  );
}
