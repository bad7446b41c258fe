import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import { sumSlots } from '#core/game/lab/campaign-report.ts';
import { flagLongestWait } from '#core/game/lab/flags.ts';
import { findLongestWaitSeconds, findWorstWait, type SlotRun } from '#core/game/simulation/slot-run.ts';
import { describeAmountChange, describeTimeChange } from '#renderer/parts/preview/changes.ts';
import { Figure, PlayerName, Report } from '#renderer/parts/preview/parts.tsx';
import { type Compared, narrowTo } from './drawing.ts';
import { messages } from './messages.ts';
import { showFlag, usePlayers } from './store.ts';

interface Played {
  readonly policy: string;
  readonly slots: readonly SlotRun[];
}

type Read = (slots: readonly SlotRun[]) => number;

const COLUMNS: readonly [heading: typeof messages.earned, isTime: boolean, read: Read][] = [
  [messages.playSeconds, true, (slots) => sumSlots(slots, 'playSeconds')],
  [messages.seconds, true, (slots) => sumSlots(slots, 'seconds')],
  [messages.longestWait, true, findLongestWaitSeconds],
  [messages.purchases, false, (slots) => sumSlots(slots, 'purchases')],
  [messages.endIncome, false, (slots) => slots.at(-1)?.income ?? 0],
];
const HEADINGS = COLUMNS.map(([heading]) => heading);

/** How long does it take? One line for each player, over one slot or many. */
export function PlayerSummary({ results }: { results: Compared<readonly Played[]> }) {
  return (
    <Report label={messages.summary} headings={[messages.player, ...HEADINGS]} numbers={HEADINGS}>
      {usePlayers().shown.map((player) => {
        const { now, old } = narrowTo(results, player.key);
        return (
          <tr key={player.key}>
            <th scope="row">
              <PlayerName player={player} />
            </th>
            {COLUMNS.map(([{ en: id }, isTime, read]) => {
              if (!now) return <Figure key={id} value="–" />;
              const value = read(now.slots);
              const worst = read === findLongestWaitSeconds && value > 0 ? findWorstWait(now.slots) : undefined;
              const change = (isTime ? describeTimeChange : describeAmountChange)(value, old && read(old.slots));
              return (
                <Figure
                  key={id}
                  value={(isTime ? formatDuration : formatAmount)(value)}
                  change={change}
                  exact={value}
                  onClick={worst && (() => showFlag(flagLongestWait(player.key, worst)))}
                />
              );
            })}
          </tr>
        );
      })}
    </Report>
  );
}
