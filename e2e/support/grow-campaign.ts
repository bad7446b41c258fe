import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import { formula, type Project, rowsOf, withRows } from '#core/engine/project/project.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';

const GROWN = /^(cities|slots|overrides|templates|stations|upgrades|modifiers|dishes|combos|layout.*)$/;

/** Each copy has numbers and floors of its own, so that no cache can answer for it with another's work. */
const VARY = {
  cities: () => ({ tutorial: false }),
  dishes: (_, copy) => ({ price: formula(`round(firstTierPrice * tierPriceGrowth ^ tier) + ${copy / 10}`) }),
  stations: (_, copy) => ({
    levelCost: formula(`levelCostFactor * dish.price * scale * (levelCostGrowth + ${copy / 1e4}) ^ (level - 1)`),
  }),
  layouts: ({ width, height }, copy) => ({ width: width + (copy % 4), height: height + Math.floor(copy / 4) }),
};

/** A campaign that is `times` as long, in which each stretch has its own cities, templates, dishes and layouts. */
export function growCampaign(project: Project, times: number): Project {
  let grown = project;
  const sharedCombos = rowsOf(project, 'combos').flatMap(({ key, dishes }) => (dishes ? [] : key));
  for (const table of schemaOf(project).tables.values()) {
    if (!GROWN.test(table.name)) continue;
    const columns = [...table.columns.values()];
    const links = columns.filter(({ target }) => target && GROWN.test(target));
    const rows = rowsOf(project, table.name);
    // A combo or a modifier that names no restaurant or dish already applies to the whole campaign.
    const isOwnLink = (row, { name }) => name !== 'slot' && row[name] && !sharedCombos.includes(row[name]);
    const isShared = (row) => /^(combos|modifiers)$/.test(table.name) && !links.some((link) => isOwnLink(row, link));
    const copyRow = (row, copy: number) => {
      const rekey = (key) => (Array.isArray(key) ? key.map(rekey) : `${key}_copy${copy}`);
      const cells = links
        .filter(({ name }) => row[name] && !sharedCombos.includes(row[name]))
        .map(({ name }) => [name, rekey(row[name])]);
      if (row.address) {
        const cell = parseAddress(row.address);
        if (GROWN.test(cell.table)) cells.push(['address', addressOf(cell.table, rekey(cell.key), cell.column)]);
      }
      return { ...row, ...Object.fromEntries(cells), key: rekey(row.key), ...VARY[table.name]?.(row, copy) };
    };
    const copies = Array.from({ length: times - 1 }, (_, at) =>
      rows.filter((row) => !isShared(row)).map((row) => copyRow(row, at + 1)),
    );
    grown = withRows(grown, table.name, [...rows, ...copies.flat()]);
  }
  return grown;
}
