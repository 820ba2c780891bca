import { type ReactNode, useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import { useLocation } from 'wouter';
import { StatusContext, usePolledStatus } from '../api/status.ts';
import { Loaded } from '../components/loaded.tsx';
import { recall, remember } from '../components/remembered.ts';
import { Toasts } from '../components/toast.tsx';
import { Palette } from '../palette/palette.tsx';
import { Banners } from './banners.tsx';
import { CrashGuard } from './crash-guard.tsx';
import { DropTarget } from './drop-target.tsx';
import './shell.css';
import { ShortcutList } from './shortcut-list.tsx';
import { type Overlay, useShortcuts } from './shortcuts.ts';
import { Sidebar } from './sidebar.tsx';
import { currentVisit, onVisit } from './visits.ts';

const LAST_SCREEN = 'last screen';
const FRAMES_TO_GROW = 30;

/** An address that names no screen opens the one that was last shown. */
export function resumeLastScreen(): void {
  if (location.hash === '') history.replaceState(history.state, '', `#${recall(LAST_SCREEN, '/')}`);
}

/** A screen that is still loading may be too short to scroll that far, so this tries for some frames. */
function scrollBackTo(top: number): () => void {
  let frame = 0;
  const scroll = (framesLeft: number): void => {
    window.scrollTo(0, top);
    if (top - window.scrollY >= 1 && framesLeft > 0)
      frame = requestAnimationFrame(() => scroll(framesLeft - 1));
  };
  scroll(FRAMES_TO_GROW);
  return () => cancelAnimationFrame(frame);
}

/** A new screen starts at its top, or where it was left. It takes the focus unless one of its fields has. */
function Main({ children }: { children: ReactNode }): ReactNode {
  const [location] = useLocation();
  const visit = useSyncExternalStore(onVisit, currentVisit);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => scrollBackTo(visit.scrollY), [visit]);
  useEffect(() => {
    if (location !== '/add') remember(LAST_SCREEN, location);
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
  const [overlay, setOverlay] = useState<Overlay>();
  const close = (): void => setOverlay(undefined);
  useShortcuts(setOverlay);
  return (
    <Loaded query={status}>
      {(current) => (
        <StatusContext value={current}>
          <div className="shell">
            <Sidebar onSearch={() => setOverlay('palette')} />
            <Main>
              <Banners status={current} lostContact={status.error} />
              {children}
            </Main>
          </div>
          <Palette
            isOpen={overlay === 'palette'}
            onShowShortcuts={() => setOverlay('shortcuts')}
            onClose={close}
          />
          {overlay === 'shortcuts' && <ShortcutList onClose={close} />}
          <DropTarget />
          <Toasts />
        </StatusContext>
      )}
    </Loaded>
  );
}
