import { Bell, LayoutDashboard, Microscope, Radar, Settings, Tag, Tv } from 'lucide-react';

/** The screens of the navigation. `key` follows G in the shortcut that goes there. */
export const SCREENS = [
  { to: '/', label: 'Overview', icon: LayoutDashboard, key: 'O' },
  { to: '/prices', label: 'Prices', icon: Tag, key: 'P' },
  { to: '/guide', label: 'Guide', icon: Tv, key: 'G' },
  { to: '/sources', label: 'Sources', icon: Radar, key: 'S' },
  { to: '/alerts', label: 'Alerts', icon: Bell, key: 'A' },
  { to: '/workbench', label: 'Workbench', icon: Microscope, key: 'W' },
  { to: '/settings', label: 'Settings', icon: Settings, key: ',' },
] as const;
