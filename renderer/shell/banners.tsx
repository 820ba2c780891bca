import { CircleAlert, FlaskConical, type LucideIcon, Unplug, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { isBesideOwnData } from '../api/client.ts';
import type { Status } from '../api/status.ts';
import type { Tone } from '../components/badge.tsx';
import { formatDateTime } from '../../src/text/format-time.ts';

function Banner({
  tone,
  icon: Icon,
  children,
}: {
  tone: Tone;
  icon: LucideIcon;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="banner" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon /> {children}
    </div>
  );
}

function SampleBanner(): ReactNode {
  // `tidemark demo` serves the sample data alone, so there is nothing to go back to.
  return (
    <Banner tone="warning" icon={FlaskConical}>
      <strong>Sample data.</strong> These shops and prices are invented, and nothing here is kept.{' '}
      {isBesideOwnData && <a href="../">Back to my data</a>}
    </Banner>
  );
}

/** What holds for the whole app, above every screen. */
export function Banners({ status, lostContact }: { status: Status; lostContact: Error | null }): ReactNode {
  const { fault, offlineSince, isSample } = status;
  return (
    <>
      {lostContact && (
        <Banner tone="danger" icon={Unplug}>
          {lostContact.message} What you see may be out of date.
        </Banner>
      )}
      {fault && (
        <Banner tone="danger" icon={CircleAlert}>
          {fault}
        </Banner>
      )}
      {offlineSince !== null && (
        <Banner tone="neutral" icon={WifiOff}>
          This computer has been offline since {formatDateTime(offlineSince)}. Checks resume by themselves.
        </Banner>
      )}
      {isSample && <SampleBanner />}
    </>
  );
}
