import './styles/tokens.css';
import './styles/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { queryClient } from './api/client.ts';
import { ScreenRoutes } from './routes.tsx';
import { resumeLastScreen, Shell } from './shell/shell.tsx';
import { restoreTheme } from './shell/theme.ts';

restoreTheme();
resumeLastScreen();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <Router hook={useHashLocation}>
        <Shell>
          <ScreenRoutes />
        </Shell>
      </Router>
    </QueryClientProvider>
  </StrictMode>,
);
