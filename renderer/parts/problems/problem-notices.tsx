import type { Problem } from '#core/engine/checks/problem.ts';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';

/** The few problems of the thing that an editor is open on, in full. */
export function ProblemNotices({ problems }: { problems: readonly Problem[] }) {
  return problems.map(({ severity, address, message }) => (
    <Notice key={address + message.en} tone={severity}>
      {t(message)}
    </Notice>
  ));
}
