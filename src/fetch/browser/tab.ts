export interface TabRequest {
  url: string;
  /** As the browser names it, in any case: "image", "script". */
  resourceType: string;
  /** Whether it is for the tab's own document, as opposed to a frame's or a part's. */
  isPage: boolean;
  headers: Record<string, string>;
}

/** The headers to send, or undefined to drop the request. It is asked again after each redirect. */
export type RequestFilter = (request: TabRequest) => Record<string, string> | undefined;

export interface Frame {
  evaluate: (expression: string) => Promise<unknown>;
}

/** A page in a session of its own, spoken to by the Chrome DevTools Protocol, which Electron has too. */
export interface Tab {
  send: <Result = unknown>(method: string, parameters?: object) => Promise<Result>;
  on: <Event>(event: string, listener: (event: Event) => void) => void;
  /** The page and the frames in it. The protocol reaches only those of the page's own site. */
  frames: () => Frame[];
  isClosed: () => boolean;
  close: () => Promise<void>;
}

/** Opens a blank tab that reaches the network through `proxy` alone, and may ask the user for nothing. */
export type TabOpener = (settings: {
  proxy: string;
  isVisible: boolean;
  filter: RequestFilter;
}) => Promise<Tab>;
