import type { ReactNode } from 'react';
import { AddressForm } from '../add/address-form.tsx';
import { lookAt } from '../add/look-at.ts';
import { useStatus } from '../api/status.ts';
import './overview.css';
import { SampleOffer } from './sample-offer.tsx';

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
