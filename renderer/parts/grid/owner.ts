import { useState } from 'react';
import { parseAddress } from '#core/engine/project/address.ts';
import { useWatched } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';

/**
 * The row of a table that is selected, or that the selected row belongs to, or else the last that was. `leads` names
 * the column by which each other table's rows belong to one.
 */
export function useOwner(table: string, leads: Readonly<Record<string, string>> = {}): string | undefined {
  const resolver = useResolver();
  const { table: watched, key = '' } = parseAddress(useWatched() ?? '');
  const lead = Object.hasOwn(leads, watched) ? leads[watched] : undefined;
  const selected = watched === table ? key : lead && resolver.cell(watched, key, lead)?.value;
  const [last, setLast] = useState<string>();
  const keys = resolver.keys(table);
  const owner = keys.find((each) => each === selected);
  if (owner !== undefined && owner !== last) setLast(owner);
  return owner ?? keys.find((each) => each === last);
}
