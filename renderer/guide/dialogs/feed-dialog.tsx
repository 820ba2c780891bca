import { useQuery } from '@tanstack/react-query';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../api/action.ts';
import { api, unwrap } from '../../api/client.ts';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { TextField } from '../../components/fields.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { showToast } from '../../components/toast.tsx';

/** The desktop app's screens are not served over HTTP, so it opens a port for the feed alone. */
const DESKTOP_FEED_ORIGIN = 'http://127.0.0.1:7433';

function copy(address: string): void {
  navigator.clipboard.writeText(address).then(
    () => showToast('The address is copied.'),
    () => showToast('Select the address and copy it by hand.'),
  );
}

export function FeedDialog({ onClose }: { onClose: () => void }): ReactNode {
  const origin = location.protocol === 'http:' ? location.origin : DESKTOP_FEED_ORIGIN;
  const feed = useQuery({ queryKey: ['feed'], queryFn: () => unwrap(api.guide.feed.$post({ json: {} })) });
  const renew = useAction(() => unwrap(api.guide.feed.$post({ json: { renew: true } })));
  return (
    <Dialog title="XMLTV feed" onClose={onClose}>
      <p className="muted">
        Give this address to Jellyfin, Kodi or Tvheadend on this computer. It answers while Tidemark runs, and
        gives the guide and nothing else.
      </p>
      <Loaded query={feed}>
        {({ path }) => (
          <>
            <TextField label="Feed address" hideLabel isReadOnly rows={2} value={origin + path} />
            <div className="row end">
              <Button onPress={() => renew.mutate()}>Replace the address</Button>
              <Button variant="primary" icon={Copy} onPress={() => copy(origin + path)}>
                Copy
              </Button>
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
