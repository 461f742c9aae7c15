import { useServer } from '../support/server';
import { useBrowser } from './browser';
import { hall, look } from './scenarios';

describe('on an open server', () => {
  const server = useServer();
  const browser = useBrowser(server);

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
  });

  test('each seat gets a link, with its token in the fragment', async () => {
    const host = await browser.open('/');
    await host.button('Fast Play').click();
    await host.page.getByRole('combobox', { name: 'Corpguard' }).selectOption('A person');
    await host.page.getByLabel('Private').check();
    await host.button('Start').click();
    const link = await host.page.getByRole('textbox', { name: 'Corpguard', exact: true }).inputValue();
    expect(link).toMatch(/\/#game=[\w-]+&token=tk_seat_/);
    const guest = await browser.open(link);
    await guest.sees('You', guest.page.getByRole('region', { name: 'Corpguard' }));

    await host.page.getByRole('link', { name: 'Play: Agents' }).click();
    await host.button('Links').click();
    expect(await host.page.getByRole('textbox', { name: 'Corpguard' }).inputValue()).toBe(link);

    const stranger = await browser.open(link.replace(/&token.*/, ''));
    await stranger.sees('This game cannot be opened');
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

  test('markup in names and tags stays text, on the page and in the picture', async () => {
    const markup = (what) =>
      `</title></text><img src=x onerror="document.title='${what}'"><script>1</script>`;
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
});

describe('on a server that needs keys', () => {
  const server = useServer({ TURNKEEPER_AUTH: 'keys' });
  const browser = useBrowser(server);

  test('a key is asked for, and then makes games and forks', async () => {
    const tab = await browser.open('/');
    await tab.button('Fast Play').click();
    await tab.button('Start').click();
    await tab.sees('This server needs an API key');
    await tab.page.getByLabel('API key').fill('tk_key_wrong');
    await tab.button('Start').click();
    await tab.sees('The credential is unknown');
    await tab.page.getByLabel('API key').fill(await server.newKey('club'));
    await tab.button('Start').click();
    await tab.sees('Your move');
    const first = tab.gameId;
    await tab.button('Fork from here').click();
    await tab.button('Start').click();
    await tab.page.waitForURL((url) => !url.hash.includes(first));
    expect(await look(server, tab.gameId)).toMatchObject({ owner: 'club', origin: 'FORK' });
  });
});
