import type { Upgrade } from '../../sdk';
import type { Setup, State } from './state';
import { impulseRows } from './tables';

interface Format1 extends Omit<State, 'setup'> {
  readonly setup: Omit<Setup, 'impulses'> & {
    readonly impulses: Readonly<Record<string, readonly number[]>>;
  };
}

/** Format 1 took these numbers from the code. They are written out, since the tables may be corrected. */
function toFormat2(stored: Format1): State {
  const plain = { head: 2, leftArm: 3, rightArm: 3, torso: 6, leftLeg: 4, rightLeg: 4, overall: 10 };
  const servos = { head: 3, leftArm: 4, rightArm: 4, torso: 7, leftLeg: 5, rightLeg: 5, overall: 14 };
  const capacities = Object.fromEntries(
    stored.figures.map(({ id, mods }) => [id, mods.includes('SERVOS') ? servos : plain]),
  );
  const impulses = impulseRows(stored.setup.impulses);
  return { ...stored, setup: { ...stored.setup, impulses, impulsePoints: 1, capacities, cornersPart: true } };
}

export const UPGRADES: readonly Upgrade[] = [toFormat2];
