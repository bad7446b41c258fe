import './problems.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { useRef } from 'react';
import { isError, type Problem } from '#core/engine/checks/problem.ts';
import { describePlace, nameCellsIn } from '#core/engine/typing/place-names.ts';
import { CommandContextMenu } from '#renderer/base/commands/menus.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { pickVariant } from '#renderer/base/state/editing.ts';
import { goTo } from '#renderer/base/state/navigation.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';
import { useProblems } from './store.ts';

const ROW_HEIGHT = 26;

export function SeverityIcon({ severity }: Pick<Problem, 'severity'>) {
  const Icon = severity === 'error' ? CircleAlert : TriangleAlert;
  return <Icon size={14} className={`${severity}-text`} role="img" aria-label={t(messages[severity])} />;
}

/** How many problems there are, in the colour of the worst. */
export function ProblemBadge({ problems }: { problems: readonly Problem[] }) {
  if (problems.length === 0) return null;
  const errors = problems.filter(isError).length;
  const title = `${t(messages.errors({ count: errors }))}, ${t(messages.warnings({ count: problems.length - errors }))}`;
  return (
    <span className={`badge ${errors > 0 ? 'error' : 'warning'}`} title={title}>
      {problems.length > 999 ? '999+' : problems.length}
    </span>
  );
}

export function ProblemSummary() {
  const { all, isChecking } = useProblems();
  const errors = all.filter(isError).length;
  const counts = [
    { severity: 'error', count: errors, words: messages.errors },
    { severity: 'warning', count: all.length - errors, words: messages.warnings },
  ] as const;
  return (
    <span className="row problem-summary" data-testid="problem-summary" aria-busy={isChecking}>
      {all.length === 0 && <CircleCheck size={14} className="good-text" aria-hidden />}
      {all.length === 0 && t(messages.none)}
      {counts
        .filter(({ count }) => count > 0)
        .map(({ severity, count, words }) => (
          <span key={severity} className="row">
            <SeverityIcon severity={severity} />
            {t(words({ count }))}
          </span>
        ))}
      {isChecking && <span className="muted late">{t(messages.checking)}</span>}
    </span>
  );
}

/** Any number of problems, each a click from its cell. It scrolls within the height that it is given. */
export function ProblemList({ problems, onPick }: { problems: readonly Problem[]; onPick?(): void }) {
  const resolver = useResolver();
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: problems.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  return (
    <div ref={scroller} className="problem-list scroll">
      <CommandContextMenu menu="problem">
        <ul aria-label={t(messages.problems)} style={{ height: virtual.getTotalSize() }}>
          {virtual.getVirtualItems().map(({ index, start }) => {
            const { severity, address, message: given, span, variant } = problems[index] as Problem;
            // A message about a formula's characters quotes them as they were typed.
            const message = span ? given : nameCellsIn(resolver, given);
            const place = t(describePlace(resolver, address));
            const show = () => {
              if (variant !== undefined) pickVariant(variant);
              goTo(address);
            };
            return (
              <li key={index} style={{ top: start, height: ROW_HEIGHT }}>
                <button
                  type="button"
                  title={t(message)}
                  onClick={() => {
                    onPick?.();
                    show();
                  }}
                  onContextMenu={show}
                >
                  <SeverityIcon severity={severity} />
                  <span className="clip grow">{t(message)}</span>
                  <span className="clip muted problem-place" title={`${place}\n${address}`}>
                    {place}
                  </span>
                </button>
              </li>
            );
          })}
        </ul>
      </CommandContextMenu>
    </div>
  );
}
