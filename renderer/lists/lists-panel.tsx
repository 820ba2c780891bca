import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { ListSummary } from '../../src/tracker/lists/views.ts';
import { Badge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { Panel } from '../components/screen.tsx';
import { formatCount, formatMoney, formatNumber } from '../../src/text/format-number.ts';
import { sourcesMatching } from '../sources/wording.ts';
import './lists.css';
import { listPath, useLists } from './lists.ts';

const MOST_AT_FIRST = 4;

function ListLink({ list: { id, title, site, count, newCount, typical } }: { list: ListSummary }): ReactNode {
  const [main] = typical;
  return (
    <li>
      <div>
        <Link to={listPath(id)} className="row-link" title={title}>
          <bdi>{title}</bdi>
        </Link>
        <span className="muted small">
          <bdi>{site}</bdi> · {count === 0 ? 'nothing listed' : formatCount(count, 'item')}
          {main && ` · typically ${formatMoney(main.amount, main.currency)}`}
        </span>
      </div>
      {newCount > 0 && <Badge tone="accent">{formatNumber(newCount)} new</Badge>}
      <ChevronRight className="muted" />
    </li>
  );
}

/** Each list once, those with new items first. With `text`, only those that it names. */
export function ListsPanel({ text = '' }: { text?: string }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const lists = sourcesMatching(useLists().data ?? [], text).toSorted(
    (one, other) => Math.sign(other.newCount) - Math.sign(one.newCount),
  );
  if (lists.length === 0) return null;
  const toggle = lists.length > MOST_AT_FIRST && (
    <Button variant="quiet" onPress={() => setShowsAll(!showsAll)}>
      {showsAll ? 'Show fewer' : `Show all ${formatNumber(lists.length)}`}
    </Button>
  );
  return (
    <Panel title="Searches and lists" actions={toggle} flush>
      <ul className="list-entries">
        {(showsAll ? lists : lists.slice(0, MOST_AT_FIRST)).map((list) => (
          <ListLink key={list.id} list={list} />
        ))}
      </ul>
    </Panel>
  );
}
