import { useEffect, useMemo, useRef } from 'react';
import { type Address, addressOf, parseAddress } from '#core/engine/project/address.ts';
import { findRow } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { getLocation, select, useWatched } from './location.ts';
import { useProjectStore, useResolver } from './project.ts';

const lastSubjects = new Map<string, string>();

/**
 * The row of a table that an editor is open on: the one that the selection belongs to, else the last that it showed,
 * else the first. It takes the selection when it opens, so that the preview shows the same thing.
 */
export function useSubject(
  table: string,
  findOwner: (resolver: Resolver, selection: Address) => string | undefined,
): string | undefined {
  const resolver = useResolver();
  const selection = useWatched();
  const owner = selection === undefined ? undefined : findOwner(resolver, parseAddress(selection));
  const subject = [owner, lastSubjects.get(table), resolver.storedRows(table)[0]?.key].find(
    (key) => key !== undefined && findRow(resolver.project, table, key),
  );
  const isSelected = useRef(false);
  isSelected.current = owner === subject;
  useEffect(() => {
    if (subject === undefined) return;
    lastSubjects.set(table, subject);
    const address = addressOf(table, subject);
    if (!isSelected.current && getLocation().selection !== address) select(address);
  }, [table, subject]);
  return subject;
}

/** The project as a chart's ghost shows it: the pinned baseline, or else the state before the last edit. */
export function useGhostResolver(): Resolver | undefined {
  const ghost = useProjectStore(({ baseline, before }) => baseline ?? before);
  return useMemo(() => ghost && new Resolver(ghost), [ghost]);
}
