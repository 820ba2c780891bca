import { offerPairing, pair, revoke } from './pairing.ts';
import { poll } from './poll.ts';
import { previewPage, trackPage } from './tracking.ts';
import { setUserBrowser } from './turns.ts';
import { countVisit } from './visits.ts';

export const extensionOperations = {
  offerPairing,
  pair,
  revoke,
  previewPage,
  trackPage,
  countVisit,
  poll,
  setUserBrowser,
};
