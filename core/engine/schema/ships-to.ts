import { choices, column } from './columns.ts';

export const SIDES = ['client', 'server'] as const;
export type Side = (typeof SIDES)[number];

export const AUDIENCES = ['all', ...SIDES, 'none'] as const;
/** Whose pack holds a table or a column. */
export type Audience = (typeof AUDIENCES)[number];

/** Of rows of `tables` and `columns`. */
export const shipsToColumn = column(
  'enum',
  ['Ships to', '发布给'],
  [
    'Whose pack holds it. What is left out is in no file of the pack.',
    '哪一端的数据包包含它。未包含的内容不会出现在数据包的任何文件中。',
  ],
  {
    default: 'all',
    choices: choices<Audience>({
      all: ['Client and server', '客户端和服务器'],
      client: ['Client only', '仅客户端'],
      server: ['Server only', '仅服务器'],
      none: ['Nobody', '不发布'],
    }),
  },
);
