import { readFileSync } from 'node:fs';
import { hall, look } from './scenarios';
import { browser, server } from './site';

test('every built-in scenario is offered, under a picture of its game', async () => {
  const rulesets = (await server.get('/v1/rulesets')).body.items;
  const tab = await browser.open('/');
  await tab.page
    .locator('.thumbnail > svg')
    .nth(rulesets.length - 1)
    .waitFor();
  expect(await tab.page.locator('.card button span').allTextContents()).toEqual(
    rulesets.flatMap(({ scenarios }) => scenarios.map(({ name }) => name)),
  );
  await tab.audit();
});

test('public games are listed, the newest first, and open to watch', async () => {
  await server.create({ scenario: hall({ name: 'Older' }) });
  const { id } = await server.create({ scenario: hall({ name: 'Newer' }) });
  await server.create({ scenario: hall({ name: 'Hidden' }), private: true });
  const tab = await browser.open('/');
  const names = tab.page.getByRole('region', { name: 'Public games' }).locator('strong');
  await names.first().waitFor();
  expect((await names.allTextContents()).slice(0, 2)).toEqual(['Newer', 'Older']);
  await names.first().click();
  await tab.settle(0);
  expect(tab.gameId).toBe(id);
});

test('a new game appears in the list by itself', async () => {
  const tab = await browser.open('/');
  await tab.page.clock.install();
  await tab.page.reload();
  await tab.region('Public games').locator('li, .empty').first().waitFor();
  await server.create({ scenario: hall({ name: 'Latecomer' }) });
  await tab.page.clock.fastForward(5000);
  await tab.sees('Latecomer');
});

describe('a scenario file', () => {
  const CORRIDOR = readFileSync('examples/scenarios/corridor.yaml', 'utf8');
  async function load(buffer, tab?) {
    tab ??= await browser.open('/').then(async (opened) => (await opened.press('Your own scenario'), opened));
    await tab.page
      .getByLabel('A file of')
      .setInputFiles({ name: 'mine.yaml', mimeType: 'text/plain', buffer });
    return tab;
  }

  test('has its problems shown by line, and is played once they are mended', async () => {
    const tab = await load(
      Buffer.from(CORRIDOR.replace('side: agents', 'side: agent').replace('turns:', 'turn:')),
    );
    const problems = tab.page.getByRole('list', { name: 'Problems' }).getByRole('button');
    await problems.first().click();
    expect(await problems.allTextContents()).toEqual([
      expect.stringMatching(/^Line 12figures\[0\].side .*did you mean "agents"/),
      expect.stringMatching(/^Line 26options.turn .*did you mean "turns"/),
    ]);
    const selected = await tab.page
      .locator('textarea')
      .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
    expect(selected.trim()).toBe('side: agent');
    await tab.audit();

    await load(
      Buffer.from(`\uFEFF${CORRIDOR.replace('Corridor', 'Café').replaceAll('\n', '\r\n')}`, 'utf16le'),
      tab,
    );
    await tab.sees('Café is ready to play.');
    await tab.press('Choose the players', 'Start');
    await tab.settle();
    expect((await look(server, tab.gameId)).scenarioName).toBe('Café');
  });

  test('in another encoding is refused, with the line, and so is an empty one', async () => {
    const tab = await load(Buffer.from(CORRIDOR.replace('Corridor', 'Café'), 'latin1'));
    await tab.sees('mine.yaml is not UTF-8 at line 3.');
    await load(Buffer.from('\r\n'), tab);
    await tab.sees('mine.yaml is empty.');
  });
});

test('markup in names and tags stays text, on the page and in the picture', async () => {
  const markup = (what) => `</title></text><img src=x onerror="document.title='${what}'"><script>1</script>`;
  const [name, rif, player, tag] = ['name', 'rif', 'player', 'tag'].map(markup);
  const game = await server.create({
    scenario: hall({ name, rif }),
    seats: [{ seat: 'agents', player }],
    tags: [tag],
  });
  const planted = (tab) => tab.page.locator('[onerror], :not(head) > script').count();

  const lobby = await browser.open('/');
  for (const text of [name, player, tag]) await lobby.sees(text);
  expect(await planted(lobby)).toBe(0);

  const tab = await browser.sit(game, 'agents');
  await tab.move(() => tab.option('Move forward').click());
  for (const text of [name, player, tag]) await tab.sees(text);
  await tab.sees(rif, tab.log);
  expect(await tab.figure('rif').locator('title').textContent()).toContain(rif);
  expect(await planted(tab)).toBe(0);

  const picture = await browser.open(`${game.path}/board.svg`);
  expect(await picture.figure('rif').locator('title').textContent()).toContain(rif);
  expect(await picture.page.locator('img, script, parsererror').count()).toBe(0);
});

test('the page may run no script but its own', async () => {
  await server
    .get('/')
    .expect('content-security-policy', /^default-src 'self';/)
    .expect(200);
});

test("GraphiQL's first query creates a game, and moves in it as its comments say", async () => {
  const { page } = await browser.open('/graphiql');
  await page.locator('.graphiql-query-editor').getByText('CreateGame').first().waitFor();
  const run = async (name) => {
    const answer = page.waitForResponse(
      (response) => response.request().postDataJSON()?.operationName === name,
    );
    await page.getByRole('button', { name: /Execute query/ }).click();
    await page.getByRole('menuitem', { name }).click();
    return (await (await answer).json()).data;
  };
  const { seats, game } = (await run('CreateGame')).createGame;
  const variables = { game: game.id, action: game.legalActions.options[0].action };
  const texts = [variables, { Authorization: `Bearer ${seats[0].token}` }].map((each) =>
    JSON.stringify(each),
  );
  await page
    .locator('.graphiql-editor-tool .CodeMirror')
    .evaluateAll(
      (editors, given) => editors.forEach(({ CodeMirror }, at) => CodeMirror.setValue(given[at])),
      texts,
    );
  expect((await run('Move')).submitAction.legalActions.options).not.toEqual([]);
});

test('the OpenAPI viewer sends a request', async () => {
  const { id } = await server.create();
  const { page } = await browser.open('/docs');
  const operation = page
    .locator('.opblock-get')
    .filter({ has: page.locator('[data-path="/v1/games/{id}"]') });
  await operation.locator('.opblock-summary-control').click();
  await operation.getByRole('button', { name: 'Try it out' }).click();
  await operation.getByPlaceholder('id', { exact: true }).fill(id);
  await operation.getByRole('button', { name: 'Execute' }).click();
  await operation.locator('.live-responses-table').getByText('"Fast Play"').waitFor();

  const creation = page.locator('[id$="-createGame"]');
  await creation.locator('.opblock-summary-control').click();
  await creation.getByRole('button', { name: 'Try it out' }).click();
  await creation.getByRole('button', { name: 'Execute' }).click();
  await creation.locator('.live-responses-table').getByText('"ownerToken"').waitFor();
});

test('the OpenAPI viewer shows and makes a move without its slow resolver', async () => {
  const { id, tokens } = await server.create({ options: { turnkeeper: 'agents' } });
  const { page } = await browser.open('/healthz');
  await page.route('**/swagger-initializer.js', async (route) => {
    const script = await (await route.fetch()).text();
    const trap =
      '$&; ui.getSystem().fn.resolveSubtree = () => { throw new Error("The slow resolver ran."); }';
    const body = script.replace('const ui = SwaggerUIBundle(resConfig)', trap);
    expect(body).not.toBe(script);
    await route.fulfill({ body, contentType: 'text/javascript' });
  });
  await page.goto(`${server.url}/docs`);
  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  await page.locator('.auth-container input').fill(tokens.agents);
  await page.locator('.auth-container .authorize').click();
  await page.locator('.auth-container .btn-done').click();

  const move = page.locator('[id$="-submitAction"]');
  await move.locator('.opblock-summary-control').click();
  const example = move.locator('[data-code="200"] .example');
  expect(JSON.parse(await example.textContent()).events).toContainEqual(
    expect.objectContaining({ type: 'diceRolled' }),
  );
  expect(await example.locator('span').count()).toBe(0);
  await move.getByRole('button', { name: 'Try it out' }).click();
  await move.getByPlaceholder('gameId').fill(id);
  await move.getByRole('button', { name: 'Execute' }).click();
  expect(await move.locator('.live-responses-table .response .response-col_status').textContent()).toBe(
    '200',
  );
});
