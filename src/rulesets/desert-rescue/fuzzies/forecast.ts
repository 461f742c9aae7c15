import { cloneState, figureOf, rehearsalOn, sumOf } from '../../../sdk';
import { EVENTS } from '../events';
import { playFuzzies } from './phase';
import type { Figure, State } from '../state';
import type { Play } from '../vocabulary';

/** A Fuzzy that has just entered a hex, and the game at that moment, with only the figures on the board. */
export interface Step {
  readonly warrior: Figure;
  readonly state: State;
}

const forecasts = new WeakMap<State, { moment: string; steps: readonly Step[] }>();

/**
 * Every step that the Fuzzies would take if the turn ended now, none arrived, and no attack did any harm. No die then
 * decides anything. A list of legal actions asks for this many times, so it is kept until the state changes.
 */
export function forecast(state: State): readonly Step[] {
  const { turn, apc, figures } = state;
  // A state changes in place, but every action changes one of these.
  const moment = [turn, apc.hexesDriven, apc.gunner, sumOf(figures, ({ pointsLeft }) => pointsLeft)].join();
  let kept = forecasts.get(state);
  if (kept?.moment !== moment) {
    kept = { moment, steps: rehearse(state) };
    forecasts.set(state, kept);
  }
  return kept.steps;
}

function rehearse(start: State): Step[] {
  let figures = start.figures.filter(({ position }) => position !== null);
  const state = cloneState({ ...start, figures: start.figures.map((each) => ({ ...each, coverAim: null })) });
  const steps: Step[] = [];
  // Blank dice do no damage.
  const play: Play = rehearsalOn(state, EVENTS, (_purpose, count) => new Array<number>(count).fill(0));
  playFuzzies({
    ...play,
    emit(event) {
      play.emit(event);
      if (event.type !== 'warriorMoved') return;
      for (const position of event.path) {
        const warrior = { ...figureOf(start, event.figure), position };
        figures = figures.map((each) => (each.id === warrior.id ? warrior : each));
        steps.push({ warrior, state: { ...start, figures } });
      }
    },
  });
  return steps;
}
