/** One entry of the window's history, with what Back and Forward bring back. */
interface ScreenVisit {
  values: Map<string, unknown>;
  scrollY: number;
}

const visits = new Map<unknown, ScreenVisit>();

function enter(): ScreenVisit {
  const state = Object(history.state) as { visit?: number };
  const id = state.visit ?? Math.random();
  const visit = visits.get(id) ?? { values: new Map(), scrollY: 0 };
  visits.set(id, visit);
  if (state.visit === undefined) history.replaceState({ ...state, visit: id }, '');
  return visit;
}

let current = enter();

// These listeners are added on import, so they run before the router's.
window.addEventListener('hashchange', () => (current = enter()));
window.addEventListener('scroll', () => (current.scrollY = window.scrollY), { passive: true });
history.scrollRestoration = 'manual';

export function currentVisit(): ScreenVisit {
  return current;
}

/** Calls back when another visit begins, until the function that it gives is called. */
export function onVisit(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}
