import { create } from 'zustand';

export const useSourceView = create(() => ({ isShown: false }));

export function useIsSourceShown(): boolean {
  return useSourceView((view) => view.isShown);
}
