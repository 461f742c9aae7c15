import { keptIn, sightVerdict } from '../../../sdk';
import { bodyOf, sceneIn, veilsIn } from '../battlefield';
import { bodyguardsOf } from './damage';
import type { Figure, State } from '../state';

/** What follows from where the models stand. Each answer is worked out once, and holds until one of them moves. */
export interface Layout {
  /** Whether anything stops or veils a ray between them. */
  isObscured(attacker: Figure, target: Figure): boolean;
  bodyguards(id: string): readonly Figure[];
}

export function layoutOf(state: State): Layout {
  const [scene, veils] = [sceneIn(state), veilsIn(state)];
  const lines = new Map<string, Map<string, boolean>>();
  const guards = new Map<string, Figure[]>();
  return {
    isObscured: (attacker, target) =>
      attacker.id !== target.id &&
      keptIn(
        keptIn(lines, attacker.id, () => new Map<string, boolean>()),
        target.id,
        () => sightVerdict(scene, bodyOf(state, attacker), bodyOf(state, target), veils) !== 'CLEAR',
      ),
    bodyguards: (id) => keptIn(guards, id, () => bodyguardsOf(state, id)),
  };
}
