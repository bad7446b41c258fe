import { afterAll, describe, expect, test, vi } from 'vitest';

class Element {
  closest(selector) {
    return selector.includes('textarea') ? this : null;
  }
}
const page = { activeElement: null, querySelector: () => null, execCommand: vi.fn() };
// As much of a browser as the features need to load.
vi.stubGlobal('navigator', { platform: '', language: 'en', locks: { request() {} } });
vi.stubGlobal('matchMedia', () => ({ matches: false }));
const { FEATURES } = await import('./features.ts');
const { runPicked } = await import('#renderer/base/commands/native-menus.ts');
const { findCommand, listCommands } = await import('#renderer/base/state/command.ts');
const { COMMAND_PLACES, installFeatures, listCommandsIn } = await import('#renderer/base/state/feature.ts');
afterAll(() => {
  installFeatures([]);
  vi.unstubAllGlobals();
});

const parse = (keys) => keys.split(/\s+/).map(inOrder);
const inOrder = (shortcut) =>
  shortcut
    .split(/\+(?!$)/)
    .sort()
    .join(' ');

/** Keys that never reach a window, or that every app must leave to the system. */
const SYSTEM_KEYS = {
  macOS: parse(`Mod+Space Mod+Alt+Space Mod+Tab Mod+Shift+Tab Mod+\` Mod+H Mod+Alt+H Mod+M Mod+Alt+M Mod+Q Mod+Shift+Q
    Mod+Shift+3 Mod+Shift+4 Mod+Shift+5 Mod+Shift+6 Mod+Shift+/ Mod+Alt+D Mod+Alt+Escape Mod+Alt+8 Mod+Alt+= Mod+Alt+-
    Mod+F1 Mod+F3 Mod+F5 Mod+Alt+F5 F11`),
  Windows: parse('Alt+Tab Alt+F4 Alt+Space Alt+Escape Mod+Escape Mod+Shift+Escape Mod+Alt+Delete Mod+Shift+0'),
};
/** Microsoft Pinyin's: Chinese or English, simplified or traditional, emoji, and punctuation. */
const INPUT_METHOD_KEYS = { macOS: [], Windows: parse('Mod+Space Mod+Shift+F Mod+Shift+B Mod+.') };

test('every feature in the window’s folders is found, the palette’s among them', () => {
  expect(FEATURES).toHaveLength(Object.keys(import.meta.glob('/renderer/**/*feature.tsx')).length);
  installFeatures(FEATURES);
  expect(findCommand('palette').shortcuts).toContain('Mod+K');
});

describe.each(['macOS', 'Windows'])('on %s', (system) => {
  const install = () => installFeatures(FEATURES, { isMac: system === 'macOS' });
  const listKeys = (commands) => commands.flatMap(({ shortcuts = [] }) => shortcuts.map(inOrder));

  test('no shortcut is the system’s, and none that is shown first is an input method’s', () => {
    install();
    const keys = listKeys(listCommands());
    const shown = listCommands().flatMap(({ shortcuts = [] }) => shortcuts.slice(0, 1).map(inOrder));
    expect(shown.length).toBeGreaterThan(60);
    expect(keys.filter((key) => SYSTEM_KEYS[system].includes(key))).toEqual([]);
    expect(shown.filter((key) => INPUT_METHOD_KEYS[system].includes(key))).toEqual([]);
  });

  test.each(COMMAND_PLACES)('no two commands share a shortcut %s', (place) => {
    install();
    const keys = listKeys(listCommandsIn(place));
    expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
  });
});

describe('a pick from the menu of macOS', () => {
  /** Picks each command of the table in turn, and gives those that ran. */
  function listRun({ isByKeys, isTyping }) {
    const ran = [];
    const watch = (command) => ({
      ...command,
      worksWithoutProject: true,
      isEnabled: () => true,
      run: () => ran.push(command.id),
    });
    installFeatures(
      FEATURES.map(({ commands }) => ({ commands: commands?.map(watch) })),
      { isMac: true },
    );
    vi.stubGlobal('Element', Element);
    vi.stubGlobal('document', Object.assign(page, { activeElement: isTyping ? new Element() : null }));
    page.execCommand.mockClear();
    for (const { id } of listCommands()) runPicked({ id, isByKeys });
    return ran;
  }

  test('by keys typed in a field saves and finds, but leaves the table alone', () => {
    const ran = listRun({ isByKeys: true, isTyping: true });
    expect(ran).toContain('save');
    expect(ran.filter((id) => id.startsWith('grid-'))).toEqual(['grid-find', 'grid-replace']);
  });

  test('by ⌘Z and ⌘⇧Z goes to the field while typing, and otherwise to the project', () => {
    expect(listRun({ isByKeys: true, isTyping: true })).not.toContain('redo');
    expect(page.execCommand.mock.calls).toEqual([['undo'], ['redo']]);
    expect(findCommand('redo').shortcuts[0]).toBe('Mod+Shift+Z');
    expect(listRun({ isByKeys: true, isTyping: false })).toContain('redo');
  });

  test('by the mouse runs even while typing', () => {
    expect(listRun({ isByKeys: false, isTyping: true })).toContain('grid-fill-down');
  });
});
