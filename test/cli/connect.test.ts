import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../../src/client';
import { connect } from '../../src/connect';
import { reportGames } from '../../src/connect/report-games';
import { BUILT_IN } from '../../src/rulesets/registry';
import { expectGone, program, scratchFolder, SPRINT } from '../arena/support';
import { runCli } from '../support/processes';
import { useServer } from '../support/server';

const server = useServer();
const { folder, write } = scratchFolder();
const FIRST = 'say({ action: legalActions.options[0].action })';

async function signUp(name) {
  const { key } = await new Client({ url: server.url }).createAccount({ name });
  return { name, key, client: new Client({ url: server.url, token: key }) };
}

function start({ key }, bot, more = {}) {
  const [stopper, lines] = [new AbortController(), []];
  const log = (line) => lines.push(line);
  const done = connect(BUILT_IN, {
    bot,
    url: server.url,
    key,
    timeoutMs: 60_000,
    signal: stopper.signal,
    log,
    ...more,
  });
  const heard = async (pattern, times = 1) => {
    while (lines.filter((line) => pattern.test(line)).length < times) await Promise.race([done, sleep(20)]);
  };
  return { lines, heard, stop: () => (stopper.abort(), done) };
}

async function seat({ name, client }, more = {}) {
  const seats = [
    { seat: 'agents', account: name },
    { seat: 'corpguard', bot: 'RANDOM' },
  ];
  return (await client.createGame({ scenario: SPRINT, seats, ...more })).game.id;
}

async function resultOf({ client }, id) {
  for await (const entry of client.followLog(id)) void entry;
  return (await client.game(id)).result;
}

test('it plays the most urgent game first', async () => {
  const ann = await signUp('ann');
  const order = join(folder, 'order');
  const ids = [];
  for (const perDecisionMs of [undefined, 900_000, 300_000])
    ids.push(await seat(ann, { clock: perDecisionMs && { perDecisionMs } }));
  const source = program(`fs.appendFileSync(${JSON.stringify(order)}, game.id + ' '); ${FIRST}`);
  const running = start(ann, `exec:node '${write('order.js', source)}'`);
  for (const id of ids) await resultOf(ann, id);
  await running.stop();
  expect([...new Set(readFileSync(order, 'utf8').trim().split(' '))]).toEqual(ids.toReversed());
});

test.each([
  ['prints rubbish', 'console.log("hm")', /forfeits \(BAD_OUTPUT\). It printed hm/],
  ['breaks a rule', 'say({ action: { type: "moveForward", figure: "rif" } })', /ILLEGAL_ACTION.*dh\.enter/],
])('a bot that %s resigns that game, and plays the next', async (name, body, reason) => {
  const bob = await signUp(name.replaceAll(' ', '-'));
  const source = program(`if (game.tags.length === 0) return ${FIRST}; ${body}`);
  const [bad, good] = [await seat(bob, { tags: ['bad'] }), await seat(bob)];
  const running = start(bob, `exec:node '${write(`${name}.js`, source)}'`);
  expect(await resultOf(bob, bad)).toMatchObject({ winner: 'corpguard', reason: 'RESIGNATION' });
  expect((await resultOf(bob, good)).reason).not.toBe('RESIGNATION');
  await running.stop();
  expect(running.lines).toContainEqual(expect.stringMatching(reason));
});

test('stopped in mid-thought it resigns nothing, and it goes on through a restart of the server', async () => {
  const cat = await signUp('cat');
  const id = await seat(cat);
  const pid = write('pid', '');
  const source = program(`fs.writeFileSync(${JSON.stringify(pid)}, String(process.pid)); for (;;);`);
  const first = start(cat, `exec:node '${write('slow.js', source)}'`);
  while (readFileSync(pid, 'utf8') === '') await sleep(20);
  await first.stop();
  await expectGone(readFileSync(pid, 'utf8'));

  const second = start(cat, 'HEURISTIC');
  expect(await resultOf(cat, id)).toMatchObject({ winner: 'agents', reason: 'OBJECTIVE' });
  await server.stop();
  await second.heard(/^No answer from/);
  await server.restart();
  await second.heard(new RegExp(`${await seat(cat)}: won \\(OBJECTIVE\\)`));
  await second.stop();
});

test('two that seek find each other, game after game, and leave no challenge open', async () => {
  const players = [await signUp('dan'), await signUp('eve')];
  const sought = { scenario: 'dark-horizon/fast-play' };
  const quitter = write('quitter.mjs', 'export default () => null;');
  const running = players.map((player) => start(player, quitter, { sought }));
  await running[0].heard(/: (won|lost)/, 2);
  await Promise.all(running.map(({ stop }) => stop()));
  const { client } = players[0];
  const { items } = await client.myGames({ status: 'FINISHED' });
  expect(items[0]).toMatchObject({ rated: true });
  expect(items[0].seats.map(({ account }) => account).sort()).toEqual(['dan', 'eve']);
  expect((await client.challenges()).items).toEqual([]);
});

test('a drawn game is reported as lost if the seat was out', async () => {
  const { name, client } = await signUp('gus');
  const { cursor } = await client.myCursor();
  for (const resigns of [true, false]) {
    const setup = { scenario: 'castle-chelmsford/breakout', options: { seatEach: true } };
    const { teams } = (await client.createGame(setup)).game;
    const [seat] = teams.find(({ seats }) => seats.length > 1).seats;
    const { game } = await client.createGame({ ...setup, seats: [{ seat, account: name }] });
    if (resigns) await client.resign(game.id, { seat });
    await client.adjudicate(game.id, { outcome: 'DRAW', note: 'Enough.' });
  }
  jest.spyOn(client, 'myCursor').mockResolvedValue({ cursor });
  const [stopper, endings] = [new AbortController(), []];
  const log = (line) => endings.push(...(line.match(/lost|drawn/) ?? [])) === 2 && stopper.abort();
  await reportGames(client, name, { log, signal: stopper.signal }).catch(() => undefined);
  expect(endings).toEqual(['lost', 'drawn']);
});

test('the command says what is wrong with its key', async () => {
  const run = (TURNKEEPER_KEY) => runCli(['connect', 'RANDOM', '--url', server.url], { TURNKEEPER_KEY });
  expect(await run('')).toMatchObject({ code: 1, stderr: expect.stringMatching(/needs an account's key/) });
  expect(await run('tk_wrong')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/The server refused/),
  });
});

test('a seat gives SEARCH a level, which its record keeps', async () => {
  const { client } = await signUp('fay');
  const create = (agents) =>
    client.createGame({
      scenario: SPRINT,
      seats: [
        { seat: 'agents', ...agents },
        { seat: 'corpguard', bot: 'RANDOM' },
      ],
    });
  const { game } = await create({ bot: 'SEARCH', level: 1 });
  expect(game.seats.map(({ level }) => level)).toEqual([1, undefined]);
  await resultOf({ client }, game.id);
  expect(await client.verifyGame(await client.exportGame(game.id))).toMatchObject({ valid: true });
  await expect(create({ bot: 'RANDOM', level: 1 })).rejects.toThrow(/level.*only for the bot SEARCH/);
  await expect(create({ bot: 'SEARCH', level: 6 })).rejects.toThrow(/level/);
});
