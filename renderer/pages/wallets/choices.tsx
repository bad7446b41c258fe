import { create } from 'zustand';
import { DAY_SECONDS } from '#core/game/economy/policy-tables.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import { spanDays } from '#core/game/wallet-lab/play.ts';
import { Select } from '#renderer/base/controls/fields.tsx';
import { JobWorker } from '#renderer/base/jobs/job-worker.ts';
import { useProjectStore, useResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

/** For what the page shows first. It can be stopped without stopping the checks. */
export const reportWorker = new JobWorker();
/** For work that plays the campaign again and again. An edit abandons it. */
export const weighingWorker = new JobWorker({ keepsOnlyNewest: true, delayMs: 300 });

const SPAN_DAYS = [1, 7, 30, 90, 365];
const ENDLESS_DAYS = 30;

const useDays = create<number | undefined>(() => undefined);

useProjectStore.subscribe((now, before) => {
  if (now.resolver !== before.resolver) useDays.setState(undefined, true);
});

const useIsEndless = () => readCampaign(useResolver()).slots.some(({ endless }) => endless);

/** How long the pages play. Nothing stands for the whole campaign, which an endless game does not have. */
export function useSpanSeconds(): number | undefined {
  const [chosen, isEndless] = [useDays(), useIsEndless()];
  const days = chosen ?? (isEndless ? ENDLESS_DAYS : undefined);
  return days && spanDays(days);
}

export function SpanChoice() {
  const seconds = useSpanSeconds();
  const options = [
    ...(useIsEndless() ? [] : [{ value: '', label: messages.wholeCampaign }]),
    ...SPAN_DAYS.map((days) => ({
      value: String(days),
      label: days === 1 ? messages.firstDay : messages.firstDays({ days }),
    })),
  ];
  return (
    <Select
      label={messages.span}
      options={options}
      value={seconds === undefined ? '' : String(Math.round(seconds / DAY_SECONDS))}
      onChange={(days) => useDays.setState(Number(days) || undefined, true)}
    />
  );
}
