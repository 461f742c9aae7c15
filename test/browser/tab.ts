import { audit } from './audit';

/** The page as a person uses it. Playwright's own page is `page`. */
export class Tab {
  constructor(public page) {}

  get gameId() {
    return new URLSearchParams(new URL(this.page.url()).hash.slice(1)).get('game');
  }

  get orders() {
    return this.page.getByRole('region', { name: 'Orders' });
  }

  get menu() {
    return this.page.locator('.popover');
  }

  get log() {
    return this.page.getByRole('log');
  }

  region(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  link(name, within = this.page) {
    return within.getByRole('link', { name, exact: true });
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  choose(name, label) {
    return this.page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Another tab of the same browser, with the same storage. */
  async another(path) {
    const page = await this.page.context().newPage();
    await page.goto(new URL(path, this.page.url()).href);
    return new Tab(page);
  }

  audit() {
    return audit(this.page);
  }

  /** Opens a dialog by its button, and audits it. */
  async inspect(button) {
    await this.press(button);
    await this.audit();
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  figure(id) {
    return this.page.locator(`[data-board] [data-figure="${id}"]`);
  }

  sees(text, within = this.page) {
    return within.getByText(text).first().waitFor();
  }

  /** Until it shows a version, or any, with nothing more to load. */
  settle(version?) {
    const at = version === undefined ? '' : `[data-version="${version}"]`;
    return this.page.locator(`main[aria-busy="false"]${at}`).waitFor();
  }

  async version() {
    return Number(await this.page.locator('main').getAttribute('data-version'));
  }

  /** Does something that makes a move, and waits for the page to show it. */
  async move(make) {
    const before = await this.version();
    await make();
    await this.page.locator(`main[aria-busy="false"]:not([data-version="${before}"])`).waitFor();
  }

  /** Where a position is on the screen, by the table in docs/picture.md. */
  pixelOf(position) {
    return this.page.locator('[data-board]').evaluate((board, { x, y }) => {
      const centre = {
        SQUARE: [x + 0.5, y + 0.5],
        HEX: [(1 + 1.5 * x) / Math.sqrt(3), y + 0.5 + (x % 2) / 2],
        TABLE: [x, y],
      }[board.dataset.board];
      const pixel = new DOMPoint(...centre).matrixTransform(board.getScreenCTM());
      return [pixel.x, pixel.y].map(Math.round);
    }, position);
  }

  async clickAt(position) {
    await this.page.mouse.click(...(await this.pixelOf(position)));
  }

  async pointAt(position) {
    await this.page.mouse.move(...(await this.pixelOf(position)));
  }

  option(text, within = this.orders) {
    return within
      .locator('[data-action]')
      .filter({ has: this.page.getByText(text, { exact: true }) })
      .first();
  }

  /** Unfolds its group if need be. */
  async reveal(locator) {
    await locator.waitFor({ state: 'attached' });
    if (!(await locator.isVisible())) await locator.locator('xpath=ancestor::details/summary').click();
    return locator;
  }

  /** Plays a listed option by clicking: on the board where it has a place there, and otherwise in the orders. */
  async play({ action, hint }, { figures }) {
    const actor = figures.find(({ id }) => id === action.figure);
    const chip = actor && this.button(actor.name, this.orders);
    if (chip && (await chip.getAttribute('aria-pressed')) === 'false') await chip.click();
    const place = figures.find(({ id }) => id === action.target)?.position ?? hint.position;
    const holder =
      place &&
      figures.find(
        ({ position, size }) =>
          position && Math.hypot(position.x - place.x, position.y - place.y) < size * 0.8,
      );
    const onBoard = place && (!holder || (holder.id === action.target && holder.side !== actor.side));
    if (onBoard) await this.clickAt(place);
    const button = await this.reveal(this.option(hint.text, onBoard ? this.menu : this.orders));
    await this.move(() => button.click());
  }
}
