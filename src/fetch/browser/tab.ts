/** A page in a session of its own, spoken to by the Chrome DevTools Protocol, which Electron has too. */
export interface Tab {
  send: <Result = unknown>(method: string, parameters?: object) => Promise<Result>;
  on: <Event>(event: string, listener: (event: Event) => void) => void;
  isClosed: () => boolean;
  close: () => Promise<void>;
}

/** Opens a blank tab that reaches the network through `proxy` alone, and may ask the user for nothing. */
export type TabOpener = (settings: { proxy: string; isVisible: boolean }) => Promise<Tab>;
