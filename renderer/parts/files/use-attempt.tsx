import { useState } from 'react';
import type { Failure } from '#core/base/text/failure.ts';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { describeFailure } from '#renderer/base/state/describe-failure.ts';
import { toFailure } from '#renderer/base/state/toasts.ts';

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
