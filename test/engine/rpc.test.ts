import { execFileSync } from 'node:child_process';
import { Readable } from 'node:stream';
import { GameState, SCENARIO_IDS, seededDice } from '../../src/engine';
import { serveEngine } from '../../src/engine/rpc';
import { BUILT_IN } from '../../src/rulesets/registry';
import { fire, pass, scenario } from '../rulesets/dark-horizon/position';
import { codeBlocks } from '../support/doc-examples';
import { CLI } from '../support/processes';

const DUEL = scenario(['R> . G<']);
const request = (method, params?, id = 1) => JSON.stringify({ jsonrpc: '2.0', id, method, params });

async function answersTo(chunks) {
  const answers = [];
  const input = Readable.from(chunks.map((chunk) => Buffer.from(chunk)));
  for await (const line of serveEngine(input, BUILT_IN, 10)) answers.push(JSON.parse(line));
  return answers;
}

/** Gives `call(method, params)`, which throws the error object of an answer. */
function connect(mostStates = 100) {
  const input = new Readable({ read() {} });
  const output = serveEngine(input, BUILT_IN, mostStates);
  return async (method, params?) => {
    input.push(`${request(method, params)}\n`);
    const { result, error } = JSON.parse((await output.next()).value);
    if (error) throw error;
    return result;
  };
}

describe('the protocol', () => {
  test.each([
    ['{"jsonrpc": "2.0", ', -32700],
    [Buffer.from([34, 0xff, 34]), -32700],
    ['[]', -32600],
    ['7', -32600],
    ['{"id": 1, "method": "scenarios"}', -32600],
    ['{"jsonrpc": "2.0", "method": 1}', -32600],
    ['{"jsonrpc": "2.0", "id": {}, "method": "scenarios"}', -32600],
    [request('scenarios', 'text'), -32600],
    [request('constructor'), -32601],
    [request('create', {}), -32602],
    [request('create', { scenario: DUEL, sead: 1 }), -32602],
    [request('seats', [1, 2]), -32602],
    [request('from', { game: { state: { ruleset: 'dark-horizon' } } }), -32602],
    [request('create', { scenario: 'no/such' }), -32000],
    [request('seats', { state: 99 }), -32000],
  ])('answers %s with %d, and goes on', async (line, code) => {
    const [refusal, next] = await answersTo([line, '\n', request('scenarios')]);
    expect(refusal.error).toMatchObject({ code, message: expect.any(String) });
    expect(next).toEqual({ jsonrpc: '2.0', id: 1, result: SCENARIO_IDS });
  });

  test('refuses a line that is too long, and goes on', async () => {
    const answers = await answersTo([Buffer.alloc(65 * 2 ** 20, 32), `\n${request('scenarios')}`]);
    expect(answers.map(({ error }) => error?.code)).toEqual([-32600, undefined]);
  });

  test('takes batches, notifications, positions, CRLF, a BOM and lines split anywhere', async () => {
    const notification = JSON.stringify({
      jsonrpc: '2.0',
      method: 'create',
      params: [{ ...DUEL, name: 'É' }],
    });
    const text = `\ufeff${notification}\r\n\r\n[${notification}]\n[${request('ruleset', [2], 'é')}, 1]\n`;
    expect(await answersTo([...Buffer.from(text)].map((byte) => [byte]))).toMatchObject([
      [
        { id: 'é', result: 'dark-horizon' },
        { id: null, error: { code: -32600 } },
      ],
    ]);
  });
});

test("docs/engine.md's session runs as it is shown", () => {
  const lines = codeBlocks('engine.md', 'console')[0].trim().split('\n').slice(1);
  const [input, output] = [0, 1].map((side) => lines.filter((_, n) => n % 2 === side).join('\n'));
  expect(execFileSync(process.execPath, [CLI, 'engine'], { input, encoding: 'utf8' })).toBe(`${output}\n`);
});

describe('states', () => {
  test('every member of GameState is a method', async () => {
    const call = connect();
    const members = Object.getOwnPropertyNames(GameState.prototype).filter((name) => name !== 'constructor');
    for (const name of [...members, 'create', 'from'])
      await expect(call(name)).rejects.toMatchObject({ code: -32602 });
  });

  test('play as the library does with the same seed', async () => {
    const [call, dice] = [connect(), seededDice(5)];
    const twin = GameState.create(DUEL, dice);
    const state = await call('create', { scenario: DUEL, seed: 5 });
    while (!twin.result) {
      const action = await call('chooseAction', { state, bot: 'HEURISTIC' });
      expect(await call('odds', { state, action })).toEqual(twin.odds(action));
      expect(await call('apply', { state, action })).toEqual(twin.apply(action, dice));
    }
    const copy = await call('from', { game: { state: await call('view', { state }), result: twin.result } });
    expect(await call('result', { state: copy })).toEqual(twin.result);
  });

  test('a refusal carries its code and rule', async () => {
    const call = connect();
    const state = await call('create', { scenario: DUEL });
    await expect(call('apply', { state, action: pass('guard') })).rejects.toMatchObject({
      code: -32000,
      data: { code: 'ILLEGAL_ACTION', rule: 'dh.alternate' },
    });
    await expect(call('apply', { state, action: fire('rif', 'guard'), rolls: [] })).rejects.toMatchObject({
      data: { code: 'DICE_NEEDED' },
    });
  });

  test('are bounded, and a freed handle is never given again', async () => {
    const call = connect(2);
    const state = await call('create', { scenario: DUEL });
    const copy = await call('clone', { state });
    await expect(call('clone', { state })).rejects.toMatchObject({ data: { code: 'TOO_LARGE' } });
    expect(await call('free', { states: [copy, copy] })).toBe(1);
    expect(await call('clone', { state })).not.toBe(copy);
    await expect(call('seats', { state: copy })).rejects.toMatchObject({ data: { code: 'NOT_FOUND' } });
  });

  test('one call steps many, and a refused move steps none', async () => {
    const call = connect();
    const states = [await call('create', { scenario: DUEL }), await call('create', { scenario: DUEL })];
    const before = await call('view', { state: states[0] });
    await expect(call('step', { states, actions: [pass('rif'), pass('guard')] })).rejects.toMatchObject({
      data: { code: 'ILLEGAL_ACTION', step: 1 },
    });
    expect(await call('view', { state: states[0] })).toEqual(before);
    const { encoding } = await call('createEncoding', { scenario: scenario(['R> . . G<']) });
    await expect(
      call('step', { states, actions: [pass('rif'), pass('rif')], encoding }),
    ).rejects.toMatchObject({
      message: expect.stringMatching(/is for a board of/),
    });
    expect(await call('view', { state: states[0] })).toEqual(before);
    expect(await call('step', { states, actions: [pass('rif'), null] })).toMatchObject([
      { seat: 'corpguard', legalActions: expect.arrayContaining([pass('guard')]), result: null },
      { seat: 'agents' },
    ]);
    const bots = { agents: 'RANDOM', corpguard: 'HEURISTIC' };
    const ended = { seat: null, legalActions: [], result: { outcome: 'WIN' } };
    expect(await call('step', { states, actions: [null, null], bots })).toMatchObject([ended, ended]);
  });
});
