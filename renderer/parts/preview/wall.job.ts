import { findPlannerWait, type Wall } from '#core/game/simulation/walls.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

/** The planner's longest wait where a wall is only the buyer's, and otherwise null. */
export const plannerWaitJob = defineJob({
  name: 'planner-wait',
  skipsUnfinished: true,
  run: (resolver, wall: Wall) => findPlannerWait(resolver, wall) ?? null,
});
