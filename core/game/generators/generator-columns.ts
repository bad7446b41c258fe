import { roundToDigits } from '#core/base/math/round.ts';
import type { Language } from '#core/base/text/text.ts';
import { patchRows, setCell } from '#core/engine/edits/rows.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import { formula, isFormula, type Json, type Project, type Row } from '#core/engine/project/project.ts';
import type { Cell } from '#core/engine/resolve/cell.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ColumnSpec } from '#core/engine/schema/descriptor.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { BLANK_CELL, type Link } from '#core/tools/grid/links.ts';
import type { SheetColumn } from '#core/tools/grid/sheet.ts';
import { dishes, stations } from '../economy/tables.ts';
import { ensureDish, setManager, spellGrowth, writeLevelCost } from './edits.ts';
import { headings } from './messages.ts';
import { findDish, findManager } from './rows.ts';

type Heading = Exclude<keyof typeof headings, `${string}About`>;

/** A column under the heading that a clicker gives it. */
export function headColumn(name: Heading, spec: Omit<ColumnSpec, 'label' | 'description'>, link?: Link): SheetColumn {
  return { ...spec, name, label: headings[name], description: headings[`${name}About`], link };
}

function linkToDish(column: string): Link {
  return {
    locate(project, row) {
      const dish = findDish(project, row);
      return dish && { table: 'dishes', key: dish.key, column };
    },
    write(project, row, value) {
      const [edited, key] = ensureDish(project, row);
      return setCell(edited, { table: 'dishes', key, column }, value);
    },
  };
}

/** A station that has a cost to open of its own does not read its dish's. */
function linkToCost(): Link {
  const ofDish = linkToDish('unlockCost');
  const locateOwn = ({ key, openCost }: Row) =>
    openCost === undefined ? undefined : { table: 'stations', key, column: 'openCost' };
  return {
    locate: (project, row) => locateOwn(row) ?? ofDish.locate(project, row),
    write(project, row, value) {
      const own = locateOwn(row);
      return own ? setCell(project, own, value) : (ofDish.write?.(project, row, value) as Project);
    },
  };
}

/** What is raised to the power of `level`: a number, a name, text in quotes or a formula in brackets. */
const BASE = /(?<=^openCost \* )\(.*\)(?= \^ level$)|(?:"[^"]*"|[\p{L}\p{N}_.+-]+)(?=\s*\^\s*\(?\s*level\b)/u;

/** Growth has no cell of its own. It is the base of the power in the station's level cost, however that is written. */
function readGrowth(resolver: Resolver, { key }: Row): Cell {
  const cell = resolver.cell('stations', key, 'levelCost') ?? BLANK_CELL;
  const base = BASE.exec(cell.formula ?? '')?.[0];
  if (base !== undefined && Number.isFinite(Number(base)))
    return { ...cell, value: Number(base), source: 'value', formula: undefined };
  const rule = resolver.value(stations, key, 'levelCost');
  const cost = rule && compileRule(rule);
  const ratio = cost ? cost(2) / cost(1) : Number.NaN;
  const value = Number.isFinite(ratio) ? roundToDigits(ratio, 10) : null;
  if (base?.startsWith('"')) return { ...cell, value: base.slice(1, -1), source: 'value', formula: undefined };
  if (base?.startsWith('(')) return { ...cell, value, source: 'formula', formula: base.slice(1, -1) };
  return { ...cell, value, source: 'blank', formula: undefined };
}

function writeGrowth(project: Project, { key, levelCost }: Row, growth: Json | undefined): Project {
  const inherited = schemaOf(project).tables.get('stations')?.columns.get('levelCost')?.formula;
  const source = (isFormula(levelCost) ? levelCost.formula : levelCost === undefined && inherited) || '';
  const written = BASE.test(source) ? formula(source.replace(BASE, () => spellGrowth(growth))) : writeLevelCost(growth);
  return patchRows(project, 'stations', [[key, { levelCost: written }]]);
}

/** One row of `stations` as a whole generator. What is made for the designer is named in `language`. */
export function listGeneratorColumns(language: Language): SheetColumn[] {
  const manager: Link = {
    locate(project, row) {
      const upgrade = findManager(project, row);
      return upgrade && { table: 'upgrades', key: upgrade.key, column: 'cost' };
    },
    write: (project, row, cost) => setManager(project, row, cost, language),
  };
  const growth: Link = {
    locate: (_, { key }) => ({ table: 'stations', key, column: 'levelCost' }),
    read: readGrowth,
    write: writeGrowth,
  };
  return [
    headColumn('name', { type: 'text' }, linkToDish('name')),
    headColumn('unlockCost', dishes.columns.unlockCost, linkToCost()),
    headColumn('growth', { type: 'number', above: 0 }, growth),
    headColumn('price', dishes.columns.price, linkToDish('price')),
    headColumn('cookSeconds', dishes.columns.cookSeconds, linkToDish('cookSeconds')),
    headColumn('manager', { type: 'number', above: 0, unit: 'amount' }, manager),
  ];
}
