import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { forgetViews } from '../components/remembered.ts';

function startAfresh(): void {
  forgetViews();
  location.reload();
}

/** Keeps a fault in one screen from blanking the window. React offers this only to classes. */
export class CrashGuard extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <EmptyState
        icon={CircleAlert}
        title="This screen could not be drawn"
        action={<Button onPress={startAfresh}>Reload</Button>}
      >
        Tracking goes on, and your data is not affected. The cause: {this.state.error.message}
      </EmptyState>
    );
  }
}
