import { printTotals } from './lib/steps.js';

printTotals(['test', 'release']);
