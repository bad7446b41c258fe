import { deflateSync, gzipSync } from 'node:zlib';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { formula } from '#core/engine/project/project.ts';
import { buildProject } from '#core/testing/projects.ts';
import { BISTRO, sketchLayout } from '../../layout/testing/sketch.ts';

/** A layout with all that a map has no place for: odd text, a formula, extra fields, crossing walls and bad rows. */
export function buildAwkwardLayout() {
  let project = buildProject(sketchLayout('A', BISTRO));
  project = patchRows(project, 'layouts', [['A', { name: '<Café> & "茶"\n\u0007\u0085 😀', mood: { lit: [1, 2] } }]]);
  project = patchRows(project, 'layoutZones', [['A_dining', { name: 'Tom & Jerry’s\t<b>' }]]);
  project = patchRows(project, 'layoutPads', [['A_pad2', { x: formula('1 + 2'), height: 1, skin: 'wok' }]]);
  project = insertRows(project, 'layoutWalls', [
    { key: 'crossing', layout: 'A', kind: 'hedge', x: 0, y: 0, width: 2 },
    { key: 'overhang', layout: 'A', x: 9, y: 5, width: 5 },
    { key: 'broken', layout: 'A', x: 'left', y: 0 },
  ]);
  return insertRows(project, 'layoutSeats', [
    { key: '吧凳', layout: 'A', x: 7, y: 2 },
    { key: 'outside', layout: 'A', x: -3, y: 40 },
  ]);
}

export const ENCODINGS = ['csv', 'xml', 'base64', 'zlib', 'gzip'] as const;

/** Writes the tile layers of an exported map in another of Tiled's formats. */
export function encodeLayers(tmx: string, encoding: (typeof ENCODINGS)[number]): string {
  return tmx.replace(/<data encoding="csv">([^<]*)/g, (whole, csv: string) => {
    const gids = csv.split(',').map(Number);
    if (encoding === 'csv') return whole;
    if (encoding === 'xml') return `<data>${gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}`;
    const bytes = Buffer.from(Uint32Array.from(gids).buffer);
    if (encoding === 'base64') return `<data encoding="base64">\n ${bytes.toString('base64')}\n`;
    const packed = (encoding === 'zlib' ? deflateSync : gzipSync)(bytes);
    return `<data encoding="base64" compression="${encoding}">\n ${packed.toString('base64')}\n`;
  });
}
