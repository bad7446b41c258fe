import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { t } from '#renderer/base/state/appearance.ts';
import { Thumbnail } from '../assets/thumbnail.tsx';
import { type Fact, listCellFacts, listColumnFacts, listRowFacts } from './cell-facts.ts';
import type { GridModel } from './grid-model.ts';
import { identifyTarget } from './pointer.ts';

const DELAY_MS = 450;
const CARD_WIDTH = 360;

function isCutShort(cell: HTMLElement): boolean {
  const words = document.createRange();
  words.selectNodeContents(cell.firstChild ?? cell);
  return (
    words.getBoundingClientRect().width > cell.clientWidth - 2 * Number.parseFloat(getComputedStyle(cell).paddingLeft)
  );
}

function findFacts({ state: { sheet, editor, filtering } }: GridModel, element: HTMLElement): Fact[] {
  const { part, point } = identifyTarget(element);
  const column = sheet.columns[point.column];
  if (editor || filtering !== undefined) return [];
  if (part === 'row') return listRowFacts(sheet, point.row);
  if (part === 'column') return column ? listColumnFacts(sheet, column) : [];
  const facts = part === 'cell' ? listCellFacts(sheet, point) : [];
  const isAllInView = facts.length === 1 && facts[0]?.words.en === element.textContent && !isCutShort(element);
  return isAllInView ? [] : facts;
}

/** Explains whatever the pointer rests on. One card serves the whole grid, so that cells stay cheap to draw. */
export function HoverCard({ grid }: { grid: GridModel }) {
  const [card, setCard] = useState<{ facts: Fact[]; box: DOMRect }>();
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let hovered: HTMLElement | null = null;
    const hide = () => {
      clearTimeout(timer);
      setCard(undefined);
    };
    const leave = () => {
      hovered = null;
      hide();
    };
    const rest = ({ target, buttons }: MouseEvent) => {
      const element = (target as Element).closest<HTMLElement>('[aria-colindex]');
      if (element === hovered) return;
      hovered = element;
      hide();
      if (!element || buttons !== 0) return;
      timer = setTimeout(
        () => setCard({ facts: findFacts(grid, element), box: element.getBoundingClientRect() }),
        DELAY_MS,
      );
    };
    grid.scroller?.addEventListener('mousemove', rest, { signal });
    for (const type of ['mouseleave', 'scroll']) grid.scroller?.addEventListener(type, leave, { signal });
    for (const type of ['mousedown', 'keydown']) addEventListener(type, hide, { signal, capture: true });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [grid]);

  if (!card?.facts.length) return null;
  const { top, bottom, left } = card.box;
  const place = bottom < innerHeight * 0.7 ? { top: bottom + 4 } : { bottom: innerHeight - top + 4 };
  return createPortal(
    <div
      role="tooltip"
      className="popover grid-card"
      style={{ ...place, left: Math.max(8, Math.min(left, innerWidth - CARD_WIDTH - 8)), maxWidth: CARD_WIDTH }}
    >
      {card.facts.map(({ kind, words }) => (
        <p key={`${kind} ${words.en}`} className={kind}>
          {kind === 'picture' ? <Thumbnail path={words.en} isLarge /> : t(words)}
        </p>
      ))}
    </div>,
    document.body,
  );
}
