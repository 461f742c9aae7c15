import { fieldOfApc } from '../combat/apc-weapons';
import { fieldOfFire } from '../combat/shooting';
import { findApc, isWorking, type Figure, type State } from '../state';
import { terrainOf } from '../terrain';

type ByCell = (cell: number) => number;

const UNKNOWN = -1;

/**
 * How open each hex is to the Marines' guns in one Fuzzy phase. A gun counts 0 if it could not hit the hex, 1 if a
 * trench wall shelters it, and otherwise 2. Other figures are no cover, and no Marine moves, so answers can be kept.
 */
export class Exposure {
  private readonly kept = new Map<Figure, { wear: number; exposureAt: ByCell }>();

  constructor(private readonly state: State) {}

  to(guns: readonly Figure[]): ByCell {
    const each = guns.map((gun) => this.toOne(gun));
    return (cell) => each.reduce((sum, exposureAt) => sum + exposureAt(cell), 0);
  }

  /** The cells that the Fuzzies have learnt to fear: those that a cannon which has fired, and still can, could hit. */
  cannonsField(): (cell: number) => boolean {
    const { state } = this;
    const apc = findApc(state);
    if (!apc || !state.apc.cannonHasFired || !isWorking(state, 'CANNON')) return () => false;
    const exposureAt = this.toOne(apc);
    return (cell) => exposureAt(cell) > 0;
  }

  private toOne(gun: Figure): ByCell {
    const { state } = this;
    // Spent flame tokens and wounds on the ranging equipment shorten a gun's reach.
    const wear = gun.role === 'APC' ? state.apc.rangingWounds : gun.tokens;
    const kept = this.kept.get(gun);
    if (kept?.wear === wear) return kept.exposureAt;
    const { grid } = terrainOf(state);
    const lineTo = gun.role === 'APC' ? fieldOfApc(state) : fieldOfFire(state, gun);
    const answers = new Int8Array(grid.size).fill(UNKNOWN);
    const exposureAt: ByCell = (cell) => {
      if (answers[cell] === UNKNOWN) {
        const line = lineTo(grid.hexAt(cell));
        answers[cell] = line ? (line.trench ? 1 : 2) : 0;
      }
      return answers[cell] ?? 0;
    };
    this.kept.set(gun, { wear, exposureAt });
    return exposureAt;
  }
}
