import { useEffect } from 'react';
import { create } from 'zustand';
import { isSameJson } from '#core/engine/project/project.ts';
import type { CallOutput } from '#core/tools/host/contract.ts';
import { host } from '#renderer/base/host/host.ts';

const POLL_MS = 3000;

/** The branches, tags and last commits. The list is a new one only when they have changed. */
export const useRevisions = create<CallOutput<'listRevisions'>>(() => []);

/** Keeps `useRevisions` up to date. A commit changes none of the project's files, so no watcher reports it. */
export function useRevisionWatch(folder: string | undefined): void {
  useEffect(() => {
    if (folder === undefined) return;
    let isWanted = true;
    const look = async () => {
      if (!isWanted) return;
      if (!document.hidden) {
        // Whatever keeps git from listing also keeps it from reading, and the page says why.
        const found = await host.call('listRevisions', { folder }).catch(() => []);
        if (isWanted && !isSameJson(found, useRevisions.getState())) useRevisions.setState(found, true);
      }
      setTimeout(look, POLL_MS);
    };
    void look();
    return () => {
      isWanted = false;
    };
  }, [folder]);
}
