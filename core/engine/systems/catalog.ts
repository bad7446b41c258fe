import type { System } from './system.ts';

let installed: readonly System[] | undefined;

/**
 * Hands the engine the systems that there are, once, as a program or a worker starts. They are not kept on a project,
 * because projects cross to workers as plain data, and the host must know their files before there is a project.
 */
export function installSystems(systems: readonly System[]): void {
  installed = systems;
}

/** Every system that a project could switch on. */
export function listSystems(): readonly System[] {
  if (!installed) throw new Error('No systems are installed: import core/catalog/systems.ts first.');
  return installed;
}

/** The systems that have a switch, when those that are `on` are. */
export function listSwitchedSystems(on: readonly System[] = []): System[] {
  return listSystems().filter((system) => !system.isEditorOnly || on.includes(system));
}

/** A fact about all the systems, which is worked out when it is first asked for. */
export function fromCatalog<T>(derive: (systems: readonly System[]) => T): () => T {
  let known: { systems: readonly System[]; value: T } | undefined;
  return () => {
    const systems = listSystems();
    if (known?.systems !== systems) known = { systems, value: derive(systems) };
    return known.value;
  };
}
