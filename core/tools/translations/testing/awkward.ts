import { insertRows } from '#core/engine/edits/rows.ts';
import { GAME, translate } from './game.ts';

/** Texts that one format or another is apt to change, by key. */
const TEXTS = {
  markup: ['<b>Fish & "chips"</b> ]]>', '<b>魚&「芋」</b> "x" ]]>'],
  lines: ['One\ntwo\n', '一\n二\n'],
  spaces: [' wide  gap\t', ' 広い  間\t'],
  formula: ['=1+1', '=2+2'],
  digits: ['007', '0070'],
  slash: ['C:\\new; a,b', 'C:\\新; 甲,乙'],
  '茶 cup': ['🍵 {n} × %s', '%s 🍵 {n}'],
  twin: ['007', '七'],
};
const entries = Object.entries(TEXTS);

export const AWKWARD_GAME = insertRows(
  GAME,
  'lines',
  entries.map(([key, [words]]) => ({ key, words })),
);

export const AWKWARD_TRANSLATED = translate(
  AWKWARD_GAME,
  'ja',
  Object.fromEntries(entries.map(([key, [, text = '']]) => [`lines.${key}.words`, text])),
);
