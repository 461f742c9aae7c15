import {
  cheapestPaths,
  costTo,
  hexDistance,
  hexFacingTowards,
  keptIn,
  known,
  memoized,
  PathSearch,
  placeOf,
  type Position,
} from '../../../sdk';
import { marinesOnFoot, royalOf, warriorsOnBoard, whereIs, type Figure, type State } from '../state';
import { COST } from '../tables';
import { groundOf, terrainOf, type Terrain } from '../terrain';

/** The hexes that it is worth going out of one's way to pass a figure. */
const DETOUR = 3;
/** How far ahead of a carried Royal his escort keeps, and how far from him. */
const LEAD = 2;
const ESCORT_RADIUS = 3;

const waysHome = memoized(({ grid, startArea, lengthOfStep }: Terrain) =>
  cheapestPaths(grid, startArea, lengthOfStep),
);

/** In hexes of level going, over the terrain alone. */
export function distanceHome(state: State, hex: Position): number {
  const terrain = terrainOf(state);
  const paths = waysHome(terrain);
  return costTo(paths, terrain.grid.cellAt(hex));
}

/** The built-in opponents' idea of a rescue: all make for the Royal, two carry him home, and the rest escort them. */
export class Plan {
  readonly royal: Figure;
  readonly royalAt: Position;
  readonly warriors: readonly Figure[];
  /** The two Marines who can get to the Royal in this turn, and so save their Points to lift him. */
  readonly bearers: readonly Figure[];
  private readonly threats = new Map<Figure, number[]>();
  private readonly ways = new Map<Figure | null, PathSearch>();

  constructor(readonly state: State) {
    this.royal = royalOf(state);
    this.royalAt = known(whereIs(state, this.royal), 'Royal to rescue');
    this.warriors = warriorsOnBoard(state);
    const canLift =
      !state.royalWalked &&
      !state.figures.some(({ hasCarried }) => hasCarried) &&
      this.royal.position !== null;
    const near = marinesOnFoot(state)
      .filter(
        (marine) =>
          canLift &&
          !marine.hasAttacked &&
          !marine.hasRidden &&
          this.hexesToRoyal(marine) <= 2 + marine.pointsLeft / COST.hex,
      )
      .sort((a, b) => this.hexesToRoyal(a) - this.hexesToRoyal(b));
    this.bearers = near.length >= 2 ? near.slice(0, 2) : [];
  }

  hexesToRoyal(figure: Figure): number {
    return hexDistance(placeOf(figure), this.royalAt);
  }

  /** For each hexside, the Fuzzies that lie that way, the nearer counting for more. */
  threatsTo(marine: Figure): readonly number[] {
    return keptIn(this.threats, marine, () => {
      const threats = [0, 0, 0, 0, 0, 0];
      for (const warrior of this.warriors) {
        const side = hexFacingTowards(placeOf(marine), placeOf(warrior)) / 60;
        threats[side] = (threats[side] ?? 0) + 1 / hexDistance(placeOf(marine), placeOf(warrior));
      }
      return threats;
    });
  }

  /** The way that a figure on foot should take, or null if it is well where it is. */
  wayOf(figure: Figure): PathSearch | null {
    const { state, royal, bearers } = this;
    if (figure === royal || state.carriers?.leader === figure.id) return this.wayTo(null);
    const [first, second] = bearers;
    if (figure === first) return this.hexesToRoyal(figure) > 1 ? this.wayTo(royal) : null;
    if (first && figure === second)
      return hexDistance(placeOf(figure), placeOf(first)) > 1 ? this.wayTo(first) : null;
    if (!state.carriers) return this.hexesToRoyal(figure) > 1 ? this.wayTo(royal) : null;
    if (distanceHome(state, placeOf(figure)) > distanceHome(state, this.royalAt) - LEAD)
      return this.wayTo(null);
    return this.hexesToRoyal(figure) > ESCORT_RADIUS ? this.wayTo(royal) : null;
  }

  /** The way to a figure or, for null, home, going round other figures where that is not far. */
  wayTo(goal: Figure | null): PathSearch {
    return keptIn(this.ways, goal, () => {
      const { terrain, occupied } = groundOf(this.state);
      const sources = goal ? [terrain.grid.cellAt(goal.position ?? this.royalAt)] : terrain.startArea;
      return new PathSearch(
        terrain.grid,
        sources,
        (from, to) => terrain.lengthOfStep(from, to) + DETOUR * (occupied[from] ?? 0),
      );
    });
  }
}
