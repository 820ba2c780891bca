import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SourceChanges } from '../../src/tracker/sources/input.ts';
import { useAction } from '../api/action.ts';
import type { SourceDetails } from '../api/queries.ts';
import { Button } from '../components/button.tsx';
import { RelativeTime } from '../components/relative-time.tsx';
import { AdvancedDialog } from './advanced-dialog.tsx';
import { HealthBadge } from '../checks/health.tsx';
import { IntervalSelect } from './interval-select.tsx';
import { NextCheck } from '../checks/next-check.tsx';
import { CheckerSelect } from '../extension/user-browser.tsx';
import { changeSource } from './requests.ts';
import { KIND_LABELS } from './wording.ts';
import { ZoneChoice } from './zone-choice.tsx';

/** How a source is doing, and when and how it is checked. */
export function SourceFacts({ source }: { source: SourceDetails }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const save = (changes: SourceChanges): Promise<unknown> => changeSource(source.id, changes);
  const change = useAction(save).mutate;
  const facts = {
    Health: <HealthBadge of={source} />,
    Kind: KIND_LABELS[source.kind],
    'Last check': <RelativeTime at={source.checkedAt} />,
    'Next check': <NextCheck source={source} />,
  };
  return (
    <div className="source-facts">
      <dl>
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <dt className="field-label">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div className="row fields">
        <IntervalSelect
          seconds={source.everySeconds}
          times={source.options.times}
          onChange={(everySeconds) => change({ everySeconds })}
        />
        <CheckerSelect source={source} />
        {source.kind === 'guide' && (
          <ZoneChoice zone={source.timezone} onChange={(timezone) => change({ timezone })} />
        )}
        <Button variant="quiet" icon={SlidersHorizontal} onPress={() => setEditing(true)}>
          Advanced…
        </Button>
      </div>
      {isEditing && (
        <AdvancedDialog
          kind={source.kind}
          initial={source.options}
          saved={source.request}
          save={(advanced) => save({ ...advanced, rendered: advanced.rendered ?? null })}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}
