import { draw } from '../rulesets/castle-chelmsford/positions';
import { drawn } from '../rulesets/desert-rescue/position';
import { scenario } from '../rulesets/range-cards/skirmish';
import { hall, look, STAND_OFF } from './scenarios';
import { actionsOf, begin, server } from './site';

async function ruleText(ruleset, id) {
  return (await server.get(`/v1/rulesets/${ruleset}`)).body.rules.find((rule) => rule.id === id).text;
}

describe('a click that cannot be obeyed gives the reason and its rule', () => {
  test('for a shot, a wall and a square that is too far', async () => {
    const { game, tab } = await begin(
      draw(['p..g...', '#......'], { p: { hands: ['rifle:0'], actionPoints: 2 } }),
    );
    const shot = { type: 'aimedShot', figure: 'p', weapons: ['rifle'], target: 'g', actionPoints: 1 };
    const { refusal } = (await server.post(`${game.path}/actions/preview`, { action: shot })).body;
    for (const [place, detail, rule] of [
      [{ x: 3, y: 0 }, refusal.detail, refusal.rule],
      [{ x: 0, y: 1 }, 'p cannot move into the wall', 'cc.move.blocked'],
      [{ x: 6, y: 1 }, 'p cannot get to 6,1 with 2 AP.', 'cc.move'],
    ]) {
      await tab.clickAt(place);
      await tab.sees(detail, tab.menu);
      await tab.sees(await ruleText('castle-chelmsford', rule), tab.menu);
      if (rule === refusal.rule) await tab.audit();
      await tab.page.keyboard.press('Escape');
    }
    expect(refusal.detail).toContain('0 rounds loaded');
  });

  test('for a target out of sight, and a square behind a figure', async () => {
    const { tab } = await begin(hall());
    await tab.clickAt({ x: 6, y: 3 });
    await tab.sees('Rif cannot see Guard 2', tab.menu);
    await tab.page.keyboard.press('Escape');
    await tab.clickAt({ x: 1, y: 1 });
    await tab.sees('1,1 is not among its front three', tab.menu);
  });

  test('where a model first needs a mode, which is offered there', async () => {
    const { game, tab } = await begin(STAND_OFF);
    const enemy = game.game.state.figures.find(({ side }) => side !== game.game.awaiting[0].seat);
    await tab.clickAt(enemy.position);
    await tab.sees('must activate a figure', tab.menu);
    await tab.move(() => tab.option('Stormer Alpha: aimed fire', tab.menu).click());
    await tab.sees(/up to \d+% to be hit back/, tab.orders);
  });

  test('where the APC needs a Marine', async () => {
    const { tab } = await begin(drawn(['2A 2. 2. 2x'], { aboard: ['M'] }));
    await tab.clickAt({ x: 0, y: 0 });
    await tab.clickAt({ x: 3, y: 0 });
    await tab.sees('name a Marine inside it', tab.menu);
  });
});

describe('a button gives', () => {
  test("the risk to one's own figure", async () => {
    const { tab } = await begin(draw(['pg']));
    await tab.clickAt({ x: 1, y: 0 });
    await tab.sees(/\d+% to be hit/, tab.menu.locator('[data-action="fight"]'));
  });

  test('the cost of a climb, and the wound that a jump risks', async () => {
    const { tab } = await begin(drawn(['2M 0.']));
    await tab.pointAt({ x: 1, y: 0 });
    await tab.sees('1 step, for 1.5 Points');
    await tab.clickAt({ x: 1, y: 0 });
    await tab.sees('1.5 Points', tab.option('Move to 1,0', tab.menu));
    await tab.sees(/0.5 Points.*17% to be hit/, tab.option('Jump to 1,0', tab.menu));
  });

  test('the AP of a move to any point of a table', async () => {
    const { game, tab } = await begin(scenario());
    const { seat, state } = await look(server, game.id);
    const { id, position } = state.figures.find(({ side }) => side === seat);
    await tab.clickAt({ x: position.x + 1.3, y: position.y + 4.1 });
    const button = tab.menu.locator('[data-action="move"]');
    const cost = await button.locator('.cost').textContent();
    await tab.move(() => button.click());
    const { events } = (await server.get(`${game.path}/log`)).body.items.at(-1);
    expect(cost).toBe(`${events.find(({ type }) => type === 'figureMoved').cost} AP`);
    expect((await actionsOf(game))[0].figure).toBe(id);
  });
});

test('items differ and have names, a carried key is shown, and an escaped prisoner is not struck out', async () => {
  const items = ['gold', 'bandage', 'rounds', 'key', 'chest', 'revolver'];
  const floor = items.map((item, x) => [item, x, 2]);
  const { tab } = await begin(draw(['pE...g', 'q.....', '......'], { q: { storage: ['key'] } }, { floor }));
  const key = await tab.page.getByRole('list', { name: 'Key' }).getByRole('listitem').allTextContents();
  expect(key).toEqual(expect.arrayContaining(['Loot', 'Heal', 'Rounds', 'Key', 'Chest', 'Weapon']));
  const icons = [];
  for (const [item, x, y] of floor) {
    await tab.pointAt({ x, y });
    await tab.sees(new RegExp(`^${x},${y} ${item}`), tab.page.locator('.stage footer'));
    const drawing = tab.page.locator(`[data-board] g:has(> title:text-is("${item}"))`);
    icons.push(await drawing.locator('path').last().getAttribute('d'));
  }
  expect(new Set(icons).size).toBe(items.length);
  await tab.clickAt({ x: 1, y: 2 });
  await tab.sees('Here: bandage', tab.menu);
  await tab.audit();
  await tab.page.keyboard.press('Escape');
  await tab.sees('Carries: key', tab.region('Prisoners'));
  await tab.clickAt({ x: 1, y: 0 });
  await tab.move(() => tab.option('Move to 1,0 and escape', tab.menu).click());
  const row = tab.region('Prisoners').getByRole('button').first();
  await tab.sees('Escaped', row);
  expect(await row.locator('strong').evaluate((name) => getComputedStyle(name).textDecorationLine)).toBe(
    'none',
  );
});

test('a row shows all of its summary, and the damage that would remove a hurt figure', async () => {
  const position = hall();
  position.figures[1].damage = { head: 1 };
  const { game, tab } = await begin(position);
  const row = tab.region('Corpguard').getByRole('button').first();
  await tab.sees('head 1/2', row);
  const summary = row.getByText(game.game.state.figures[1].summary);
  expect(await summary.evaluate((text) => text.scrollHeight - text.clientHeight)).toBe(0);
});

test('a row names what its figure carries once', async () => {
  const { tab } = await begin('range-cards/farmhouse');
  const row = await tab
    .region('Red')
    .getByRole('button', { name: /^Red corporal/ })
    .textContent();
  expect(row).toMatch(/health, .* loaded\)Carries: backpack, CS grenade/);
});

test('the briefing is shown until the first move, and then on request', async () => {
  const { game, tab } = await begin(hall());
  await tab.sees(game.game.briefing, tab.orders);
  await tab.move(() => tab.option('Pass').click());
  expect(await tab.page.getByText(game.game.briefing).count()).toBe(0);
  await tab.press('Briefing');
  await tab.page.getByText('The rules of').click();
  await tab.sees(game.game.briefing, tab.page.getByRole('dialog'));
  await tab.audit();
});
