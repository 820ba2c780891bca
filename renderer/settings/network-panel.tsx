import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useAction, useChange } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { Panel } from '../components/screen.tsx';
import { TextDialog } from '../components/text-dialog.tsx';

function setProxy(proxy: string | null): Promise<unknown> {
  return unwrap(api.settings.proxy.$put({ json: { proxy } }));
}

function ProxyItem({ proxy, fault }: { proxy: string | null; fault: string | null }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const remove = useAction(() => setProxy(null));
  const actions = (
    <>
      {(proxy ?? fault) && (
        <Button variant="quiet" onPress={() => remove.mutate()}>
          Remove proxy
        </Button>
      )}
      <Button onPress={() => setEditing(true)}>Set proxy</Button>
    </>
  );
  return (
    <Item actions={actions}>
      <strong>Proxy</strong>
      {fault ? (
        <Notice tone="danger">{fault}</Notice>
      ) : (
        <p className="muted">{proxy ?? 'None is set here, so the usual environment variables decide.'}</p>
      )}
      {isEditing && (
        <TextDialog
          title="Proxy"
          label="Address"
          description="Such as http://proxy.example:3128 or socks5h://proxy.example:1080. A login goes in the address, and is not shown again."
          initial={proxy ?? ''}
          save={(text) => setProxy(text.trim())}
          onClose={() => setEditing(false)}
        />
      )}
    </Item>
  );
}

function CookiesItem({ sites }: { sites: string[] }): ReactNode {
  const clear = useAction(() => unwrap(api.settings.cookies.$delete()));
  const upload = useChange(async (file: File) =>
    unwrap(api.settings.cookies.$post({ json: { text: await file.text() } })),
  );
  const actions = (
    <>
      {sites.length > 0 && (
        <Button variant="quiet" onPress={() => clear.mutate(undefined, { onSuccess: upload.reset })}>
          Clear cookies and logins
        </Button>
      )}
      <FileTrigger onSelect={(files) => files?.[0] && upload.mutate(files[0])}>
        <Button>Import cookies.txt</Button>
      </FileTrigger>
    </>
  );
  return (
    <Item actions={actions}>
      <strong>Cookies</strong>
      <p className="muted">{sites.length > 0 ? `Kept for ${sites.join(', ')}.` : 'None are kept.'}</p>
      {upload.data && <p role="status">{upload.data.summary}</p>}
      {upload.error && <Notice tone="danger">{upload.error.message}</Notice>}
    </Item>
  );
}

export function NetworkPanel(): ReactNode {
  const query = useQuery({ queryKey: ['network'], queryFn: () => unwrap(api.settings.network.$get()) });
  return (
    <Panel title="Network" flush>
      <Loaded query={query}>
        {({ proxy, proxyFault, cookieSites }) => (
          <ItemList>
            <ProxyItem proxy={proxy} fault={proxyFault} />
            <CookiesItem sites={cookieSites} />
          </ItemList>
        )}
      </Loaded>
    </Panel>
  );
}
