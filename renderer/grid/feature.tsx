import { defineFeature } from '../app/feature.ts';
import { gridCommands } from './commands.ts';

export default defineFeature({ commandPlace: 'inTables', commands: gridCommands });
