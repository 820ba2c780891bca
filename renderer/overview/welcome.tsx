import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { AddressForm } from '../sources/add/address-form.tsx';
import { previewAddresses } from '../sources/add/navigation.ts';
import { useStatus } from '../api/status.ts';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import { openFileIn } from '../shell/dropped-file.ts';
import './overview.css';
import { SampleSuggestion } from './sample-suggestion.tsx';

function ImportSuggestion(): ReactNode {
  const chooser = (
    <FileTrigger onSelect={(files) => files?.[0] && openFileIn('/settings', files[0])}>
      <Button>Import a file</Button>
    </FileTrigger>
  );
  return (
    <Notice tone="neutral" icon={Upload} title="Already tracking elsewhere?" actions={chooser}>
      Bring bookmarks, a spreadsheet, or the watches of changedetection.io or urlwatch.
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
      <AddressForm onSubmit={previewAddresses} />
      {!isSample && (
        <div className="stack">
          <SampleSuggestion />
          <ImportSuggestion />
        </div>
      )}
    </div>
  );
}
