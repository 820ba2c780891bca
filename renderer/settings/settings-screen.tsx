import type { ReactNode } from 'react';
import { Screen } from '../components/screen.tsx';
import { RatesPanel } from '../rates/rates-panel.tsx';
import { AppearancePanel } from './appearance-panel.tsx';
import { AlertSettings } from '../alerts/destinations/alert-settings.tsx';
import { BrowsersPanel } from '../extension/browsers-panel.tsx';
import { TransferPanel } from '../transfer/transfer-panel.tsx';
import { NetworkPanel } from './network-panel.tsx';
import { PhonePanel } from './phone-panel.tsx';
import { StoragePanel } from './storage-panel.tsx';

export function SettingsScreen(): ReactNode {
  return (
    <Screen title="Settings" narrow>
      <AppearancePanel />
      <AlertSettings />
      <RatesPanel />
      <BrowsersPanel />
      <NetworkPanel />
      <PhonePanel />
      <TransferPanel />
      <StoragePanel />
    </Screen>
  );
}
