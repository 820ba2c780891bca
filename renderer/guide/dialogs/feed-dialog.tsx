import { useQuery } from '@tanstack/react-query';
import type { InferRequestType, InferResponseType } from 'hono/client';
import type { ReactNode } from 'react';
import { useAction } from '../../api/action.ts';
import { api, isBesideOwnData, unwrap } from '../../api/client.ts';
import { isOnLoopback, isServed } from '../../api/origin.ts';
import { Button } from '../../components/button.tsx';
import { CopyButton } from '../../components/copy-button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Checkbox, TextField } from '../../components/fields.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Notice } from '../../components/notice.tsx';

type Feed = InferResponseType<typeof api.guide.feed.$post>;

function askFeed(json: InferRequestType<typeof api.guide.feed.$post>['json']): Promise<Feed> {
  return unwrap(api.guide.feed.$post({ json }));
}

/** The one that most players can reach. */
function addressOf({ path, url, networkUrl }: Feed): string {
  if (!isServed) return networkUrl ?? url!;
  return (isOnLoopback && networkUrl) || new URL(`..${path}`, document.baseURI).href;
}

function FeedAddress(): ReactNode {
  const query = useQuery({ queryKey: ['feed'], queryFn: () => askFeed({}) });
  const change = useAction(askFeed);
  return (
    <Loaded query={query}>
      {(feed) => (
        <>
          {feed.fault && <Notice tone="danger">{feed.fault}</Notice>}
          <TextField label="Feed address" hideLabel isReadOnly rows={3} value={addressOf(feed)} />
          {feed.onNetwork !== null && (
            <Checkbox isSelected={feed.onNetwork} onChange={(onNetwork) => change.mutate({ onNetwork })}>
              Offer it to other devices on the local network
            </Checkbox>
          )}
          <div className="row end">
            <Button onPress={() => change.mutate({ renew: true })}>Replace the address</Button>
            <CopyButton text={addressOf(feed)} noun="address">
              Copy
            </CopyButton>
          </div>
        </>
      )}
    </Loaded>
  );
}

export function FeedDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="XMLTV feed" onClose={onClose}>
      <p className="muted">
        Jellyfin, Kodi and Tvheadend take the guide from the feed’s address. It answers while Tidemark runs,
        and gives the guide and nothing else.
      </p>
      {isBesideOwnData ? <Notice tone="neutral">The sample data has no feed.</Notice> : <FeedAddress />}
    </Dialog>
  );
}
