import { attempt } from '#core/base/text/failure.ts';
import { formatDuration } from '#core/base/text/format.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { items } from '#core/game/economy/modifier-tables.ts';
import { DAY_SECONDS, policies, policyItems, visits } from '#core/game/economy/policy-tables.ts';
import { formatTimeOfDay } from '#core/game/lab/visits.ts';
import { compilePlayer } from '#core/game/simulation/player.ts';
import { Select } from '#renderer/base/controls/fields.tsx';
import { PageFrame, Section } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { select } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { useOwner } from '#renderer/parts/grid/owner.ts';
import { FailureNotices } from '#renderer/parts/preview/parts.tsx';
import type { Player } from '#renderer/parts/preview/players.ts';
import { playerMessages as messages } from './messages.ts';
import { usePlayers } from './store.ts';

const HOURS = [0, 3, 6, 9, 12, 15, 18, 21];

/** A player's day as the simulator plays it: when they are in the game, and when each item is in use. */
function Day({ player }: { player: Player }) {
  const resolver = useResolver();
  const { value: played, failure } = attempt(() => compilePlayer(resolver, player.key));
  if (!played) return <FailureNotices failures={[failure]} />;
  const stretches = played.laterDays.map((stretch, at, all) => {
    const since = all[at - 1]?.endSeconds ?? 0;
    return { ...stretch, start: (played.startSeconds + since) % DAY_SECONDS, seconds: stretch.endSeconds - since };
  });
  const lanes = [
    { label: t(messages.inGame), stretches: stretches.filter(({ isPresent }) => isPresent) },
    ...[...new Set(stretches.flatMap((stretch) => stretch.items))].map((item) => ({
      label: nameOfRow(resolver, items.name, item),
      stretches: stretches.filter((stretch) => stretch.items.includes(item)),
    })),
  ];
  const percent = (seconds: number) => `${(100 * seconds) / DAY_SECONDS}%`;
  return (
    <div className="lab-day">
      {lanes.map(({ label, stretches: own }, lane) => (
        <div key={lane}>
          <span className="clip">{label}</span>
          <span className="lab-day-track">
            {own.flatMap(({ start, seconds }) =>
              // What runs past midnight is drawn again at the start of the day.
              (start + seconds > DAY_SECONDS ? [start, start - DAY_SECONDS] : [start]).map((from) => (
                <span
                  key={from}
                  title={`${formatTimeOfDay(start)} – ${formatTimeOfDay(start + seconds)}`}
                  style={{ left: percent(from), width: percent(seconds), background: player.color }}
                />
              )),
            )}
          </span>
          <span className="number muted">{t(formatDuration(own.reduce((sum, { seconds }) => sum + seconds, 0)))}</span>
        </div>
      ))}
      <div aria-hidden>
        <span />
        <span className="lab-day-hours muted">
          {HOURS.map((hour) => (
            <span key={hour}>{formatTimeOfDay(hour * 3600)}</span>
          ))}
        </span>
      </div>
    </div>
  );
}

/** The policy of the selected row, or else the last that was selected. At first it is one with a schedule to see. */
function useSelectedPlayer(): Player | undefined {
  const { all } = usePlayers();
  const selected = useOwner(policies.name, { [visits.name]: 'policy', [policyItems.name]: 'policy' });
  return all.find(({ key }) => key === selected) ?? all.find(({ leaves }) => leaves) ?? all[0];
}

function PlayerChoice({ player }: { player: Player }) {
  const options = usePlayers().all.map(({ key, label }) => ({ value: key, label }));
  const pick = (key: string) => select(addressOf(policies.name, key));
  return <Select label={policies.label} options={options} value={player.key} onChange={pick} />;
}

export function PlayersPage() {
  const player = useSelectedPlayer();
  return (
    <PageFrame title={messages.title} description={messages.description}>
      <Section title={policies.label} description={messages.pickOne}>
        <Grid table={policies.name} maxRows={8} />
      </Section>
      {player && (
        <>
          <Section title={messages.dayOf({ player: player.label })} actions={<PlayerChoice player={player} />}>
            <Day player={player} />
          </Section>
          <div className="lab-charts">
            <Section title={messages.visitsOf({ player: player.label })} description={messages.visitsHint}>
              <Grid table={visits.name} parent={player.key} maxRows={10} />
            </Section>
            <Section title={messages.itemsOf({ player: player.label })} description={messages.itemsHint}>
              <Grid table={policyItems.name} parent={player.key} columns={['item', 'usesPerDay']} maxRows={10} />
            </Section>
          </div>
        </>
      )}
      <Section title={items.label} description={items.description}>
        <Grid table={items.name} maxRows={10} />
      </Section>
    </PageFrame>
  );
}
