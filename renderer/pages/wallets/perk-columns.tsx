import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import { findPriceUnits, type PerkHistories } from '#core/game/wallet-lab/perk-worth.ts';
import type { Gain } from '#core/game/wallet-lab/play.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import type { ExtraColumn } from '#renderer/parts/grid/options.ts';
import { messages } from './messages.ts';
import { describeGain } from './words.ts';

/** Above 0 for a gain, and below for a loss. */
const sizeOf = (gain: Gain | undefined) => (gain ? ('seconds' in gain ? gain.seconds : Math.log(gain.earnedTimes)) : 0);

/** What play makes of each perk, as columns beside its own. */
export function listPerkColumns(
  played: PerkHistories | undefined,
  gains: ReadonlyMap<string, Gain | undefined> | undefined,
): ExtraColumn[] {
  const histories = new Map(played?.perks.map((history) => [history.perk, history]));
  const units = findPriceUnits(getResolver(), played?.perks ?? []);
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
      width: 120,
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
      width: 148,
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
    label: messages.perPrice,
    description: messages.perPriceHelp,
    width: 126,
    read({ key }) {
      const [seconds, spent] = [secondsSaved(key), histories.get(key)?.spent];
      return seconds !== undefined && spent ? seconds / spent : undefined;
    },
    render({ key }) {
      const [seconds = 0, spent, unit] = [secondsSaved(key), histories.get(key)?.spent, units.get(key)];
      if (Math.abs(seconds) < 1 || !spent || !unit) return null;
      const time = t(formatDuration((Math.abs(seconds) * unit) / spent));
      return `${seconds < 0 ? '−' : ''}${time} / ${formatAmount(unit)}`;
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
