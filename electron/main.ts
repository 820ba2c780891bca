import { join } from 'node:path';
import { app, dialog, powerMonitor, protocol } from 'electron';
import { createApp } from '../src/api/app.ts';
import { keepPort } from '../src/api/desktop-port.ts';
import { openSample } from '../src/demo/sample.ts';
import { DEFAULT_PORT } from '../src/listen.ts';
import { launchQueriesWith } from '../src/sql/query-process.ts';
import { openWorkspace } from '../src/tracker/runtime/workspace.ts';
import builder from './builder.json' with { type: 'json' };
import { appDataFolder, wasStartedAtLogin } from './login-item.ts';
import { showMenu } from './menu.ts';
import { notifyOfAlerts } from './notifications.ts';
import { offerBackupIfDamaged } from './open-data.ts';
import { launchUtilityProcess } from './queries.ts';
import { STARTED } from './started.ts';
import { pageBrowser } from './tabs.ts';
import { showTray } from './tray.ts';
import { refusePermissions, SCHEME, showWindow } from './window.ts';

async function start(folder: string): Promise<void> {
  console.log(STARTED);
  await offerBackupIfDamaged(folder);
  const workspace = await openWorkspace(folder, pageBrowser());
  const screens = createApp(workspace, openSample);
  protocol.handle(SCHEME, screens.fetch);
  launchQueriesWith(launchUtilityProcess);
  refusePermissions();
  showMenu(workspace);
  if (!wasStartedAtLogin()) showWindow();
  const stops = [showTray(workspace), notifyOfAlerts(workspace)];
  const closePort = keepPort(workspace, DEFAULT_PORT);

  powerMonitor.on('resume', () => workspace.tick());
  app.on('activate', () => showWindow());
  app.on('second-instance', () => showWindow());
  // With no listener Electron would quit; checks go on from the tray.
  app.on('window-all-closed', () => {});
  app.once('will-quit', (event) => {
    event.preventDefault();
    for (const stop of stops) stop();
    void Promise.allSettled([closePort(), screens.close(), workspace.close()]).then(() => app.exit());
  });
}

const folder = appDataFolder();
// Windows shows notifications only under the id of the app's shortcut, or else under a program's path.
if (process.platform === 'win32') app.setAppUserModelId(app.isPackaged ? builder.appId : process.execPath);
// The single-instance lock is kept here, so there is one app for each data folder.
app.setPath('userData', join(folder, 'window'));
// Each session would otherwise fetch spelling dictionaries from Google.
app.on('session-created', (session) => session.setSpellCheckerLanguages([]));
protocol.registerSchemesAsPrivileged([
  { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
]);

if (app.requestSingleInstanceLock()) {
  // A top-level await would keep the app from ever being ready.
  app
    .whenReady()
    .then(() => start(folder))
    .catch((error: Error) => {
      dialog.showErrorBox('Tidemark could not start', error.message);
      app.exit(1);
    });
} else {
  app.quit();
}
