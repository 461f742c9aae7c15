import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { darkHorizon } from '../../src/rulesets/dark-horizon';
import { checkRuleset, Trial } from '../../src/testing';
import { HIDING_CHECKS } from '../../src/testing/checks/hiding';
import { tutorialSources } from '../sdk/tutorial';
import { ROOT, runCli } from '../support/processes';
import { edited, gameSource, rulesetIn, usePlugInFolder } from './support';

const { write } = usePlugInFolder();
const MAGPIES = readFileSync(join(ROOT, 'examples/rulesets/magpies/index.ts'), 'utf8');

// These games are cut short, and the package test checks the whole ones.
// In the duel nobody is in sight at first, so a shot is the second move at best.
const duel = (...edits) => gameSource('duel', ['.default(40)', '.default(6)'], ...edits);
const snowball = (...edits) => edited(tutorialSources().foggy, ['turn === 60', 'turn === 8'], ...edits);
const magpies = (...edits) =>
  edited(MAGPIES, ['.default(12)', '.default(2)'], ['flock: {', '// $&'], ...edits);
const reportOn = (source) => checkRuleset(rulesetIn(source), {}, { leastMoves: 1, moveLimitMs: 500 });

test.each([
  ['the template', duel()],
  ['Magpies', magpies()],
  ['the tutorial with fog', snowball()],
])('%s passes', (_what, source) => {
  expect(reportOn(source).findings).toEqual([]);
});

test("Dark Horizon's fog passes the checks of hiding", () => {
  const [scenario] = Object.values(darkHorizon.scenarios);
  const scenarios = [{ ...scenario, options: { fog: true, turns: 2 } }];
  const trial = new Trial({ ...darkHorizon, scenarios: {} }, { scenarios });
  expect(trial.referee.isHiding(trial.steps[0].before)).toBe(true);
  for (const check of Object.values(HIDING_CHECKS)) check(trial);
});

test.each([
  [
    'a choice that rivals see in the state',
    magpies(['{ ...magpie, chosen: null })', '{ ...magpie, chosen: viewer && magpie.chosen })']),
    /A leak: .* by figures\.\d\.chosen\.[xy] in its view.*hiding\.conceal/,
    1,
  ],
  [
    'a choice that the public form of its event tells',
    magpies(['publicForm: { ...told, chosen: null }', 'publicForm: told']),
    /A leak: .* by the event "flightChosen" in its log.*hiding\.audience/,
    1,
  ],
  [
    'a secret action that everybody is told of',
    magpies(['hiding: {', "$& actionAudience: () => 'EVERYBODY',"]),
    /A leak: .* by the action "fly" in its log.*hiding\.actionAudience/,
    1,
  ],
  [
    'an unseen walk that everybody is told of',
    snowball(["told.type === 'walked'", 'false']),
    /A leak: .* by the event "walked" in its log/,
    1,
  ],
  [
    'hiding that hides nothing',
    duel(['score: suitLeft,', "$& hiding: { conceal: (state) => state, audience: () => 'EVERYBODY' },"]),
    /A leak: everybody saw the whole state/,
    null,
  ],
  [
    'a concealed state that awaits other seats',
    magpies(['{ ...magpie, chosen: null })', '{ ...magpie, chosen: null, hasChosen: false })']),
    /Keep what `awaited` reads/,
    1,
  ],
  [
    'a listed action that is refused',
    duel([
      'fields: { to: cellSchema },\n  options',
      'fields: { to: cellSchema.extend({ x: z.int().max(4) }) },\n  options',
    ]),
    /"hop".* is listed, and refused: to\.x/,
    2,
  ],
  ['wrong odds', duel(['die >= needed', 'die > needed']), /"shoot".*HIT is given as/, 2],
  [
    'Math.random',
    duel(['die >= needed', 'Math.random() < 0.5']),
    /use Math\.random\. Roll with play\.roll/,
    2,
  ],
  ['a clock', duel(['die >= needed', 'Date.now() % 2']), /use the clock, by Date\.now/, 2],
  ['an endless loop', duel(['resolve() {} }', 'resolve() { for (;;); } }']), /endless loop/, 1],
])('%s is found, in the shortest game', (_what, source, message, moves) => {
  expect(reportOn(source).findings).toContainEqual(
    expect.objectContaining({ message: expect.stringMatching(message), moves }),
  );
});

test('`check` exits with 1 on an endless game, and prints its first moves', async () => {
  const source = `${duel([' && state.turn < state.setup.turns', ''])}export const hooks = { mostMoves: 50 };`;
  expect(await runCli(['check', write('endless.ts', source)])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/does not end in 50 moves.*never ends:\s+1\. red: \{"type":"pass"\}/s),
  });
});
