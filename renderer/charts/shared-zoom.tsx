import { createContext, type ReactNode, useContext, useState } from 'react';
import type { Extent } from './axes.ts';

type Zoom = readonly [zoom: Extent | undefined, setZoom: (zoom: Extent | undefined) => void];

const ZoomContext = createContext<Zoom | undefined>(undefined);

/** The charts within it have one x axis, and zoom together. A new `key` shows all again. */
export function SharedZoom({ children }: { children: ReactNode }) {
  return <ZoomContext value={useState<Extent>()}>{children}</ZoomContext>;
}

export function useZoom(): Zoom {
  const own = useState<Extent>();
  return useContext(ZoomContext) ?? own;
}
