import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';

const HIDDEN = 'hidden';

function launchArguments(): string[] {
  return [...(app.isPackaged ? [] : [app.getAppPath()]), `--${HIDDEN}`];
}

/** Electron has login items on macOS and Windows only; Linux desktops read the XDG autostart folder. */
function autostartFile(): string {
  return join(app.getPath('appData'), 'autostart', 'tidemark.desktop');
}

/** As the Desktop Entry Specification asks for the Exec key: quoted, and then escaped as a string. */
function quoted(word: string): string {
  return `"${word.replaceAll(/["`$\\]/g, '\\$&')}"`.replaceAll('\\', '\\\\').replaceAll('%', '%%');
}

export function startsAtLogin(): boolean {
  if (process.platform === 'linux') return existsSync(autostartFile());
  return app.getLoginItemSettings({ args: launchArguments() }).openAtLogin;
}

export function setStartAtLogin(openAtLogin: boolean): void {
  if (process.platform !== 'linux') return app.setLoginItemSettings({ openAtLogin, args: launchArguments() });
  if (!openAtLogin) return rmSync(autostartFile(), { force: true });
  const command = [process.env.APPIMAGE ?? process.execPath, ...launchArguments()].map(quoted).join(' ');
  mkdirSync(dirname(autostartFile()), { recursive: true });
  writeFileSync(autostartFile(), `[Desktop Entry]\nType=Application\nName=Tidemark\nExec=${command}\n`);
}

export function wasStartedAtLogin(): boolean {
  return (
    app.commandLine.hasSwitch(HIDDEN) ||
    (process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin)
  );
}
