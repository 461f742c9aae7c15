import { refuse } from '../../../sdk';
import { isAt } from '../battlefield';
import { enemiesOf, forceOf, hasSkill, type Figure, type State } from '../state';
import { D10, NEEDED, spendSchema, type Spend } from '../tables';
import { rollD10, type Play, type Refusal } from '../vocabulary';

export function checkSpend(state: State, figure: Figure, spend: Spend): Refusal | null {
  if (spend === 'TOKEN')
    return figure.tokens > 0 ? null : refuse('zg.turn', () => `${figure.name} has no token left.`);
  return forceOf(state, figure.side).impetus > 0
    ? null
    : refuse('zg.impetus', () => `The ${figure.side} force has no Impetus left.`);
}

/** The ways in which a figure can pay, its own token first. */
export function spendsOf(state: State, figure: Figure): Spend[] {
  return spendSchema.options.filter((spend) => !checkSpend(state, figure, spend));
}

/** The Hacker behind each die that may cancel a point spent on a figure. One at a Data Relay has a second. */
function hackAttempts(state: State, figure: Figure, spend: Spend): Figure[] {
  if (spend === 'TOKEN') return [];
  return enemiesOf(state, figure)
    .filter((enemy) => hasSkill(enemy, 'HACKER'))
    .flatMap((hacker) => (isAt(state, hacker, 'DATA_RELAY') ? [hacker, hacker] : [hacker]));
}

export function chanceOfGoingAhead(state: State, figure: Figure, spend: Spend): number {
  return hackAttempts(state, figure, spend).reduce((so) => (so * (NEEDED.hack - 1)) / D10, 1);
}

/** Spends a token or a point on a figure. False if a Hacker cancels it. */
export function pay(play: Play, figure: Figure, spend: Spend): boolean {
  play.emit({ type: 'pointSpent', figure: figure.id, spend });
  for (const { id } of hackAttempts(play.state, figure, spend)) {
    if (rollD10(play, 'hack', { roller: id, against: figure.id, needed: NEEDED.hack }) < NEEDED.hack)
      continue;
    play.emit({ type: 'impetusHacked', figure: id, target: figure.id });
    return false;
  }
  return true;
}
