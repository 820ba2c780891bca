import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { NoAnswerError } from '../api/client.ts';
import { Button } from './button.tsx';
import { EmptyState } from './empty-state.tsx';
import './loaded.css';

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

export function Loading({ children = 'Loading…' }: { children?: string }): ReactNode {
  return (
    <p className="loading" role="status">
      <LoaderCircle className="spinning" />
      {children}
    </p>
  );
}

/** Shows a query's data once it is there; until then, that it is loading or why it failed. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const isRefused = query.error !== null && !(query.error instanceof NoAnswerError);
  if (query.data !== undefined && !isRefused) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <EmptyState
      icon={CircleAlert}
      title="This could not be shown"
      action={<Button onPress={() => query.refetch()}>Try again</Button>}
    >
      {query.error.message}
    </EmptyState>
  );
}
