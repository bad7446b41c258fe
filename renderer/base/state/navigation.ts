import { parseAddress } from '#core/engine/project/address.ts';
import { findRow } from '#core/engine/project/project.ts';
import type { Schema } from '#core/engine/systems/schema.ts';
import { listContributions, type Page } from './feature.ts';
import { getLocation, getWatched, moveTo } from './location.ts';
import { getResolver } from './project.ts';
import { findUnused } from './unused.ts';

/** The pages of the systems that a project uses, in their order. */
/** The ID of the world map, to which other pages lead. */
export const MAP_PAGE = 'world-map';

export function listPages(schema: Schema): Page[] {
  return listContributions('pages')
    .filter(({ system }) => system === undefined || schema.systems.some(({ key }) => key === system))
    .sort((a, b) => (a.order ?? 50) - (b.order ?? 50));
}

/** Opens a page. What is being watched is selected unless another address is given, so the page can open on the same thing. */
export function goToPage(page: string, selection = getWatched()): void {
  moveTo({ page, selection });
}

/** Opens a table, row or cell in the grid, even if an editor has claimed it. */
export function goToTable(address: string): void {
  moveTo({ page: 'table', table: parseAddress(address).table, selection: address });
}

/** Shows an address: on the open page if that can, else on a page that claims it, else in its table's grid. */
export function goTo(written: string): void {
  const { schema, project } = getResolver();
  const address = parseAddress(written);
  const pages = listPages(schema);
  const open = pages.find(({ id }) => id === getLocation().page);
  const page = open?.shows?.(address)
    ? open
    : pages.find((each) => each.claims?.(address) && !findUnused(project).pages.includes(each.id));
  if (page) goToPage(page.id, written);
  else if (schema.tables.has(address.table)) goToTable(written);
  else goToTable(findRow(project, 'tables', address.table) ? `tables.${address.table}` : 'tables');
}
