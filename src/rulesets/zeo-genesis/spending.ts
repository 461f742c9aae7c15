import { refuse } from '../../kernel/refusal';
import { isAt } from './battlefield';
import { enemiesOf, forceOf, hasSkill, type Figure, type State } from './state';
import { NEEDED, spendSchema, type Spend } from './tables';
import { rollD10, type Play, type Refusal } from './vocabulary';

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

/** Pays for an activation or a reaction, and says whether it goes ahead. */
export function pay(play: Play, figure: Figure, spend: Spend): boolean {
  play.emit({ type: 'pointSpent', figure: figure.id, spend });
  if (spend === 'TOKEN') return true;
  for (const hacker of enemiesOf(play.state, figure).filter((enemy) => hasSkill(enemy, 'HACKER'))) {
    const note = { roller: hacker.id, against: figure.id, needed: NEEDED.hack };
    const attempt = (): boolean => rollD10(play, 'hack', note) >= NEEDED.hack;
    if (attempt() || (isAt(play.state, hacker, 'DATA_RELAY') && attempt())) {
      play.emit({ type: 'impetusHacked', figure: hacker.id, target: figure.id });
      return false;
    }
  }
  return true;
}
