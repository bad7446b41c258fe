/** How far above the pointer's element a cut-off box is looked for. */
const MOST_STEPS_UP = 3;

const titled = new WeakSet<Element>();

/** Gives any text that ends in an ellipsis a tooltip with all of it, as the pointer reaches it. */
export function titleClippedText({ target }: PointerEvent): void {
  let element = target instanceof HTMLElement ? target : null;
  for (let step = 0; element && step < MOST_STEPS_UP; step++, element = element.parentElement) {
    if (titled.delete(element)) element.removeAttribute('title');
    // A grid's cells have a card of their own.
    if (!element.classList.contains('clip') || element.closest('[title], .grid-scroller')) continue;
    if (element.scrollWidth <= element.clientWidth) continue;
    element.title = element.textContent;
    titled.add(element);
  }
}
