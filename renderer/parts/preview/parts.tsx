import { type ReactNode, useState } from 'react';
import type { PlainFailure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { FailureNotice } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';

export function PlayerName({ player }: { player: { label: string; color: string } }) {
  return (
    <span className="row">
      <span className="chart-swatch" style={{ background: player.color }} />
      {player.label}
    </span>
  );
}

/** One notice for each place at fault, since the same cell tends to stop every player. */
export function FailureNotices({ failures }: { failures: readonly (PlainFailure | undefined)[] }) {
  const byPlace = new Map(failures.flatMap((failure) => (failure ? [[failure.place.address, failure]] : [])));
  return [...byPlace].map(([address, failure]) => <FailureNotice key={address} failure={failure} />);
}

interface FigureProps {
  value: Text | string;
  change?: Text | string;
  exact?: number;
  /** With it, the figure is a link. */
  onClick?(): void;
}

/** A figure in a table, with its change since the baseline. */
export function Figure({ value, change, exact, onClick }: FigureProps) {
  return (
    <td className="number" title={exact === undefined ? undefined : String(exact)}>
      {onClick ? (
        <Button variant="link" onClick={onClick}>
          {t(value)}
        </Button>
      ) : (
        t(value)
      )}
      {change && <div className="stat-change">{t(change)}</div>}
    </td>
  );
}

/** A table to read. `numbers` are the headings whose columns hold figures. */
export function Report({
  label,
  headings,
  numbers,
  children,
}: {
  label: Text;
  headings: readonly Text[];
  numbers: readonly Text[];
  children: ReactNode;
}) {
  return (
    <table className="report lab-report" aria-label={t(label)}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading.en} className={numbers.includes(heading) ? 'number' : undefined}>
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

const PAGE_LENGTH = 100;

/** The start of a long list, and a button for more of it. */
export function useFirst<T>(items: readonly T[], count: number): [shown: readonly T[], more: ReactNode] {
  const [limit, setLimit] = useState(count);
  const left = items.length - limit;
  if (left <= 0 && (limit === count || items.length <= count)) return [items, null];
  const button = (
    <Button
      key="more"
      variant="link"
      className="lab-more"
      onClick={() => setLimit(left > 0 ? limit + PAGE_LENGTH : count)}
    >
      {t(left > 0 ? messages.showMore({ count: left }) : messages.showFewer)}
    </Button>
  );
  return [items.slice(0, limit), button];
}
