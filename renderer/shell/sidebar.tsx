import { LoaderCircle, Plus, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useStatus } from '../api/status.ts';
import { Badge, type Tone } from '../components/badge.tsx';
import { Button, LinkButton } from '../components/button.tsx';
import { COMMAND_KEY, Keys } from '../components/keys.tsx';
import { formatNumber } from '../../src/text/format-number.ts';
import { CheckProgress } from '../checks/checking.tsx';
import logo from './logo.svg';
import { SCREENS } from './screens.ts';

function Count({ value, meaning, tone }: { value: number; meaning: string; tone: Tone }): ReactNode {
  if (value === 0) return null;
  return (
    <Badge tone={tone}>
      {formatNumber(value)}
      <span className="visually-hidden"> {meaning}</span>
    </Badge>
  );
}

function Navigation(): ReactNode {
  const [location] = useLocation();
  const { sources, unseenAlerts, checking } = useStatus();
  return (
    <nav aria-label="Screens">
      {SCREENS.map(({ to, label, icon: Icon }) => (
        <Link
          key={to}
          to={to}
          className="sidebar-link"
          aria-current={location === to || location.startsWith(`${to}/`) ? 'page' : undefined}
        >
          {to === '/sources' && checking > 0 ? <LoaderCircle className="spinning" /> : <Icon />}
          {label}
          {to === '/sources' && <Count value={sources.troubled} meaning="with a warning" tone="danger" />}
          {to === '/alerts' && <Count value={unseenAlerts} meaning="unread" tone="accent" />}
        </Link>
      ))}
    </nav>
  );
}

export function Sidebar({ onSearch }: { onSearch: () => void }): ReactNode {
  const { isSample } = useStatus();
  return (
    <header className="sidebar">
      <div className="sidebar-brand">
        <img src={logo} alt="" width={22} height={22} />
        Tidemark
        {isSample && <Badge tone="warning">Sample</Badge>}
      </div>
      <div className="sidebar-tools">
        <Button variant="quiet" icon={Search} onPress={onSearch}>
          Search
          <span className="sidebar-keys" aria-hidden>
            <Keys keys={[COMMAND_KEY, 'K']} />
          </span>
        </Button>
        <LinkButton to="/add" icon={Plus}>
          Add
        </LinkButton>
      </div>
      <Navigation />
      <CheckProgress />
    </header>
  );
}
