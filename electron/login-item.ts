import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { escapeUTF8 } from 'entities/escape';
import { dataFolder } from '../src/data-folder.ts';
import builder from './builder.json' with { type: 'json' };

const HIDDEN = 'hidden';
const DATA = 'data';

/** Nothing of the user's shell reaches a login item, so a chosen folder goes in its arguments. */
export function appDataFolder(): string {
  return dataFolder(app.commandLine.getSwitchValue(DATA));
}

function launchArguments(): string[] {
  const isChosen = process.env.TIDEMARK_DATA || app.commandLine.hasSwitch(DATA);
  return [
    ...(app.isPackaged ? [] : [app.getAppPath()]),
    `--${HIDDEN}`,
    ...(isChosen ? [`--${DATA}=${appDataFolder()}`] : []),
  ];
}

/** As the Desktop Entry Specification asks for the Exec key: quoted, and then escaped as a string. */
function quoted(word: string): string {
  return `"${word.replaceAll(/["`$\\]/g, '\\$&')}"`.replaceAll('\\', '\\\\').replaceAll('%', '%%');
}

/** Electron has no login items on Linux, and on macOS they take no arguments. Both systems read a file. */
function startUpFile(): { path: string; text: string } {
  const command = [process.env.APPIMAGE ?? process.execPath, ...launchArguments()];
  if (process.platform === 'linux') {
    const text = `[Desktop Entry]\nType=Application\nName=Tidemark\nExec=${command.map(quoted).join(' ')}\n`;
    return { path: join(app.getPath('appData'), 'autostart', 'tidemark.desktop'), text };
  }
  const words = command.map((word) => `<string>${escapeUTF8(word)}</string>`).join('');
  const text = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
  <key>Label</key><string>${builder.appId}</string>
  <key>ProgramArguments</key><array>${words}</array>
  <key>RunAtLoad</key><true/>
</dict></plist>\n`;
  return { path: join(app.getPath('home'), 'Library', 'LaunchAgents', `${builder.appId}.plist`), text };
}

/** False too if what starts is another copy of the app, or has another data folder. */
export function startsAtLogin(): boolean {
  if (process.platform === 'win32') return app.getLoginItemSettings({ args: launchArguments() }).openAtLogin;
  const { path, text } = startUpFile();
  return existsSync(path) && readFileSync(path, 'utf8') === text;
}

export function setStartAtLogin(openAtLogin: boolean): void {
  if (process.platform === 'win32') return app.setLoginItemSettings({ openAtLogin, args: launchArguments() });
  const { path, text } = startUpFile();
  if (!openAtLogin) return rmSync(path, { force: true });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export function wasStartedAtLogin(): boolean {
  return app.commandLine.hasSwitch(HIDDEN);
}
