import type { GameEvent } from '../kernel/events';
import type { Referee } from '../kernel/referee';
import type { Ruleset } from '../kernel/ruleset';
import { namerOf, type State } from '../kernel/state';
import { counted } from '../kernel/words';
import { Player, type Fault } from './play';
import { checkedScenario, refereeOf } from './scenarios';

function told(referee: Referee, events: readonly GameEvent[], state: State): string[] {
  const name = namerOf(state, referee.ruleset);
  return events.map((event) => `    ${referee.teller.publishEvent(event, true, name).text}`);
}

/** One seeded game of a built-in scenario as text, in which a change of the rules shows as a diff. */
export function playthroughOf(ruleset: Ruleset, name: string): string {
  const referee = refereeOf(ruleset);
  const { opening, steps, end } = new Player(referee).atRandom(checkedScenario(ruleset, name), name, 0.85);
  const lines = [
    `${ruleset.id}/${name}, revision ${ruleset.revision}`,
    ...told(referee, opening, steps[0]?.before ?? end),
  ];
  for (const { before, seat, legal, action, events, after } of steps) {
    const chances = referee
      .odds(before, action, seat)
      ?.outcomes.map((each) => `${each.name} ${each.probability.toFixed(4)}`);
    const odds = chances ? ` [${chances.join(', ')}]` : '';
    lines.push(
      `${seat}, of ${legal.length}: ${referee.hint(before, action, seat).text}${odds}`,
      ...told(referee, events, after),
    );
  }
  const { summary, figures } = ruleset.view(end, null);
  const last = figures.map((figure) => `    ${figure.name}: ${figure.summary}`);
  return [...lines, summary, ...last, ''].join('\n');
}

const SHOWN_OF_ENDLESS = 6;

/** A failing game, move by move, with its dice. It runs no rule, since any may be the one at fault. */
export function describeGame({ game: { scenario, steps }, endless }: Fault): string[] {
  const moves = (endless ? steps.slice(0, SHOWN_OF_ENDLESS) : steps).map(({ seat, action, rolls }, index) => {
    const dice = rolls.map(({ purpose, faces }) => `, rolling ${faces.join(' ')} for ${purpose}`);
    return `  ${index + 1}. ${seat}: ${JSON.stringify(action)}${dice.join('')}`;
  });
  const title = `The shortest failing game, of "${scenario.name}"`;
  if (endless) return [`${title}, never ends:`, ...moves, '  and so on.'];
  return moves.length === 0
    ? [`${title}, has 0 moves: its opening shows the fault.`]
    : [`${title}, has ${counted(moves.length, 'move')}:`, ...moves];
}
