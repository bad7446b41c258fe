import * as electron from 'electron/main';
import { realDisk } from '../host/disk.ts';
import { findInstallation } from '../host/installation.ts';
import { startApp } from './app.ts';

// Not awaited: Electron becomes ready only after this module has finished.
void startApp(electron, { disk: realDisk, installation: findInstallation(), argv: process.argv });
