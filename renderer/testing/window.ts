import { createElement, isValidElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { expect, onTestFinished, vi } from 'vitest';
import { DialogStack } from '../base/controls/dialogs.tsx';
import { installFeatures } from '../base/state/feature.ts';
import { moveTo } from '../base/state/location.ts';
import { showProject, showWelcome, useProjectStore } from '../base/state/project.ts';
import { useToasts } from '../base/state/toasts.ts';
import { openDialogs } from './dialog-portal.ts';

/** Lets all that a key set going come to its end, unless it waits for the disk or a timer. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Runs a component that draws nothing, for its hooks, until the test ends. */
export function mount(component) {
  const root = createRoot({ nodeType: 1, tagName: 'DIV', ownerDocument: document, addEventListener() {} });
  flushSync(() => root.render(createElement(component)));
  onTestFinished(() => root.unmount());
}

/** A window for one test, on the welcome screen. */
export function startWindow(features = []) {
  installFeatures(features);
  useToasts.setState({ toasts: [] });
  mount(DialogStack);
  onTestFinished(() => {
    showWelcome();
    installFeatures([]);
  });
}

/** A window for one test, on a project that has no files. */
export function openInMemory(project, location, features = []) {
  startWindow(features);
  showProject('test', project);
  moveTo(location);
}

export const listToasts = () => useToasts.getState().toasts.map(({ text }) => text.en);
export const countUndoSteps = () => useProjectStore.getState().history.past.length;

/** React's event for keys such as `Mod+Shift+ArrowDown`. */
export function createKeyEvent(keys) {
  const parts = keys.split(/\+(?!$)/);
  const [ctrlKey, shiftKey, altKey] = ['Mod', 'Shift', 'Alt'].map((name) => parts.includes(name));
  const key = parts.at(-1).replace('Space', ' ');
  const nativeEvent = { key, ctrlKey, shiftKey, altKey, metaKey: false };
  return { ...nativeEvent, nativeEvent, preventDefault: vi.fn() };
}

/** Gives a function that presses keys one after another. */
export function createKeyboard(onKeyDown) {
  return async (...presses) => {
    for (const keys of presses) {
      onKeyDown(createKeyEvent(keys));
      await settle();
    }
  };
}

const listElements = (node) =>
  [node].flat(Number.POSITIVE_INFINITY).flatMap((each) => {
    return isValidElement(each) ? [each, ...listElements(each.props.children)] : [];
  });

function findInDialog(matches) {
  const find = () => {
    const found = listElements(openDialogs.at(-1)).find(matches);
    expect(found, 'a control of the open dialog').toBeDefined();
    return found.props;
  };
  return vi.waitFor(find, { timeout: 30_000, interval: 5 });
}

/** The topmost dialog, once it is there. It reaches what is written inside `<Dialog>`, but not into other components. */
export const dialog = {
  isOpen: () => openDialogs.length > 0,
  async type(value) {
    const { onChange } = await findInDialog(({ type }) => type === 'input');
    flushSync(() => onChange({ target: { value } }));
  },
  async press(label) {
    const button = await findInDialog(({ type, props }) => type.name === 'Button' && props.children === label);
    expect(button.disabled, `“${label}” is disabled`).toBeFalsy();
    const act =
      button.type === 'submit' ? (await findInDialog(({ type }) => type === 'form')).onSubmit : button.onClick;
    act({ preventDefault() {}, stopPropagation() {} });
    await settle();
  },
};
