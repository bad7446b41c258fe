import '#core/catalog/systems.ts';
import '../../base/styles/tokens.css';
import '../../base/styles/base.css';
import '../../base/controls/controls.css';
import { createRoot } from 'react-dom/client';
import { installFeatures } from '#renderer/base/state/feature.ts';
import { loadPreferences } from '#renderer/base/state/preferences.ts';
import { IS_MAC } from '#renderer/base/state/shortcuts.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { App } from './app.tsx';
import { FEATURES } from './features.ts';

installFeatures(FEATURES, { isMac: IS_MAC });

addEventListener('unhandledrejection', (event) => {
  // Monaco rejects with this whenever it drops work that is no longer wanted.
  if (event.reason?.name === 'Canceled') event.preventDefault();
  else reportError(event.reason);
});

loadPreferences()
  .catch(reportError)
  .then(() => createRoot(document.getElementById('root') as HTMLElement).render(<App />));
