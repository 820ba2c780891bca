import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { EmptyState } from '../components/empty-state.tsx';
import { SearchField, Segmented } from '../components/fields.tsx';
import { EntryView } from './entry-view.tsx';
import type { ViewProps } from './queries.ts';

const TYPING_PAUSE_MILLISECONDS = 120;

const SEARCH_MODES = [
  { id: 'text', label: 'Text' },
  { id: 'pattern', label: 'Pattern' },
  { id: 'css', label: 'CSS' },
] as const;

export function SearchView(props: ViewProps & { hasNodes: boolean }): ReactNode {
  const [mode, setMode] = useState<(typeof SEARCH_MODES)[number]['id']>('text');
  const [typed, setTyped] = useState('');
  const [sought, setSought] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSought(typed.trim()), TYPING_PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [typed]);
  const modes = SEARCH_MODES.filter(({ id }) => props.hasNodes || id !== 'css');
  return (
    <>
      <div className="row">
        <SearchField label="Search the page" value={typed} onChange={setTyped} />
        <Segmented label="Search by" options={modes} value={mode} onChange={setMode} />
      </div>
      {sought === '' ? (
        <EmptyState icon={Search} title="Type what to look for">
          The search covers all that the page holds, shown or not. A pattern is a regular expression.
        </EmptyState>
      ) : (
        <EntryView {...props} list={{ of: mode, sought }} />
      )}
    </>
  );
}
