import { defineFeature } from '#renderer/base/state/feature.ts';
import { gridCommands } from './commands.ts';

export default defineFeature({ commandPlace: 'inTables', commands: gridCommands });
