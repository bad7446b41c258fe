import '#core/catalog/systems.ts';
import * as electron from 'electron';
import { realDisk } from '../host/disk.ts';
import { findInstallation } from '../host/installation.ts';
import { showFailure, startApp } from './app.ts';

// Not awaited: Electron becomes ready only after this module has finished.
startApp(electron, { disk: realDisk, installation: findInstallation(), argv: process.argv }).catch(async (error) => {
  await showFailure(electron, 'Idlewright', error);
  // With no window it would otherwise live on unseen, and turn every later launch away.
  electron.app.exit(1);
});
