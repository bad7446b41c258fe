import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import type { DocumentAxis, DocumentSeries, Section } from '#core/tools/document/blocks.ts';
import { prestigeSystem } from '../prestige/system.ts';
import { listLives } from '../simulation/ledger.ts';
import { messages } from './messages.ts';
import { BLANK, fitAxis, namePlayer, type Played } from './shared.ts';

const LIFE_AXIS: DocumentAxis = { label: messages.life, unit: 'count' };

export function describePrestige({ resolver, reports }: Played): Section | undefined {
  if (!resolver.schema.systems.includes(prestigeSystem) || resolver.keys('resets').length === 0) return undefined;
  const players = reports.map(({ policy, slots }) => ({
    label: namePlayer(resolver, policy),
    lives: listLives(slots),
  }));
  const rows = players.map(({ label, lives }) => [
    label,
    String(lives.length),
    ...[lives[0], lives.at(-1)].map((life) => (life ? formatDuration(life.seconds) : BLANK)),
    ...[lives[0], lives.at(-1)].map((life) => (life ? formatAmount(life.gained) : BLANK)),
  ]);
  const draw = (field: 'seconds' | 'gained') =>
    players.map(
      ({ label, lives }): DocumentSeries => ({ label, points: lives.map((life, at) => [at + 1, life[field]]) }),
    );
  const [lengths, gains] = [draw('seconds'), draw('gained')];
  const figures = [messages.resets, messages.firstLife, messages.lastLife, messages.firstGain, messages.lastGain];
  return {
    title: messages.prestige,
    blocks: [
      { headings: [messages.player, ...figures], rows, figures: [1, 2, 3, 4, 5] },
      {
        chart: {
          title: messages.lifeLengths,
          x: LIFE_AXIS,
          y: fitAxis(messages.calendarTime, 'seconds', lengths),
          series: lengths,
        },
      },
      { chart: { title: messages.lifeGains, x: LIFE_AXIS, y: fitAxis(messages.gain, 'amount', gains), series: gains } },
    ],
  };
}
