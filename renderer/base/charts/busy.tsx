import { createContext, type ReactNode, use } from 'react';

const BusyContext = createContext(false);

/** Says that the charts within are out of date, without having them render. */
export function Busy({ when, children }: { when: boolean; children: ReactNode }) {
  return <BusyContext value={use(BusyContext) || when}>{children}</BusyContext>;
}

export const useIsBusy = () => use(BusyContext);
