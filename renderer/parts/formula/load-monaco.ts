import { useEffect, useState } from 'react';
import { getLanguage } from '#renderer/base/state/appearance.ts';
import { reportError } from '#renderer/base/state/toasts.ts';

/**
 * Gives a hook for a module that imports Monaco, which fetches it when first wanted. Monaco reads its own few words
 * once, as it loads, so they keep the language of that moment.
 */
export function loadMonaco<M>(importModule: () => Promise<M>): (isWanted: boolean) => M | undefined {
  let loaded: M | undefined;
  const load = async () => {
    if (getLanguage() === 'zh') await import('monaco-editor/nls/lang/zh-cn');
    loaded = await importModule();
    return loaded;
  };
  return function useModule(isWanted) {
    const [, setModule] = useState(loaded);
    useEffect(() => {
      if (isWanted) load().then(setModule, reportError);
    }, [isWanted]);
    return isWanted ? loaded : undefined;
  };
}
