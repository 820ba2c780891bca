import { useQuery } from '@tanstack/react-query';
import { QrCode } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { renderSVG } from 'uqr';
import { api, isBesideOwnData, unwrap } from '../api/client.ts';
import { isOnLoopback, isServed } from '../api/origin.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Panel } from '../components/screen.tsx';

const CODE_PIXELS = 280;

function CodeDialog({ url, onClose }: { url: string; onClose: () => void }): ReactNode {
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 4 }))}`;
  return (
    <Dialog title="Open on a phone" onClose={onClose}>
      <img src={picture} alt="QR code" width={CODE_PIXELS} height={CODE_PIXELS} style={{ margin: 'auto' }} />
      <p className="muted">
        Scan this with the phone’s camera. It opens Tidemark at {new URL(url).host}, and so can anyone else
        who scans it.
      </p>
    </Dialog>
  );
}

function PhoneItem(): ReactNode {
  const [isShown, setShown] = useState(false);
  const { data } = useQuery({
    queryKey: ['network address'],
    queryFn: () => unwrap(api.settings.address.$get()),
  });
  if (!data) return null;
  const token = location.pathname.split('/').at(-2);
  const url = isOnLoopback ? data.network && `${data.network}${token}/` : location.origin + location.pathname;
  const button = url && (
    <Button icon={QrCode} onPress={() => setShown(true)}>
      Show code
    </Button>
  );
  return (
    <Item actions={button}>
      <strong>Open on a phone</strong>
      <p className="muted">
        {url
          ? 'Scan a code instead of typing the address.'
          : 'Only this computer can reach Tidemark. The manual’s page “Running on a server” tells how to let a phone in.'}
      </p>
      {url && isShown && <CodeDialog url={url} onClose={() => setShown(false)} />}
    </Item>
  );
}

export function PhonePanel(): ReactNode {
  if (!isServed || isBesideOwnData) return null;
  return (
    <Panel title="Other devices" flush>
      <ItemList>
        <PhoneItem />
      </ItemList>
    </Panel>
  );
}
