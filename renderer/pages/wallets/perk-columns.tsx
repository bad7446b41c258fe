import { formatDuration } from '#core/base/text/format.ts';
import type { PerkHistories } from '#core/game/wallet-lab/perk-worth.ts';
import type { Gain } from '#core/game/wallet-lab/play.ts';
import { t } from '#renderer/base/state/appearance.ts';
import type { ExtraColumn } from '#renderer/parts/grid/options.ts';
import { messages } from './messages.ts';
import { describeGain } from './words.ts';

/** A perk's gain is also given for so much of its currency, so that dear and cheap perks can be compared. */
const PRICE_UNIT = 100;

/** Above 0 for a gain, and below for a loss. */
const sizeOf = (gain: Gain | undefined) => (gain ? ('seconds' in gain ? gain.seconds : Math.log(gain.earnedTimes)) : 0);

/** What play makes of each perk, as columns beside its own. */
export function listPerkColumns(
  played: PerkHistories | undefined,
  gains: ReadonlyMap<string, Gain | undefined> | undefined,
): ExtraColumn[] {
  const histories = new Map(played?.perks.map((history) => [history.perk, history]));
  const largest = Math.max(Number.MIN_VALUE, ...[...(gains?.values() ?? [])].map((gain) => Math.abs(sizeOf(gain))));
  const firstAt = (key: string) => histories.get(key)?.levels[0]?.[0];
  const secondsSaved = (key: string) => {
    const gain = gains?.get(key);
    return gain && 'seconds' in gain ? gain.seconds : undefined;
  };
  const columns: ExtraColumn[] = [
    {
      name: 'play.first',
      label: messages.firstComes,
      description: messages.firstComesHelp,
      unit: 'seconds',
      width: 124,
      read: ({ key }) => firstAt(key),
      render({ key }) {
        if (!histories.has(key)) return null;
        const seconds = firstAt(key);
        return seconds === undefined ? <span className="muted">{t(messages.never)}</span> : t(formatDuration(seconds));
      },
    },
    {
      name: 'play.gain',
      label: played?.isFinished === false ? messages.coinsWithIt : messages.campaignEnds,
      description: messages.gainHelp,
      width: 160,
      read({ key }) {
        const gain = gains?.get(key);
        return gain && ('seconds' in gain ? gain.seconds : gain.earnedTimes);
      },
      render({ key }) {
        if (!gains?.has(key)) return null;
        const size = sizeOf(gains.get(key));
        return (
          <span className={size < 0 ? 'perk-gain is-loss' : 'perk-gain'}>
            <span style={{ width: `${(100 * Math.abs(size)) / largest}%` }} />
            {t(describeGain(gains.get(key)))}
          </span>
        );
      },
    },
  ];
  const perPrice: ExtraColumn = {
    name: 'play.perPrice',
    label: messages.perPrice({ amount: PRICE_UNIT }),
    description: messages.perPriceHelp({ amount: PRICE_UNIT }),
    width: 144,
    read({ key }) {
      const [seconds, spent] = [secondsSaved(key), histories.get(key)?.spent];
      return seconds !== undefined && spent ? (seconds * PRICE_UNIT) / spent : undefined;
    },
    render({ key }) {
      const spent = histories.get(key)?.spent;
      return secondsSaved(key) !== undefined && spent ? t(describeGain(gains?.get(key), spent / PRICE_UNIT)) : null;
    },
  };
  const totals: ExtraColumn[] = [
    {
      name: 'play.level',
      label: messages.levelReached,
      description: messages.levelReachedHelp,
      read: ({ key }) => histories.get(key)?.levels.at(-1)?.[1],
    },
    {
      name: 'play.spent',
      label: messages.spent,
      description: messages.spentHelp,
      unit: 'amount',
      read: ({ key }) => histories.get(key)?.spent || undefined,
    },
  ];
  return [...columns, ...(played?.isFinished === false ? [] : [perPrice]), ...totals];
}
