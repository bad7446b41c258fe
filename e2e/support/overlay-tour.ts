import { join } from 'node:path';
import { Grid } from '../pages/grid.ts';
import { inspect } from './inspect.ts';
import { openWorkspaceWindow, settle } from './window.ts';

const DIALOG = '.dialog';
export const POPOVER = '.popover:not(.grid-card)';

/** Drives a sample in either language, and gathers the faults of whatever is opened over its pages. */
export async function startTour(look, onTestFinished, sample = 'world-tour') {
  const { page, workspace } = await openWorkspaceWindow(sample, look, onTestFinished);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (question) => question.accept());
  await page.locator('nav [data-page]').first().waitFor();

  /** The palette knows every command by its English name too. */
  const run = async (command) => {
    await page.keyboard.press('ControlOrMeta+K');
    await page.locator('.dialog.bare input').fill(command);
    await page.locator('[aria-selected="true"][data-value^=":command "]').waitFor();
    await page.keyboard.press('Enter');
  };
  const press = (text) => page.getByRole('button', { name: text[look.language], exact: true }).last().click();
  /** Inspects what `selector` finds, once it is there. */
  const see = async (name, selector = DIALOG) => {
    await page.locator(selector).last().waitFor();
    faults.push(...(await inspect(page, `over-${look.language}-${look.width}-${name}`, selector)));
  };
  const dismiss = async (selector = DIALOG) => {
    const top = await page.locator(selector).last().elementHandle();
    await page.keyboard.press('Escape');
    await top.waitForElementState('hidden');
  };
  /** Opens something by a command's name or by a function, inspects it and closes it. */
  const visit = async (name, open, selector = DIALOG) => {
    await (typeof open === 'string' ? run(open) : open());
    await see(name, selector);
    await dismiss(selector);
  };
  return {
    page,
    faults,
    grid: new Grid(page),
    run,
    press,
    see,
    dismiss,
    visit,
    async openPage(id) {
      await page.locator(`nav [data-page="${id}"]`).click();
      await settle(page, 'main');
    },
    async chooseFile(command, name, content) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), run(command)]);
      await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
    },
    pathOf: (file) => join(workspace.project, file),
    workspace,
  };
}
