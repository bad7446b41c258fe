import { create } from 'zustand';

/** Where the designer is. */
export interface Location {
  /** The id of a page. Any table without one of its own is on the page `table`. */
  readonly page: string;
  /** The table that the page `table` shows. */
  readonly table?: string;
  /** The address of the selected table, row or cell. */
  readonly selection?: string;
}

interface LocationState extends Location {
  /** Rises when the selection was made from elsewhere, so the page must scroll to it and take the focus. */
  readonly reveals: number;
  /** What an edit changed, while the cursor is elsewhere and the designer has not moved on. */
  readonly edited?: string;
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

const findWatched = ({ edited, selection }: LocationState) => edited ?? selection;

/** What the previews and the lab show: the selection, or what was last edited until the designer selects anew. */
export function useWatched(): string | undefined {
  return useLocation(findWatched);
}

export function getWatched(): string | undefined {
  return findWatched(useLocation.getState());
}

/** Has the previews show what an edit changed. With no address, they follow the selection again. */
export function watchEdited(address: string | undefined): void {
  useLocation.setState({ edited: address });
}

let isStayingOnEdit = false;

/** For a move of the cursor that only ends an edit, as Enter does. The previews do not follow it. */
export function stayOnEdit(moveCursor: () => void): void {
  isStayingOnEdit = true;
  try {
    moveCursor();
  } finally {
    isStayingOnEdit = false;
  }
}

/** For a page to say what the designer has selected on it. */
export function select(address: string | undefined): void {
  useLocation.setState({ selection: address, edited: isStayingOnEdit ? getWatched() : undefined });
}

function arrive({ page, table, selection }: Location, trail: Pick<LocationState, 'back' | 'forward'>): void {
  useLocation.setState(({ reveals }) => ({
    page,
    table,
    selection,
    edited: undefined,
    reveals: reveals + 1,
    ...trail,
  }));
}

export function moveTo(to: Location): void {
  const from = { ...getLocation(), selection: getWatched() };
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
