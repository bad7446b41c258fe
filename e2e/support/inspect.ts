import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { settle } from './window.ts';
import { ROOT } from './workspace.ts';

const FRAMES =
  '.title-bar, .page-head, .page-body, .preview-panel, .parts, .dialog-body, .dialog footer, .file-banners';
const FLOATING = '.dialog, .popover, .toast';

function findSpills([frames, floating]) {
  const isOutside = ({ left, top, right, bottom }) =>
    Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
  return [
    ...[...document.querySelectorAll(frames)]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => `${element.className} spills sideways`),
    ...[...document.querySelectorAll(floating)]
      .filter((element) => isOutside(element.getBoundingClientRect()))
      .map((element) => `${element.className} spills out of the window`),
  ];
}

/** What is wrong with the screen as it stands: anything that spills, and axe's serious findings `within` a selector. */
export async function inspect(page, name, within = 'html') {
  await settle(page, within);
  await page.screenshot({ path: join(ROOT, 'test-results', 'screens', `${name}.png`), animations: 'disabled' });
  // Sending axe to the page again would take longer than its check of a dialog.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .include(within)
    .options({ resultTypes: ['violations'] })
    .analyze();
  const spills = await page.evaluate(findSpills, [FRAMES, FLOATING]);
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return [...serious.map(({ id, nodes }) => `${id} at ${nodes[0].target} (${nodes.length})`), ...spills].map(
    (fault) => `${name}: ${fault}`,
  );
}
