import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import './shell.css';

/** Where the sample data is served, beside the user's own. */
export const SAMPLE_PATH = 'sample/';

export function SampleBanner(): ReactNode {
  // `tidemark demo` serves the sample data alone, so there is nothing to go back to.
  const canLeave = location.pathname.endsWith(`/${SAMPLE_PATH}`);
  return (
    <div className="banner" data-tone="warning">
      <FlaskConical />
      <strong>Sample data</strong>
      <span>These shops and prices are invented, and nothing here is kept.</span>
      {canLeave && (
        <a className="button" href="../">
          Back to my data
        </a>
      )}
    </div>
  );
}
