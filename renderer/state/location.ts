import { create } from 'zustand';

/** Where the designer is. */
export interface Location {
  /** The id of a page. Any table without one of its own is on the page `table`. */
  readonly page: string;
  /** The table that the page `table` shows. */
  readonly table?: string;
  /** The address of the selected table, row or cell. The previews follow it. */
  readonly selection?: string;
}

interface LocationState extends Location {
  /** Rises when the selection was made from elsewhere, so the page must scroll to it and take the focus. */
  readonly reveals: number;
  readonly back: readonly Location[];
  readonly forward: readonly Location[];
}

const MAX_REMEMBERED = 50;

export const useLocation = create<LocationState>(() => ({ page: '', reveals: 0, back: [], forward: [] }));

export function getLocation(): Location {
  const { page, table, selection } = useLocation.getState();
  return { page, table, selection };
}

export function useSelection(): string | undefined {
  return useLocation((location) => location.selection);
}

/** For a page to say what the designer has selected on it. */
export function select(address: string | undefined): void {
  useLocation.setState({ selection: address });
}

function arrive({ page, table, selection }: Location, trail: Pick<LocationState, 'back' | 'forward'>): void {
  useLocation.setState(({ reveals }) => ({ page, table, selection, reveals: reveals + 1, ...trail }));
}

export function moveTo(to: Location): void {
  const from = getLocation();
  const { back } = useLocation.getState();
  const isSame = from.page === to.page && from.table === to.table && from.selection === to.selection;
  arrive(to, { back: isSame ? back : [...back.slice(-MAX_REMEMBERED), from], forward: [] });
}

export function goBack(): void {
  const { back, forward } = useLocation.getState();
  const to = back.at(-1);
  if (to) arrive(to, { back: back.slice(0, -1), forward: [...forward, getLocation()] });
}

export function goForward(): void {
  const { back, forward } = useLocation.getState();
  const to = forward.at(-1);
  if (to) arrive(to, { back: [...back, getLocation()], forward: forward.slice(0, -1) });
}

export function resetLocation(): void {
  arrive({ page: '' }, { back: [], forward: [] });
}
