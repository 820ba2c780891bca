import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { AddressForm } from '../add/address-form.tsx';
import { lookAt } from '../add/look-at.ts';
import { useAction } from '../api/action.ts';
import { SAMPLE_PATH, startSample } from '../api/client.ts';
import { useStatus } from '../api/status.ts';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import './overview.css';

function SampleOffer(): ReactNode {
  const openSample = useAction(() => startSample().then(() => location.assign(SAMPLE_PATH)));
  const button = (
    <Button isPending={openSample.isPending} onPress={() => openSample.mutate()}>
      Try sample data
    </Button>
  );
  return (
    <Notice tone="neutral" icon={FlaskConical} title="Just looking?" actions={button}>
      {openSample.isPending
        ? 'Tracking the sample shops through four months, which takes a few seconds…'
        : 'See months of history from invented shops, kept apart from your own data.'}
    </Notice>
  );
}

/** The first screen of an app that tracks nothing yet. */
export function Welcome(): ReactNode {
  const { isSample } = useStatus();
  return (
    <div className="welcome">
      <title>Tidemark</title>
      <header>
        <h1>Paste an address to start tracking</h1>
        <p className="muted">
          A product page, a price list or a TV guide. Tidemark finds the values, keeps checking them, and
          warns you when a page can no longer be read.
        </p>
      </header>
      <AddressForm onSubmit={lookAt} />
      {!isSample && <SampleOffer />}
    </div>
  );
}
