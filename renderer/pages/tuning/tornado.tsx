import { roundToDigits } from '#core/base/math/round.ts';
import { formatPercent } from '#core/base/text/format.ts';
import { formatMetric, type Target } from '#core/game/targets/targets.ts';
import type { Knob } from '#core/game/tuning/knobs.ts';
import { seriesColor } from '#renderer/base/charts/chart-types.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';
import type { Reading } from './tuning.job.ts';

interface TornadoProps {
  target: Target;
  now: number;
  swings: readonly { knob: Knob; down: Reading; up: Reading }[];
  picked: string | undefined;
  onPick(knob: string): void;
}

const SIDES = [
  { side: 'down', label: messages.turnedDown, color: seriesColor(0) },
  { side: 'up', label: messages.turnedUp, color: seriesColor(1) },
] as const;

/** Of each half's width, what the longest bar takes. The rest is for its label. */
const LONGEST = 0.62;

/** A bar each way for every knob. Lengths are ratios, so that halving and doubling look alike. */
export function Tornado({ target, now, swings, picked, onPick }: TornadoProps) {
  const readings = swings.flatMap(({ down, up }) => [down.value ?? now, up.value ?? now]);
  const isRatio = now > 0 && readings.every((value) => value > 0);
  const offsetOf = (value: number) => (isRatio ? Math.log(value / now) : value - now);
  const longest = Math.max(...readings.map((value) => Math.abs(offsetOf(value)))) || 1;
  const describeChange = (value: number) => {
    if (now === 0) return t(formatMetric(target, value));
    return value > 3 * now
      ? `×${roundToDigits(value / now, 2)}`
      : `${value > now ? '+' : ''}${formatPercent(value / now - 1, 2)}`;
  };

  return (
    <figure aria-label={t(messages.tornado)}>
      {swings.map((swing) => (
        <button
          key={swing.knob.key}
          type="button"
          className="tornado-row"
          aria-pressed={swing.knob.key === picked}
          onClick={() => onPick(swing.knob.key)}
        >
          <span className="clip">{swing.knob.name}</span>
          <span className="tornado-bars">
            {SIDES.every(({ side }) => swing[side].value === now) && (
              <span className="tornado-bar muted">{t(messages.noEffect)}</span>
            )}
            {SIDES.map(({ side, color }) => {
              const { setting, value } = swing[side];
              if (value === now) return null;
              const share = offsetOf(value ?? now) / longest;
              const words =
                value === null
                  ? messages.breaks({ setting })
                  : messages.reading({ setting, value: formatMetric(target, value) });
              return (
                <span
                  key={side}
                  className={`tornado-bar ${share < 0 ? 'falls' : ''}`}
                  data-side={side}
                  title={t(words)}
                >
                  <span style={{ width: `${Math.abs(share) * LONGEST * 100}%`, background: color }} />
                  {value === null ? t(words) : describeChange(value)}
                </span>
              );
            })}
          </span>
        </button>
      ))}
      <ul className="chart-legend">
        {SIDES.map(({ side, label, color }) => (
          <li key={side}>
            <span className="chart-swatch" style={{ background: color }} />
            {t(label)}
          </li>
        ))}
      </ul>
    </figure>
  );
}
