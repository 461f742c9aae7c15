import { buildSchema, execute, parse } from 'graphql';
import { Executor, RUNS_BEFORE_COMPILING } from '../../src/api/graphql/executor';
import { Random } from '../../src/kernel/dice';
import { canonicalJson } from '../../src/match/digest';

const schema = buildSchema(`
  scalar JSON
  enum Side { LEFT RIGHT }
  input Point { x: Float! y: Int }
  input Order { figure: String ready: Boolean side: Side to: Point path: [Point!] any: JSON }
  type Query { unused: Int }
  type Mutation { echo(id: ID!, order: Order, tags: [String!], count: Int!): String }
`);
let runs = 0;
schema.getMutationType().getFields().echo.resolve = async (_, args) => {
  runs++;
  if (args.id === '1') throw new Error(canonicalJson(args));
  return canonicalJson(args);
};

const document = parse(`mutation ($id: ID!, $order: Order, $tags: [String!], $count: Int! = 3) {
  echo(id: $id, order: $order, tags: $tags, count: $count)
}`);

const ODD = [
  undefined,
  null,
  '',
  'LEFT',
  'left',
  '7',
  7,
  0.5,
  2 ** 31,
  true,
  {},
  { x: 1 },
  [],
  [[]],
  [null],
  ['a'],
];
const POINT = { x: 1.5, y: 2 };
const ORDER = { figure: 'rif', ready: false, side: 'LEFT', to: POINT, any: { a: 1 } };
const SOUND = [
  { id: 'a', order: ORDER, count: 1 },
  { id: 1, order: { ...ORDER, path: POINT }, tags: 'one', count: 2 },
  { id: 'a', order: { path: [POINT, POINT] }, tags: ['one', 'two'] },
];

/** With some of its values swapped for odd ones, and now and then a field too many. */
function spoiled(value, random) {
  if (typeof value !== 'object') return value;
  const part = (each) => (random.below(10) === 0 ? ODD[random.below(ODD.length)] : spoiled(each, random));
  if (Array.isArray(value)) return value.map(part);
  const fields = Object.entries(value).map(([name, each]) => [name, part(each)]);
  if (random.below(20) === 0) fields.push([random.pick(['z', 'constructor', '__proto__']), 1]);
  return Object.fromEntries(fields);
}

const executor = new Executor();
beforeAll(async () => {
  for (let run = 0; run < RUNS_BEFORE_COMPILING; run++)
    await executor.execute({ schema, document, variableValues: SOUND[0] });
});

test('a compiled mutation takes and refuses the variables that graphql-js does, and runs at most once', async () => {
  expect(executor.compiledOperations).toBe(1);
  const random = new Random('variables');
  let taken = 0;
  for (let trial = 0; trial < 2000; trial++) {
    const sent = JSON.stringify(spoiled(random.pick(SOUND), random));
    const outcomeOf = async (run) => {
      runs = 0;
      const { data, ...rest } = await run({ schema, document, variableValues: JSON.parse(sent) });
      // Compiled code puts `data` before `errors`.
      return { sent, result: JSON.stringify({ ...rest, data }), runs };
    };
    const plain = await outcomeOf(execute);
    expect(await outcomeOf((args) => executor.execute(args))).toEqual(plain);
    taken += plain.runs;
  }
  expect(taken).toBeGreaterThan(500);
  expect(taken).toBeLessThan(1500);
});

test('a record that was left unread is not gone through byte by byte', async () => {
  const read = jest.fn();
  const unread = Object.defineProperty(new Uint8Array(1), 'probe', { enumerable: true, get: read });
  const variableValues = { id: 'a', count: 1, undeclared: { unread } };
  expect((await executor.execute({ schema, document, variableValues })).errors).toBeUndefined();
  expect(read).not.toHaveBeenCalled();
});
