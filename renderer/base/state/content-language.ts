import { listLanguageTags } from '#core/engine/texts/translated.ts';
import { setShownLanguage } from '#core/engine/typing/row-names.ts';
import { setPreference, usePreference } from './preferences.ts';
import { getResolver, useProjectStore } from './project.ts';

const nameChoice = (folder: string | undefined) => `contentLanguage.${folder}`;

/** Shows the project's names in one of its languages, or with '' as they are written. */
export function chooseContentLanguage(tag: string): void {
  setPreference(nameChoice(useProjectStore.getState().folder), tag);
}

/** For the top of the window, which is rebuilt when the language changes. */
export function useContentLanguage(): string | undefined {
  const chosen = usePreference(nameChoice(useProjectStore(({ folder }) => folder)), '');
  const isKnown = useProjectStore(({ resolver }) => chosen !== '' && listLanguageTags(resolver).includes(chosen));
  setShownLanguage(isKnown ? chosen : undefined, [getResolver()]);
  return isKnown ? chosen : undefined;
}
