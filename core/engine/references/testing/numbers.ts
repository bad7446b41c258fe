import type { Project } from '../../project/project.ts';
import { Resolver } from '../../resolve/resolver.ts';
import { isRule } from '../../schema/descriptor.ts';

/** Every number, rule and fault, in an order that no rename changes. */
export function listNumbers(project: Project): (string | number)[] {
  const resolver = new Resolver(project);
  return [...resolver.schema.tables.values()]
    .filter(({ name }) => name !== 'columns')
    .flatMap(({ name, columns }) =>
      resolver.storedRows(name).flatMap((_, index) =>
        [...columns.keys()].flatMap<string | number>((column) => {
          const { value, fault } = resolver.cellAt(name, index, column) ?? {};
          return fault?.text.en ?? (typeof value === 'number' ? value : isRule(value) ? JSON.stringify(value) : []);
        }),
      ),
    );
}
