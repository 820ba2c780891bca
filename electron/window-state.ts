import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, type Rectangle, screen } from 'electron';

interface WindowState {
  bounds: Rectangle;
  isMaximized: boolean;
}

function stateFile(): string {
  return join(app.getPath('userData'), 'window-state.json');
}

function overlaps(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Undefined at the first start, and when the display that it was on is gone. */
export function lastWindowState(): WindowState | undefined {
  try {
    const state = JSON.parse(readFileSync(stateFile(), 'utf8')) as WindowState;
    return overlaps(state.bounds, screen.getDisplayMatching(state.bounds).workArea) ? state : undefined;
  } catch {
    return undefined;
  }
}

export function saveWindowState(window: BrowserWindow): void {
  const state: WindowState = { bounds: window.getNormalBounds(), isMaximized: window.isMaximized() };
  try {
    writeFileSync(stateFile(), JSON.stringify(state));
  } catch (error) {
    console.error(`The window's place could not be saved: ${(error as Error).message}`);
  }
}
