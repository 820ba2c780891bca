import { ClipboardPaste } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { AddResult } from '../../../src/tracker/sources/add-result.ts';
import { BuildSuggestion } from '../../builds/build-suggestion.tsx';
import { EmptyState } from '../../components/empty-state.tsx';
import { ItemList } from '../../components/item-list.tsx';
import { Panel, Screen } from '../../components/screen.tsx';
import { formatCount } from '../../../src/text/format-number.ts';
import { HeldNotice } from '../../review/held-notice.tsx';
import { AddressForm } from './address-form.tsx';
import { addressesIn } from './addresses.ts';
import { Batch } from './batch.tsx';
import { AddressPreview } from './address-preview.tsx';
import { previewAddresses, useTextToPreview } from './navigation.ts';
import { AddResultItem } from './add-result.tsx';
import { forgetPreviews } from './preview.ts';
import { isTracked, showTracked } from './tracked.ts';

/** One source is shown on its own screen at once, and several variants are listed here. */
function OnePage({ url }: { url: string }): ReactNode {
  const [results, setResults] = useState<AddResult[]>();
  const show = (added: AddResult[]): void =>
    added.length === 1 && isTracked(added[0]!) ? showTracked(added[0]) : setResults(added);
  if (!results) return <AddressPreview url={url} onTracked={show} />;
  return (
    <>
      <HeldNotice />
      <BuildSuggestion results={results} />
      <Panel title={formatCount(results.length, 'variant')} flush>
        <ItemList>
          {results.map((result, index) => (
            <AddResultItem key={index} result={result} />
          ))}
        </ItemList>
      </Panel>
    </>
  );
}

function Results({ urls }: { urls: string[] }): ReactNode {
  const [first] = urls;
  if (first === undefined) {
    return (
      <EmptyState icon={ClipboardPaste} title="Paste one address, or many">
        A product page, a price list, a TV guide or a table, one to a line. You see what was found before
        anything is tracked.
      </EmptyState>
    );
  }
  return urls.length === 1 ? <OnePage url={first} /> : <Batch urls={urls} />;
}

export function AddScreen(): ReactNode {
  const text = useTextToPreview();
  const [attempt, setAttempt] = useState(0);
  const look = (typed: string): void => {
    forgetPreviews();
    previewAddresses(typed);
    setAttempt(attempt + 1);
  };
  useEffect(() => forgetPreviews, []);
  return (
    <Screen title="Add">
      <AddressForm key={text} initial={text} onSubmit={look} />
      <Results key={`${attempt} ${text}`} urls={addressesIn(text)} />
    </Screen>
  );
}
