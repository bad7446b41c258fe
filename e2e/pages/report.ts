import type { Page } from '@playwright/test';
import { catchSavedFile, pickFromMenu } from './shell.ts';

/** Writes the report with the dialog's own choices, and gives its HTML. */
export async function saveReport(page: Page): Promise<string> {
  await pickFromMenu(page, 'File', 'Report…');
  const save = page.getByRole('dialog').getByRole('button', { name: 'Save the report' });
  return (await catchSavedFile(page, () => save.click())).toString();
}
