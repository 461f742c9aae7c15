import { Referee } from '../../../src/kernel/referee';
import { namerOf } from '../../../src/kernel/state';
import { playAtRandom } from '../../support/random-play';
import { checked } from './trial';

/** One seeded game of a built-in scenario as text, in which a change of the rules shows as a diff. */
export function playthroughOf(ruleset, name) {
  const referee = new Referee(ruleset);
  const { opening, steps, end } = playAtRandom(
    checked(ruleset, ruleset.scenarios[name]),
    name,
    0.85,
    referee,
  );
  const told = (events, state) =>
    events.map((event) => `    ${referee.publishEvent(event, true, namerOf(state, ruleset)).text}`);
  const lines = [`${ruleset.id}/${name}, revision ${ruleset.revision}`, ...told(opening, steps[0].before)];
  for (const { before, legal, action, events, after } of steps) {
    const chances = referee
      .odds(before, action)
      ?.outcomes.map((each) => `${each.name} ${each.probability.toFixed(4)}`);
    const odds = chances ? ` [${chances.join(', ')}]` : '';
    lines.push(
      `${referee.awaited(before).seat}, of ${legal.length}: ${referee.hint(before, action).text}${odds}`,
      ...told(events, after),
    );
  }
  const { summary, figures } = ruleset.view(end, null);
  return [...lines, summary, ...figures.map((figure) => `    ${figure.name}: ${figure.summary}`), ''].join(
    '\n',
  );
}
