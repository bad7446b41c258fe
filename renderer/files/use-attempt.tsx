import { useState } from 'react';
import type { Failure } from '#core/text/failure.ts';
import { Notice } from '../controls/layout.tsx';
import { toFailure } from '../controls/toasts.tsx';
import { t } from '../state/appearance.ts';
import { describeFailure } from './describe.ts';

export function FileFailure({ failure }: { failure: Failure | undefined }) {
  return (
    failure && (
      <Notice tone="error">
        <span role="alert">{t(describeFailure(failure))}</span>
      </Notice>
    )
  );
}

/** For work that a dialog starts: if it fails, the dialog stays open with what was typed, and says why. */
export function useAttempt() {
  const [state, setState] = useState<{ isBusy?: boolean; failure?: Failure }>({});
  const [attempt] = useState(() => async (work: () => Promise<unknown>) => {
    setState({ isBusy: true });
    try {
      await work();
      setState({});
    } catch (thrown) {
      setState({ failure: toFailure(thrown) });
    }
  });
  return { ...state, attempt };
}
