import { readFileSync } from 'node:fs';

export const PHONE_SIZE = { width: 390, height: 844 };

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

async function faultsOf(page, colorScheme, options = {}) {
  await page.emulateMedia({ colorScheme });
  return page.evaluate(async (rules) => {
    // The board's drawing is hidden from assistive technology, and has thousands of elements.
    const { violations } = await globalThis.axe.run(
      { exclude: ['svg'] },
      { resultTypes: ['violations'], ...rules },
    );
    const tooWide = [document.documentElement, ...document.querySelectorAll('dialog[open]')].filter(
      (box) => box.scrollWidth > box.clientWidth,
    );
    return [
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => [id, html, failureSummary].join(' ')),
      ),
      ...tooWide.map(({ localName }) => `The ${localName} scrolls sideways`),
    ];
  }, options);
}

/** A page hears of its new size just before its next frame. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  await page.waitForFunction((width) => innerWidth === width, size.width);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Holds what is on the screen to axe-core's rules and to its width: as it is, in the dark, and at a phone's size. */
export async function audit(page) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(`${AXE};0`);
  const size = page.viewportSize();
  const faults = { dark: await faultsOf(page, 'dark', { runOnly: ['color-contrast'] }) };
  faults.light = await faultsOf(page, 'light');
  if (size.width > PHONE_SIZE.width) {
    await resize(page, PHONE_SIZE);
    // The colours are the same at any size, and are half of the work.
    faults.phone = await faultsOf(page, 'light', { rules: { 'color-contrast': { enabled: false } } });
    await resize(page, size);
  }
  expect(Object.entries(faults).filter(([, found]) => found.length > 0)).toEqual([]);
}
