import { figureOf, keptIn, sightVerdict, type Position } from '../../../sdk';
import { areTouching, bodyOf, isSheltered, sceneIn, veilsIn } from '../battlefield';
import { bodyguardsOf } from './damage';
import type { Figure, State } from '../state';

type Verdict = ReturnType<typeof sightVerdict>;

/** What follows from where the models stand. Each answer is worked out once, and holds until one of them moves. */
export interface Layout {
  sight(attacker: Figure, target: Figure): Verdict;
  isSheltered(burst: Position, model: Figure): boolean;
  bodyguards(id: string): readonly Figure[];
}

export function layoutOf(state: State): Layout {
  const [scene, veils] = [sceneIn(state), veilsIn(state)];
  const lines = new Map<string, Map<string, Verdict>>();
  const shelters = new Map<Position, Map<string, boolean>>();
  const guards = new Map<string, Figure[]>();
  return {
    sight: (attacker, target) =>
      attacker.id === target.id
        ? 'CLEAR'
        : keptIn(
            keptIn(lines, attacker.id, () => new Map<string, Verdict>()),
            target.id,
            () => sightVerdict(scene, bodyOf(state, attacker), bodyOf(state, target), veils),
          ),
    isSheltered: (burst, model) =>
      keptIn(
        keptIn(shelters, burst, () => new Map<string, boolean>()),
        model.id,
        () => isSheltered(state, burst, model),
      ),
    bodyguards: (id) => keptIn(guards, id, () => bodyguardsOf(state, id)),
  };
}

/** The layout once one figure has moved. A model that it touches neither before nor after keeps its Bodyguards. */
export function layoutAfterMove(before: Layout, state: State, mover: Figure): Layout {
  const after = layoutOf(state);
  const isNear = (id: string): boolean =>
    id === mover.id ||
    before.bodyguards(id).some((guard) => guard.id === mover.id) ||
    areTouching(state, mover, figureOf(state, id));
  const guards = new Map<string, readonly Figure[]>();
  return {
    ...after,
    bodyguards: (id) => keptIn(guards, id, () => (isNear(id) ? after : before).bodyguards(id)),
  };
}

/** Whether anything stops or veils a ray between them. */
export function isObscured(layout: Layout, attacker: Figure, target: Figure): boolean {
  return layout.sight(attacker, target) !== 'CLEAR';
}
