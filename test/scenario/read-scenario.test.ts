import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { z } from 'zod';
import { facingSchema } from '../../src/kernel/schema';
import { BUILT_IN } from '../../src/rulesets/registry';
import { respell } from '../../src/scenario/spelling';
import { readScenario } from '../../src/rulesets/read-scenario';
import { problemsOf, scenarioOf } from '../support/scripted-game';

const EXAMPLES = join(__dirname, '../../examples/scenarios');
const clean = readFileSync(join(EXAMPLES, 'corridor.yaml'), 'utf8');
const json = JSON.stringify(parse(clean), null, 2);

function edited(...changes) {
  return changes.reduce((text, [from, to]) => {
    expect(text).toMatch(from);
    return text.replace(from, to);
  }, clean);
}

test.each(readdirSync(EXAMPLES))('the example %s is valid', (file) => {
  expect(problemsOf(readFileSync(join(EXAMPLES, file), 'utf8'))).toEqual([]);
});

test.each([...BUILT_IN.scenarios.keys()])('%s reads the same by id, as YAML and as JSON', (id) => {
  const scenario = scenarioOf(id);
  expect(scenarioOf(stringify(BUILT_IN.scenarios.get(id)))).toEqual(scenario);
  expect(scenarioOf(JSON.stringify(scenario))).toEqual(scenario);
});

describe('a scenario as people save it gives the same game', () => {
  const unquotedRows = [/ {2}- '(.*)'/g, '  $1'];
  test.each([
    ['a byte-order mark', () => `\uFEFF${clean}`],
    ['CRLF', () => edited([/\n/g, '\r\n'])],
    ['CR alone', () => edited([/\n/g, '\r'])],
    ['trailing spaces', () => edited([/\n/g, '  \n'])],
    ['spaces inside quotes', () => edited(['smg', '" smg "'], ["CA'", "CA '"])],
    ['document markers', () => `---\n${clean}...\n`],
    ['a Markdown fence', () => `\n\`\`\`yaml\n${clean}\`\`\`\n`],
    ['keywords in other case', () => edited(['dark-horizon', 'Dark Horizon'], ['corpguard', 'CorpGuard'])],
    ['mods as words', () => edited(['TARGETING_EYE, TMA', 'Targeting eye, tma'])],
    ['ids in capitals', () => edited(['smg', 'SMG'], ['id: rif', 'id: Rif'])],
    ['a map as one block', () => edited(['map:', 'map: |'], unquotedRows)],
    [
      'a block with CRLF and trailing spaces',
      () => edited(['map:', 'map: |'], unquotedRows, [/\n/g, ' \r\n']),
    ],
    ['a number in quotes', () => edited(['turns: 2', 'turns: "2"'])],
    ['a key with nothing after it', () => `${clean}weapons:\n`],
    ['a default spelt as a word', () => `${clean}  eyeOnSnapFire: Yes\n`],
    [
      'a merged mapping',
      () => edited(['weapon: smg', '<<: [{ weapon: smg, actionPoints: 1 }, { weapon: x }]']),
    ],
    ['JSON', () => json],
    ['JSON from Windows', () => `\uFEFF${json.replaceAll('\n', '\r\n')}`],
    ['JSON with a trailing comma', () => json.replace(/\n}$/, ',\n}')],
    [
      'JSON with comments',
      () => `// Mine\n${json.replace('{', '{ // a: b').replace('"map":', '"map" /* rows */:')}`,
    ],
    [
      'JSON with comments and a trailing comma',
      () => `// Mine\n${json.replace('"ruleset":', '$& /* the game */').replace(/\n}$/, ', // last\n}')}`,
    ],
    ['an object', () => parse(clean)],
  ])('%s', (_, source) => {
    expect(scenarioOf(source())).toEqual(scenarioOf(clean));
  });

  test.each([
    ['N', 0],
    ['east', 90],
    ['South', 180],
    ['270', 270],
  ])('the facing %s', (word, degrees) => {
    for (const header of ['', '%YAML 1.1\n---\n']) {
      expect(scenarioOf(header + edited(['west', word])).figures[1].facing).toBe(degrees);
    }
  });

  test('north-east is a hexside on hexes, and 45° on a table', () => {
    expect([60, 1].map((step) => respell(facingSchema(step), 'north-east'))).toEqual([60, 45]);
  });

  test('an id or a name keeps its leading zeros, and a number does not', () => {
    const source = edited(['id: rif', 'id: 007'], ['Guard 1', '01'], ['x: 6', 'x: 06']);
    expect(scenarioOf(source).figures).toMatchObject([{ id: '007' }, { name: '01', position: { x: 6 } }]);
  });

  test.each(['1.10', '1e3', '0x1F', '+7', '.50', '12345678901234567890', 'True'])(
    'the name %s is kept as written',
    (name) => {
      const source = edited(['name: Corridor', `name: ${name}`], ['Guard 1', name], ['x: 6', 'x: 6.0']);
      expect(scenarioOf(source)).toMatchObject({ name, figures: [{}, { name, position: { x: 6 } }] });
    },
  );

  test('a name keeps its letter case, and may be a number', () => {
    expect([' Lin SO ', 1984].map((name) => respell(z.string(), name))).toEqual(['Lin SO', '1984']);
  });
});

describe('a mistake is named with its place and its cause', () => {
  test('a key that JSON gives twice', () => {
    expect(problemsOf(json.replace('"name"', '"name": "x",\n"name"'))).toEqual([
      ': gives the key "name" twice, at line 4, column 1',
    ]);
  });

  test('a missing comma in JSON with comments, and not the comments', () => {
    expect(problemsOf('// Mine\n{"ruleset": "dark-horizon" "name": "A"}')[0]).toMatch(/at line 2/);
  });

  test('none for // within a YAML value', () => {
    expect(scenarioOf(edited(['name: Corridor', 'name: http://a/*b'])).name).toBe('http://a/*b');
  });

  test('a // comment that YAML would take for part of a key', () => {
    expect(problemsOf('{\n// Mine\nruleset: dark-horizon }')[0]).toMatch(
      /comment must begin with # at line 2/,
    );
  });

  test.each([
    [
      'actionPoints: 8',
      'actionPionts: 8',
      'figures[1].actionPionts: is not a known field; did you mean "actionPoints"?',
    ],
    ['leftArm', 'left_arm', 'figures[1].damage.left_arm: is not a known field; did you mean "leftArm"?'],
    ['figures:', 'Figures:', 'Figures: is not a known field; did you mean "figures"?'],
    ['ruleset:', 'rulset:', 'rulset: is not a known field; did you mean "ruleset"?'],
    ['turns:', 'weather:', /^options.weather: is not a known field$/],
    ['dark-horizon', 'chess', /^ruleset: must be one of .*dark-horizon/],
    [
      'side: agents',
      'side: agent',
      'figures[0].side: must be one of agents, corpguard; did you mean "agents"?',
    ],
    ['west', 'NE', 'figures[1].facing: must be a multiple of 90 degrees'],
    ['actionPoints: 8', 'actionPoints:', 'figures[1].actionPoints: is required'],
    ['Guard 1', '"Guard\\e[1m"', 'figures[1].name: must not hold control characters'],
    ["'#...#...#'", '#...#...#', 'map[1]: must be text; in YAML, put the row in quotes'],
    ['    side: agents', '\tside: agents', /A tab is used to indent.* line 12,/],
    ['name: Corridor', 'name:\u00a0Corridor', /A no-break space .* line 3, column 5/],
    ['options:', '// Short\noptions:', /A comment must begin with # at line 25,/],
    ['turns: 2', 'turns: 2\n  turns: 3', 'The key "turns" is given a second time at line 27, column 3'],
    ['options:', '---\noptions:', 'A second document begins at line 25'],
    ['smg', '*gun', '*gun has no anchor before it at line 21'],
    ['weapon: smg', '<<: smg', '<< must name a mapping'],
    ['smg', '!!js/function smg', /Unresolved tag.* line 21/],
  ])('%j written as %j', (from, to, message) => {
    const matcher =
      typeof message === 'string' ? expect.stringContaining(message) : expect.stringMatching(message);
    expect(problemsOf(edited([from, to]))).toContainEqual(matcher);
  });

  test.each([
    [' \n', 'is empty'],
    ['dark-horizon/fastplay', 'did you mean "dark-horizon/fast-play"?'],
    ['- a list', 'must be a document'],
    [null, 'must be a document'],
    [Buffer.from('ruleset: a', 'utf16le').toString(), 'save it as UTF-8'],
  ])('the whole text %j', (source, message) => {
    expect(problemsOf(source)).toEqual([expect.stringContaining(message)]);
  });

  test('every problem comes at once, each at its place in the document as written', () => {
    const source = edited(
      ['side: agents', 'side: 7'],
      ['x: 6, y: 2', 'x: 4, y: 1'],
      ['smg', 'smh'],
      ['turns', 'turn'],
    );
    expect(problemsOf(source)).toEqual([
      'figures[0].side: must be one of agents, corpguard',
      'options.turn: is not a known field; did you mean "turns"?',
      'figures[1].weapon: "smh" is not a weapon; did you mean "smg"?',
      'figures[1].position: 4,1 is a wall',
    ]);
  });
});

test("options are laid over the scenario's own, and checked like them", () => {
  expect(scenarioOf(clean, { turns: 5 }).options).toMatchObject({ turns: 5, turnkeeper: 'agents' });
  expect(readScenario(BUILT_IN, clean, { turns: 0 }).problems).toMatchObject([
    { path: ['options', 'turns'] },
  ]);
});

test('the largest scenario can be YAML, with one profile for all its figures', () => {
  const figure = (_, index) =>
    `  - <<: *guard\n    id: guard-${index + 2}\n    position: { x: ${index % 256}, y: ${3 + (index >> 8)} }\n`;
  const source = edited(
    [
      /( {2}- '.*'\n)+/,
      ['.', 'B', ...'C'.repeat(254)].map((edge) => `  - ${edge.padEnd(256, '.')}\n`).join(''),
    ],
    ['- id: guard-1', '- &guard\n    id: guard-1'],
    ['options:', `${Array.from({ length: 498 }, figure).join('')}options:`],
  );
  const { figures } = scenarioOf(source);
  expect(figures).toHaveLength(500);
  expect(figures[499]).toMatchObject({ id: 'guard-499', weapon: 'smg', facing: 270 });
});

// None is timed: each is held to the message of the bound that stops it early.
describe('a document built to do harm is refused', () => {
  const MIB = 2 ** 20;
  const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
  const doubling = (body) =>
    `${clean}a0: &a0 { x: 1 }\n${lines(60, (i) => `a${i + 1}: &a${i + 1} ${body(`*a${i}`)}`)}`;
  const withField = (field) => json.replace('{', `{${field},`);

  test.each([
    [
      'an alias bomb',
      () => doubling((alias) => `[${alias}, ${alias}]`),
      'Aliases make the document too large',
    ],
    [
      'a merge bomb',
      () => doubling((alias) => `{ <<: [${alias}, ${alias}] }`),
      'Aliases make the document too large',
    ],
    ['a long text, many times', () => `a: &a ${'x'.repeat(MIB / 2)}\nb: [${'*a,'.repeat(999)}]`, 'too large'],
    ['a cycle', () => `${clean}weapons: &a [*a]`, '*a is inside its own anchor'],
    ['depth made of aliases', () => doubling((alias) => `[${alias}]`), 'nested too deeply'],
    ['brackets', () => `a: ${'['.repeat(MIB)}`, 'nested too deeply'],
    ['dashes', () => '- '.repeat(MIB / 2), 'nested too deeply'],
    ['indentation', () => lines(1400, (i) => `${' '.repeat(i)}a:`), /nested too deeply|call stack/],
    ['nested JSON', () => withField(`"a":${'['.repeat(MIB / 2)}${']'.repeat(MIB / 2)}`), 'nested too deeply'],
    ['a mapping as a key', () => `${clean}{ a: 1 }: 2`, 'A key must be plain text'],
    ['many keys', () => lines(MIB / 10, (i) => `k${i}: 1`), 'more than 100000 YAML tokens'],
    ['many faults', () => ']'.repeat(MIB), 'more than 100000 YAML tokens'],
    ['many escapes', () => `a: "${'\\q'.repeat(MIB / 2)}"`, 'more than 100000 YAML tokens'],
    ['many values in JSON', () => withField(`"weapons":[${'{},'.repeat(MIB / 3)}{}]`), 'past 50000 values'],
    ['one long word', () => 'a'.repeat(MIB), /^: "a{79}…" is not a built-in scenario/],
  ])('%s', (_, source, message) => {
    expect(problemsOf(source())[0]).toMatch(message);
  });

  test('an object that holds itself', () => {
    const document = parse(clean);
    document.figures.push(document, document);
    expect(problemsOf(document)).toEqual([': is nested too deeply, or holds itself']);
  });

  test.each([
    ['__proto__', `${clean}__proto__: { polluted: 1 }`],
    ['__proto__', withField('"__proto__": { "polluted": 1 }')],
    ['options.__proto__', `${clean}  <<: { __proto__: { polluted: 1 } }`],
    ['constructor', `${clean}constructor: { prototype: { polluted: 1 } }`],
  ])('the key %s', (path, source) => {
    expect(problemsOf(source)).toEqual([`${path}: is not a known field`]);
    expect({}).not.toHaveProperty('polluted');
  });

  test.each([
    ['unknown keys', () => withField(lines(20_000, (i) => `"${'k'.repeat(i % 100)}${i}": 1,`).slice(0, -1))],
    [
      'misspellings of ruleset',
      () => `{${lines(20_000, (i) => `"ruleset${String.fromCharCode(256 + i)}": 1,`)}"a":1}`,
    ],
    ['empty figures', () => ({ ...parse(clean), figures: Array(500).fill({}) })],
  ])('the answer to many %s is bounded', (_, source) => {
    const problems = problemsOf(source());
    expect(problems).toHaveLength(200);
    expect(Math.max(...problems.map(({ length }) => length))).toBeLessThan(200);
  });
});
