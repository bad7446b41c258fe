export const ROW_HEIGHT = 30;
const THICKEST = 24;
const THINNEST = 1.5;

/** A ribbon from the middle of its row to its place in the bar between the two sides. */
export interface Ribbon {
  readonly rowY: number;
  readonly barY: number;
  readonly thickness: number;
}

/** Both sides have one scale, and each is centred on the bar. A flow of nothing has a place in the bar, but no share of it. */
export function layOutFlows(sides: readonly (readonly number[])[]) {
  const height = Math.max(2, ...sides.map((amounts) => amounts.length)) * ROW_HEIGHT;
  const scale = THICKEST / Math.max(Number.MIN_VALUE, ...sides.flat());
  const thicken = (amount: number) => (amount > 0 ? Math.max(THINNEST, amount * scale) : 0);
  const sum = (amounts: readonly number[]) => amounts.reduce((all, amount) => all + thicken(amount), 0);
  const ribbons = sides.map((amounts) => {
    const top = (height - amounts.length * ROW_HEIGHT) / 2;
    let barY = (height - sum(amounts)) / 2;
    return amounts.map((amount, at): Ribbon => {
      const thickness = thicken(amount);
      barY += thickness;
      return { rowY: top + (at + 0.5) * ROW_HEIGHT, barY: barY - thickness / 2, thickness };
    });
  });
  return { height, barHeight: Math.max(THINNEST, ...sides.map(sum)), ribbons };
}

/** Its outline, in a box that is 100 wide with the rows at the left. */
export function outlineRibbon({ rowY, barY, thickness }: Ribbon): string {
  const half = thickness / 2;
  const [rowTop, rowFoot, barTop, barFoot] = [rowY - half, rowY + half, barY - half, barY + half];
  return `M0 ${rowTop}C50 ${rowTop} 50 ${barTop} 100 ${barTop}V${barFoot}C50 ${barFoot} 50 ${rowFoot} 0 ${rowFoot}Z`;
}
