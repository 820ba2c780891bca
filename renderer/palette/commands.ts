import {
  Boxes,
  Keyboard,
  ListChecks,
  type LucideIcon,
  Microscope,
  Plus,
  RefreshCw,
  SunMoon,
} from 'lucide-react';
import { navigate } from 'wouter/use-hash-location';
import { hasEveryWord } from '../../src/text/word-filter.ts';
import { previewAddresses } from '../sources/add/navigation.ts';
import { useHeldSources, useSources } from '../api/queries.ts';
import { formatCount } from '../../src/text/format-number.ts';
import { HELD_PATH } from '../review/paths.ts';
import { SCREENS } from '../shell/screens.ts';
import { setTheme, THEMES, useTheme } from '../shell/theme.ts';
import { activeIds, useChecking } from '../checks/checking.tsx';
import { workbenchPath } from '../workbench/path.ts';

export interface Command {
  /** Needed where labels may repeat. */
  id?: string;
  label: string;
  icon: LucideIcon;
  note?: string;
  keys?: string[];
  run: () => void;
}

/** Commands by the heading that they stand under. */
export type Sections = Record<string, Command[]>;

function addressCommands(url: string): Command[] {
  return [
    { label: 'Track this address', icon: Plus, run: () => previewAddresses(url) },
    {
      label: 'Open it in the workbench',
      icon: Microscope,
      run: () => navigate(workbenchPath(url)),
    },
  ];
}

/** The screens and actions that match the text. */
export function useCommands(text: string, showShortcuts: () => void): Sections {
  const active = activeIds(useSources().data ?? []);
  const heldCount = useHeldSources().data?.length ?? 0;
  const check = useChecking();
  const theme = useTheme();
  if (/^https?:\/\/\S/i.test(text)) return { Actions: addressCommands(text) };

  const screens = SCREENS.map(({ to, label, icon, key }) => ({
    label,
    icon,
    keys: ['G', key],
    run: () => navigate(to),
  }));
  const builds = { label: 'Builds', icon: Boxes, run: () => navigate('/prices/builds') };
  const checkAll = { label: 'Check all sources now', icon: RefreshCw, run: () => check.mutate(active) };
  const confirm = {
    label: `Confirm ${formatCount(heldCount, 'unsure source')}`,
    icon: ListChecks,
    run: () => navigate(HELD_PATH),
  };
  const actions = [
    ...(heldCount > 0 ? [confirm] : []),
    { label: 'Add a page', icon: Plus, keys: ['N'], run: () => navigate('/add') },
    ...(active.length > 0 ? [checkAll] : []),
    ...THEMES.filter(({ id }) => id !== theme).map(({ id }) => ({
      label: `Use the ${id} theme`,
      icon: SunMoon,
      run: () => setTheme(id),
    })),
    { label: 'Keyboard shortcuts', icon: Keyboard, keys: ['?'], run: showShortcuts },
  ];
  const matches = ({ label }: Command): boolean => hasEveryWord(label, text);
  return { 'Go to': [...screens, builds].filter(matches), Actions: actions.filter(matches) };
}
