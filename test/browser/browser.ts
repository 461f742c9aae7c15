import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { PHONE_SIZE } from './audit';
import { Tab } from './tab';

export const PHONE = { viewport: PHONE_SIZE, hasTouch: true, isMobile: true };

/** The shell comes first: the whole browser also draws a window for each person, which is dearer than the page. */
const CHROMIUMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** `variable` may give its executable. */
export function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[variable] || onPath.find(existsSync);
}

/**
 * Real Chromium, for all the tests. Any of them fails if a script throws, if the content security policy refuses
 * anything, or if a page asks another host for anything.
 */
export function useBrowser(server) {
  let browser;
  let faults = [];
  beforeAll(async () => {
    // No name resolves, so a page that did ask another host would be caught without reaching it.
    const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
    const executablePath = findProgram('CHROMIUM', ...CHROMIUMS);
    if (!executablePath)
      throw new Error('These tests need Chromium: put it on PATH, or set CHROMIUM to its executable.');
    browser = await chromium.launch({ executablePath, args });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** Each is another person's tab, with storage of its own. */
  async function open(path, options = {}, origin = server.url) {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(Number(process.env.BROWSER_TIMEOUT_MS ?? 60_000));
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
    context.on('request', (request) => {
      const url = new URL(request.url());
      if (!['data:', 'blob:'].includes(url.protocol) && url.origin !== origin)
        faults.push(`A request to ${url}`);
      if (url.href.replace(url.hash, '').includes('tk_')) faults.push(`A credential in ${url}`);
    });
    const page = await context.newPage();
    await page.goto(new URL(path, origin).href);
    return new Tab(page);
  }

  /** A game that `server.create` made, from a seat or as a spectator. */
  async function sit({ id, tokens }, seat?, options?, origin?) {
    const tab = await open(`/#game=${id}${seat ? `&token=${tokens[seat]}` : ''}`, options, origin);
    await tab.settle();
    return tab;
  }

  return { open, sit };
}
