import { Bug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { t } from '../state/appearance.ts';
import { useProjectStore } from '../state/project.ts';
import { reportError } from '../state/toasts.ts';
import { Button } from './buttons.tsx';
import { EmptyState } from './layout.tsx';
import { messages } from './messages.ts';

interface Props {
  children: ReactNode;
  /** In place of showing the crash where it happened: it is reported, and this is called. */
  onCrash?(): void;
}

/** Keeps a crash inside one panel. The panel tries again after the next edit, which may well mend it. */
export class CrashBoundary extends Component<Props, { error?: Error }> {
  override state: { error?: Error } = {};
  private stopWatching: (() => void) | undefined;

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override componentDidMount(): void {
    this.stopWatching = useProjectStore.subscribe(() => this.state.error && this.setState({ error: undefined }));
  }

  override componentWillUnmount(): void {
    this.stopWatching?.();
  }

  override componentDidCatch(error: Error): void {
    if (!this.props.onCrash) return;
    reportError(error);
    this.props.onCrash();
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    if (this.props.onCrash) return null;
    return (
      <EmptyState icon={Bug} title={messages.crashed} hint={messages.crashedHint}>
        <code>{error.message}</code>
        <Button onClick={() => this.setState({ error: undefined })}>{t(messages.tryAgain)}</Button>
      </EmptyState>
    );
  }
}
