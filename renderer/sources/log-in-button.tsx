import { AppWindow } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { isServed } from '../api/origin.ts';
import { Button } from '../components/button.tsx';

/** Opens the site for the user to log in or pass its check, and then tries again. */
export function LogInButton({ url, retry }: { url: string; retry: () => Promise<unknown> }): ReactNode {
  const logIn = useAction(() => unwrap(api.pages['log-in'].$post({ json: { url } })).then(retry));
  // Only the desktop app, which has a scheme of its own, has a window to open.
  if (isServed) return null;
  return (
    <Button icon={AppWindow} isPending={logIn.isPending} onPress={() => logIn.mutate()}>
      Open the site to log in
    </Button>
  );
}
