import '../styles/tokens.css';
import '../styles/base.css';
import '../controls/controls.css';
import { createRoot } from 'react-dom/client';
import { reportError } from '../controls/toasts.tsx';
import { loadPreferences } from '../state/preferences.ts';
import { App } from './app.tsx';
import { installFeatures } from './feature.ts';
import { FEATURES } from './features.ts';

installFeatures(FEATURES);

addEventListener('unhandledrejection', (event) => {
  // Monaco rejects with this whenever it drops work that is no longer wanted.
  if (event.reason?.name === 'Canceled') event.preventDefault();
  else reportError(event.reason);
});

loadPreferences()
  .catch(reportError)
  .then(() => createRoot(document.getElementById('root') as HTMLElement).render(<App />));
