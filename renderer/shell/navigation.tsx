import {
  Bell,
  LayoutDashboard,
  type LucideIcon,
  Microscope,
  Plus,
  Radar,
  Settings,
  Tag,
  Tv,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useStatus } from '../api/status.ts';
import { Badge, type Tone } from '../components/badge.tsx';
import { formatNumber } from '../format/numbers.ts';
import logo from './logo.svg';

interface NavigationLinkProps {
  to: string;
  icon: LucideIcon;
  label: string;
  count?: { value: number; meaning: string; tone: Tone };
}

function NavigationLink({ to, icon: Icon, label, count }: NavigationLinkProps): ReactNode {
  const [location] = useLocation();
  const isCurrent = location === to || location.startsWith(`${to}/`);
  return (
    <Link to={to} className="sidebar-link" aria-current={isCurrent ? 'page' : undefined}>
      <Icon />
      {label}
      {count && count.value > 0 && (
        <Badge tone={count.tone}>
          {formatNumber(count.value)}
          <span className="visually-hidden"> {count.meaning}</span>
        </Badge>
      )}
    </Link>
  );
}

export function Navigation(): ReactNode {
  const { sources, unseenAlerts, isSample } = useStatus();
  return (
    <nav className="sidebar" aria-label="Screens">
      <div className="sidebar-brand">
        <img src={logo} alt="" width={22} height={22} />
        Tidemark
        {isSample && <Badge tone="warning">Sample</Badge>}
      </div>
      <NavigationLink to="/" icon={LayoutDashboard} label="Overview" />
      <NavigationLink to="/prices" icon={Tag} label="Prices" />
      <NavigationLink to="/guide" icon={Tv} label="Guide" />
      <NavigationLink
        to="/sources"
        icon={Radar}
        label="Sources"
        count={{ value: sources.troubled, meaning: 'with a warning', tone: 'danger' }}
      />
      <NavigationLink
        to="/alerts"
        icon={Bell}
        label="Alerts"
        count={{ value: unseenAlerts, meaning: 'unread', tone: 'accent' }}
      />
      <NavigationLink to="/workbench" icon={Microscope} label="Workbench" />
      <NavigationLink to="/add" icon={Plus} label="Add" />
      <NavigationLink to="/settings" icon={Settings} label="Settings" />
    </nav>
  );
}
