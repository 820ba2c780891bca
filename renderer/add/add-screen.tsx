import { ClipboardPaste } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { queryClient } from '../api/client.ts';
import { EmptyState } from '../components/empty-state.tsx';
import { Screen } from '../components/screen.tsx';
import { AddressForm } from './address-form.tsx';
import { addressesIn } from './addresses.ts';
import { Batch } from './batch.tsx';
import { Candidate } from './candidate.tsx';
import { lookAt, useTextToLookAt } from './look-at.ts';
import { showTracked } from './tracked.ts';

/** Each look at an address asks the tracker anew. */
function forgetPreviews(): void {
  queryClient.removeQueries({ queryKey: ['preview'] });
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
  return urls.length === 1 ? <Candidate url={first} onTracked={showTracked} /> : <Batch urls={urls} />;
}

export function AddScreen(): ReactNode {
  const text = useTextToLookAt();
  const [attempt, setAttempt] = useState(0);
  const look = (typed: string): void => {
    forgetPreviews();
    lookAt(typed);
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
