import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { BrowserSummary, PairingOffer } from '../../src/tracker/extension/pairing.ts';
import { useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import { isServed } from '../api/origin.ts';
import { Button } from '../components/button.tsx';
import { CopyButton } from '../components/copy-button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { TextField } from '../components/fields.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { RelativeTime } from '../components/relative-time.tsx';
import { Panel } from '../components/screen.tsx';

function PairingDialog({
  offer,
  portFault,
  onClose,
}: {
  offer: PairingOffer;
  portFault: string | null;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog title="Pair a browser" onClose={onClose}>
      <h3>1. Load the extension</h3>
      <TextField
        label="Chrome, Chromium or Edge"
        description="Open chrome://extensions, turn on Developer mode, press “Load unpacked” and choose this folder."
        isReadOnly
        value={offer.chromiumFolder}
      />
      <TextField
        label="Firefox ESR or Developer Edition"
        description="Turn off xpinstall.signatures.required in about:config, and open this file with “Install Add-on From File” in about:addons."
        isReadOnly
        value={offer.firefoxFile}
      />
      {isServed && (
        <p className="muted small">
          On another computer,{' '}
          <a href="api/browsers/extension.zip" download>
            download the folder
          </a>{' '}
          or{' '}
          <a href="api/browsers/tidemark.xpi" download>
            the Firefox file
          </a>
          .
        </p>
      )}
      <h3>2. Press its button in the toolbar, and paste this</h3>
      <TextField
        label="Pairing code"
        description={`It works once, within ${offer.minutes} minutes.`}
        isReadOnly
        rows={2}
        value={offer.code}
      />
      {portFault && <Notice tone="danger">{portFault}</Notice>}
      <div className="row end">
        <CopyButton text={offer.code} noun="code">
          Copy the code
        </CopyButton>
      </div>
    </Dialog>
  );
}

function BrowserItem({ browser: { id, name, seenAt, sites } }: { browser: BrowserSummary }): ReactNode {
  const revoke = useAction(() => unwrap(api.browsers[':id'].$delete(withId(id))));
  const allowed = sites.includes('*') ? 'every site' : sites.join(', ') || 'no site yet';
  return (
    <Item
      actions={
        <Button variant="quiet" aria-label={`Revoke ${name}`} onPress={() => revoke.mutate()}>
          Revoke
        </Button>
      }
    >
      <strong>{name}</strong>
      <p className="muted">
        Last answered <RelativeTime at={seenAt} />. It may check {allowed}.
      </p>
    </Item>
  );
}

export function BrowsersPanel(): ReactNode {
  const query = useQuery({ queryKey: ['browsers'], queryFn: () => unwrap(api.browsers.$get()) });
  const [offer, setOffer] = useState<PairingOffer>();
  const begin = useAction(async () => setOffer(await unwrap(api.browsers.pairing.$post())));
  return (
    <Panel title="Browser extension" flush>
      <Loaded query={query}>
        {({ browsers, portFault }) => (
          <>
            <ItemList>
              {browsers.map((browser) => (
                <BrowserItem key={browser.id} browser={browser} />
              ))}
              <Item actions={<Button onPress={() => begin.mutate()}>Pair a browser</Button>}>
                <p className="muted">
                  Track the page that you are on with one click, and let your own browser check the shops that
                  turn Tidemark away.
                </p>
                {portFault && browsers.length > 0 && <Notice tone="danger">{portFault}</Notice>}
              </Item>
            </ItemList>
            {offer && browsers.every(({ id }) => id < offer.browserId) && (
              <PairingDialog offer={offer} portFault={portFault} onClose={() => setOffer(undefined)} />
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
