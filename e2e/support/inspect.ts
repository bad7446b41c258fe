import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { settle } from './window.ts';
import { ROOT } from './workspace.ts';

/** What is wrong with the screen as it stands: axe's serious findings, and anything that spills sideways. */
export async function inspect(page, name) {
  await settle(page);
  await page.screenshot({ path: join(ROOT, 'test-results', 'screens', `${name}.png`), animations: 'disabled' });
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const spills = await page.evaluate(() =>
    [...document.querySelectorAll('.title-bar, .page-head, .page-body, .preview-panel, .parts')]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => `${element.className} spills sideways`),
  );
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return [...serious.map(({ id, nodes }) => `${id} at ${nodes[0].target} (${nodes.length})`), ...spills].map(
    (fault) => `${name}: ${fault}`,
  );
}
