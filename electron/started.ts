/** Printed once Electron is ready, so that `npm start` can tell a later failure from one to start. */
export const STARTED = 'The desktop app has started.';
