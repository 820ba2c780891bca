import { BellPlus, Radar } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TypicalPrice } from '../../src/tracker/lists/typical-price.ts';
import type { ListView } from '../../src/tracker/lists/views.ts';
import { type Source, useSource } from '../api/queries.ts';
import { Button, LinkButton } from '../components/button.tsx';
import { Figure, Figures } from '../components/figures.tsx';
import { RelativeTime } from '../components/relative-time.tsx';
import { Screen } from '../components/screen.tsx';
import { formatCount, formatMoney, formatNumber } from '../../src/text/format-number.ts';
import { RuleDialog } from '../alerts/rules/rule-dialog.tsx';
import { RulesPanel } from '../alerts/rules/rules-panel.tsx';
import { useRules } from '../alerts/rules/rules.ts';
import { CheckNowButton } from '../sources/source-actions.tsx';
import { SourceAddress } from '../sources/source-address.tsx';
import { SourceWarning } from '../sources/source-warning.tsx';
import { ListContents } from './list-contents.tsx';
import { useList } from './lists.ts';

function basisOf({ count, goneCount }: TypicalPrice): string {
  return `The middle of ${formatCount(count, 'item')}${goneCount > 0 ? `, ${goneCount} now gone` : ''}`;
}

function ListFigures({
  list: { typical, count, newCount },
  source,
}: {
  list: ListView;
  source: Source;
}): ReactNode {
  return (
    <Figures>
      {typical.map((price) => (
        <Figure
          key={price.currency}
          label={
            typical.length > 1 && price.currency ? `Typical price in ${price.currency}` : 'Typical price'
          }
          note={basisOf(price)}
        >
          {formatMoney(price.amount, price.currency)}
        </Figure>
      ))}
      {typical.length === 0 && (
        <Figure label="Typical price" note="It takes three prices">
          Not yet
        </Figure>
      )}
      <Figure label="Listed" note={newCount > 0 && `${formatNumber(newCount)} new in the last day`}>
        {formatNumber(count)}
      </Figure>
      <Figure label="Last checked" note={source.paused && 'Paused'}>
        <RelativeTime at={source.checkedAt} />
      </Figure>
    </Figures>
  );
}

function Actions({ source }: { source: Source }): ReactNode {
  const [isAddingRule, setAddingRule] = useState(false);
  return (
    <>
      <Button icon={BellPlus} onPress={() => setAddingRule(true)}>
        Alert me
      </Button>
      <CheckNowButton source={source} />
      <LinkButton to={`/sources/${source.id}`} icon={Radar}>
        Source
      </LinkButton>
      {isAddingRule && (
        <RuleDialog source={source} initialType="item_below" onClose={() => setAddingRule(false)} />
      )}
    </>
  );
}

/** No part waits for another's data, so that all of it is asked for at once. */
export function ListScreen({ id }: { id: number }): ReactNode {
  const [source, list] = [useSource(id).data, useList(id).data];
  const hasRules = useRules({}).data?.some(({ sourceId }) => sourceId === id);
  return (
    <Screen
      title={source?.title ?? 'List'}
      parent={{ to: '/prices', label: 'Prices' }}
      subtitle={source && <SourceAddress url={source.url} />}
      actions={source && list && <Actions source={source} />}
    >
      {source && <SourceWarning source={source} />}
      {source && list && <ListFigures list={list} source={source} />}
      {hasRules && <RulesPanel source={{ id, kind: 'list' }} />}
      <ListContents id={id} isHeld={source?.status === 'held'} />
    </Screen>
  );
}
