import { create } from 'zustand';
import type { CallInput } from '#core/tools/host/contract.ts';
import { host } from '../host/host.ts';

const usePreferenceStore = create<Readonly<Record<string, unknown>>>(() => ({}));

/** Preferences live in the host, because a browser's own storage is tied to a port that changes. */
export async function loadPreferences(): Promise<void> {
  usePreferenceStore.setState(await host.call('getPreferences'));
}

/** The file may have been edited or be another release's, so a value of the wrong kind gives way to the fallback. */
function orFallback<T>(stored: unknown, fallback: T): T {
  const isSameKind =
    stored !== null && typeof stored === typeof fallback && Array.isArray(stored) === Array.isArray(fallback);
  return isSameKind ? (stored as T) : fallback;
}

export function getPreference<T>(key: string, fallback: T): T {
  return orFallback(usePreferenceStore.getState()[key], fallback);
}

export function usePreference<T>(key: string, fallback: T): T {
  return orFallback(
    usePreferenceStore((preferences) => preferences[key]),
    fallback,
  );
}

/** `value` is JSON. It holds for this run even if the host cannot store it. */
export function setPreference(key: string, value: unknown): void {
  usePreferenceStore.setState({ [key]: value });
  host.call('setPreference', { key, value: value as CallInput<'setPreference'>['value'] }).catch(() => {});
}
