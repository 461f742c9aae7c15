// Plays a scenario in Firefox, over WebDriver BiDi: a shot by a click on the board, and then passes. It prints how it ended.
import { launch } from 'puppeteer-core';

const [executablePath, url, scenario] = process.argv.slice(2);
const browser = await launch({
  browser: 'firefox',
  executablePath,
  timeout: 120_000,
  defaultViewport: { width: 1440, height: 900 },
  // So that Firefox itself can ask no other host for anything.
  extraPrefsFirefox: { 'network.dns.disabled': true },
});
try {
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  page.setDefaultTimeout(90_000);
  const click = async (selector) => (await page.waitForSelector(selector)).click();
  const press = (text) => click(`xpath///button[contains(., "${text}") and not(@aria-disabled="true")]`);
  await page.goto(url);
  await press('Your own scenario');
  await (
    await page.waitForSelector('textarea')
  ).evaluate((box, text) => {
    box.value = text;
    box.dispatchEvent(new Event('input'));
  }, scenario);
  await press('Choose the players');
  await press('Start');
  await click('main[aria-busy="false"] [data-board] [data-figure="guard-1"]');
  let order = '.popover [data-action="fire"]';
  do {
    const version = await page.$eval('main', (main) => main.dataset.version);
    await click(order);
    await page.waitForSelector(`main[aria-busy="false"]:not([data-version="${version}"]) :is(.yours, .over)`);
    order = '[data-action="pass"], [data-action="respond"]';
    await page.$$eval('.orders details', (folds) => folds.forEach((fold) => (fold.open = true)));
  } while (!(await page.$('.over')));
  const headline = await page.$eval('.standing > h2', (heading) => heading.textContent);
  const gameId = await page.evaluate(() => new URLSearchParams(location.hash.slice(1)).get('game'));
  console.log(JSON.stringify({ gameId, headline, faults }));
} finally {
  await browser.close();
}
