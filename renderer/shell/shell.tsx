import { type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'wouter';
import { StatusContext, usePolledStatus } from '../api/status.ts';
import { Loaded } from '../components/loaded.tsx';
import { Toasts } from '../components/toast.tsx';
import { Banners } from './banners.tsx';
import { CrashGuard } from './crash-guard.tsx';
import { Navigation } from './navigation.tsx';
import './shell.css';
import { useShortcuts } from './shortcuts.ts';

/** A new screen starts at its top, and takes the focus unless one of its own fields has. */
function Main({ children }: { children: ReactNode }): ReactNode {
  const [location] = useLocation();
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [location]);
  return (
    <main ref={main} tabIndex={-1}>
      <CrashGuard key={location}>{children}</CrashGuard>
    </main>
  );
}

/** What surrounds every screen. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const status = usePolledStatus();
  useShortcuts();
  return (
    <Loaded query={status}>
      {(current) => (
        <StatusContext value={current}>
          <div className="shell">
            <Navigation />
            <Main>
              <Banners status={current} lostContact={status.error} />
              {children}
            </Main>
          </div>
          <Toasts />
        </StatusContext>
      )}
    </Loaded>
  );
}
