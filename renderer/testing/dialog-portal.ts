import { useLayoutEffect } from 'react';

/** What each open dialog would draw, as React elements, the topmost last. */
export const openDialogs = [];

/** Stands in for the portal that puts a dialog on the screen. */
export function CapturedPortal({ children }) {
  useLayoutEffect(() => {
    openDialogs.push(children);
    return () => void openDialogs.splice(openDialogs.indexOf(children), 1);
  });
  return null;
}
