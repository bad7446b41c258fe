import { createContext, type ReactNode, useContext, useMemo, useState } from 'react';
import type { Extent } from '#core/base/charts/axes.ts';

type Zoom = readonly [zoom: Extent | undefined, setZoom: (zoom: Extent | undefined) => void];

const ZoomContext = createContext<Zoom | undefined>(undefined);

/** The charts within it have one x axis, and zoom together. A new `key` shows all again. */
export function SharedZoom({ children }: { children: ReactNode }) {
  const [extent, setExtent] = useState<Extent>();
  const zoom = useMemo((): Zoom => [extent, setExtent], [extent]);
  return <ZoomContext value={zoom}>{children}</ZoomContext>;
}

export function useZoom(): Zoom {
  const own = useState<Extent>();
  return useContext(ZoomContext) ?? own;
}
