import type { TemplateEconomy } from '#core/runtime/economy.ts';

const known = new WeakMap<TemplateEconomy, ReadonlyMap<string, number>>();

/** The upgrades that automate one station, by key, each with that station's index. */
export function listManagers(template: TemplateEconomy): ReadonlyMap<string, number> {
  const managers =
    known.get(template) ??
    new Map(
      template.modifiers.flatMap(({ stat, condition, stations }): [string, number][] => {
        const upgrade = condition.kind === 'upgrade' ? template.upgrades[condition.subject] : undefined;
        return upgrade && stat === 'automated' && stations?.length === 1 ? [[upgrade.key, stations[0] as number]] : [];
      }),
    );
  known.set(template, managers);
  return managers;
}
