import { describe, expect, it } from 'vitest';
import { layOutFlows } from './flow-layout.ts';

describe('the flow diagram', () => {
  it('draws both sides to one scale, and packs each into the bar', () => {
    const { height, barHeight, ribbons } = layOutFlows([
      [40, 20, 0],
      [30, 30],
    ]);
    expect([height, barHeight]).toEqual([90, 36]);
    expect(ribbons).toEqual([
      [
        { rowY: 15, barY: 39, thickness: 24 },
        { rowY: 45, barY: 57, thickness: 12 },
        { rowY: 75, barY: 63, thickness: 0 },
      ],
      [
        { rowY: 30, barY: 36, thickness: 18 },
        { rowY: 60, barY: 54, thickness: 18 },
      ],
    ]);
  });

  it('keeps a trickle visible, and stands with no flow at all', () => {
    expect(layOutFlows([[1e9, 1], []]).ribbons[0][1].thickness).toBe(1.5);
    expect(layOutFlows([[0], []]).ribbons[0]).toEqual([{ rowY: 30, barY: 30, thickness: 0 }]);
  });
});
