import { addressOf } from '#core/engine/project/address.ts';
import { describeBuyersWall, type Wall } from '#core/game/simulation/walls.ts';
import { AddressLink } from '#renderer/base/controls/layout.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { messages } from './messages.ts';
import { plannerWaitJob } from './wall.job.ts';

/** Says so when a player who plans ahead would not meet a wall. */
export function BuyersWall({ wall }: { wall: Wall }) {
  const { value } = useJob(plannerWaitJob, wall);
  if (typeof value !== 'number') return null;
  return (
    <span className="buyers-wall">
      {t(describeBuyersWall(value))}{' '}
      <AddressLink address={addressOf('policies', wall.policy, 'buyer')}>{t(messages.changeBuyer)}</AddressLink>
    </span>
  );
}
