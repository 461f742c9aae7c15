import { klona } from 'klona/json';
import { LRUCache } from 'lru-cache';
import type { Random } from '../kernel/dice';
import type { Referee } from '../kernel/referee';
import type { State } from '../kernel/state';
import type { StateView } from '../kernel/view';

/** Rulesets keep their distance fields and the like by the identity of `setup`, so equal ones are made the same one. */
const setups = new LRUCache<string, object>({ max: 16 });

/** The state that a view shows, with whatever is secret or hidden guessed. Its tables are shared with earlier states of that game. */
export function rebuild(referee: Referee, view: StateView, guess: Random): State {
  const state = referee.imagine(view, guess);
  const key = view.ruleset + JSON.stringify(state.setup);
  const setup = setups.get(key) ?? klona(state.setup);
  setups.set(key, setup);
  return { ...state, setup };
}

/** The states that a seat cannot tell apart. Clone one before playing on it. */
export class Worlds {
  readonly first: State;
  /** With nothing in place of what is hidden. What is legal is judged by this. */
  readonly seen: State;

  constructor(
    private readonly referee: Referee,
    private readonly view: StateView,
    private readonly random: Random,
  ) {
    this.first = rebuild(referee, view, random);
    this.seen = referee.isHiding(this.first) ? referee.restore(view, random) : this.first;
  }

  /** One of them, with every secret guessed afresh. */
  guess(): State {
    const { referee, first } = this;
    return referee.hasSecret(first) || referee.isHiding(first)
      ? rebuild(referee, this.view, this.random)
      : first;
  }
}
