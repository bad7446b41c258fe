import { useCallback } from 'react';
import { create } from 'zustand';
import { useProjectStore } from '#renderer/base/state/project.ts';

const useKept = create<ReadonlyMap<string, unknown>>(() => new Map());

useProjectStore.subscribe((now, before) => now.folder !== before.folder && useKept.setState(new Map(), true));

export function keep(name: string, value: unknown): void {
  useKept.setState((kept) => new Map(kept).set(name, value), true);
}

/** Like `useState`, but it outlasts a change of tab or page, for as long as the project is open. */
export function useKeptState<T>(name: string, initial: T): [T, (value: T) => void] {
  const value = useKept((kept) => kept.get(name)) as T | undefined;
  const setValue = useCallback((next: T) => keep(name, next), [name]);
  return [value ?? initial, setValue];
}
