import { type Spending, simulateCollection } from '#core/game/cosmetics/collection.ts';
import { readPool } from '#core/game/cosmetics/pool.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export const collectionJob = defineJob({
  name: 'collection',
  isQuick: true,
  run(resolver, spending: Spending) {
    const pool = readPool(resolver);
    return {
      size: pool.items.length,
      leftOut: pool.leftOut,
      free: simulateCollection(pool, { watchesAdverts: false, spending }),
      adverts: simulateCollection(pool, { watchesAdverts: true, spending }),
    };
  },
});
