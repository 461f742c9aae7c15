import {
  canSee,
  CONTACT,
  facingOf,
  figureOf,
  flatDistance,
  hundredths,
  isInArc,
  isOnSurface,
  keptBodies,
  nearest,
  oncePerList,
  onSurface,
  placeOf,
  postAt,
  rangeBetween,
  sceneOf,
  sharesHeight,
  sightVerdict,
  tableSight,
  touches,
  type Body,
  type Place,
  type Position,
  type Scene,
  type Sight,
  type Vector,
  type Veil,
} from '../../sdk';
import type { Facility, Skill } from './forces/profiles';
import {
  fightersOf,
  hasSkill,
  heldBy,
  isStructure,
  opponentOf,
  profileOf,
  type Figure,
  type State,
} from './state';
import { DISTANCES, REAR_ARC } from './tables';

/** A model where it stands, or as it would be somewhere else. */
export const bodyOf: (state: State, figure: Figure, at?: Position) => Body = keptBodies(profileOf);

export const sceneIn = oncePerList((state: State): Scene => {
  const bodies: Body[] = [];
  for (const figure of state.figures) if (figure.position) bodies.push(bodyOf(state, figure));
  return sceneOf(state.setup.table, bodies);
});

export function nearestBodies(state: State, at: Vector, figures: readonly Figure[], most: number): Body[] {
  const bodies = figures.map((figure) => bodyOf(state, figure));
  return nearest(at, bodies, most);
}

export function gapBetween(state: State, a: Figure, b: Figure): number {
  return rangeBetween(bodyOf(state, a), bodyOf(state, b));
}

/** The bases touch as seen from above and the heights overlap, so that contact can be across a ledge. */
export function inContact(a: Body, b: Body): boolean {
  // Most are far apart, which is quick to tell.
  if (Math.abs(a.x - b.x) > a.radius + b.radius + 2 * CONTACT) return false;
  const gap = flatDistance(a, b) - a.radius - b.radius;
  return hundredths(gap) <= CONTACT && sharesHeight(a.z, a.height, b.z, b.z + b.height);
}

export function areTouching(state: State, a: Figure, b: Figure): boolean {
  return a.id !== b.id && inContact(bodyOf(state, a), bodyOf(state, b));
}

export const enemyBodies = oncePerList((state: State, seat: string): readonly Body[] =>
  fightersOf(state, opponentOf(state, seat)).map((enemy) => bodyOf(state, enemy)),
);

export function enemiesTouching(state: State, figure: Figure, at: Position = placeOf(figure)): Figure[] {
  const body = bodyOf(state, figure, at);
  return enemyBodies(state, figure.side)
    .filter((enemy) => inContact(body, enemy))
    .map(({ id }) => figureOf(state, id));
}

/** Whether terrain that a figure touches stops any of an attacker's rays. */
export function isBehindTerrain(state: State, figure: Figure, attacker: Figure): boolean {
  const body = bodyOf(state, figure);
  const scene = sceneOf(state.setup.table, []);
  const prisms = scene.prisms.filter((prism) => touches(body, prism));
  return sightVerdict({ ...scene, prisms }, bodyOf(state, attacker), body) !== 'CLEAR';
}

/** Terrain shelters a model that it hides from a burst altogether. Other models do not. */
export function isSheltered(state: State, burst: Position, model: Figure): boolean {
  const terrain = sceneOf(state.setup.table, []);
  return !canSee(terrain, postAt(terrain, burst, 0), bodyOf(state, model));
}

/** A side's figures with one of these skills that are in base contact with a model. */
export function skilledTouching(state: State, seat: string, model: Figure, ...skills: Skill[]): Figure[] {
  const body = bodyOf(state, model);
  // One pass, with the quick tests first: a crowd's odds ask this of every model after every Dodge.
  return state.figures.filter(
    (other) =>
      other.side === seat &&
      other.position &&
      other.id !== model.id &&
      skills.some((skill) => hasSkill(other, skill)) &&
      inContact(bodyOf(state, other), body) &&
      !isStructure(state, other),
  );
}

/** The structures of one kind that stand on a side's objectives. */
export function serving(state: State, seat: string, facility: Facility): Figure[] {
  const held = heldBy(state, seat).map(({ structure }) => structure);
  const structures = held.filter((id) => id !== null).map((id) => figureOf(state, id));
  return structures.filter((structure) => profileOf(state, structure).facility === facility);
}

/** Whether a figure touches a structure of one kind, whoever holds it. */
export function isAt(state: State, figure: Figure, facility: Facility): boolean {
  return state.figures.some(
    (other) =>
      other.position && profileOf(state, other).facility === facility && areTouching(state, figure, other),
  );
}

export function isAtOutlet(state: State, figure: Figure): boolean {
  return serving(state, figure.side, 'ENERGY_OUTLET').some((outlet) => areTouching(state, figure, outlet));
}

export function isInFront(state: State, figure: Figure, point: Vector): boolean {
  return isInArc(placeOf(figure), facingOf(figure), state.setup.options.frontArc, point);
}

export function isBehind(figure: Figure, point: Vector): boolean {
  return isInArc(placeOf(figure), facingOf(figure) + 180, REAR_ARC, point);
}

/** A point to aim at, with its height settled. Null unless it is on the ground or a roof. */
export function spotAt(state: State, point: Position): Place | null {
  const scene = sceneOf(state.setup.table, []);
  return isOnSurface(scene, point) ? onSurface(scene, point) : null;
}

export function veilsIn(state: State): Veil[] {
  return state.figures
    .filter((figure) => figure.position && hasSkill(figure, 'WARPER'))
    .map((warper) => {
      const { x, y, z, radius, height } = bodyOf(state, warper);
      const centre = { x, y, z: z + height / 2 };
      return { kind: 'WARPER', centre, radius: DISTANCES.warper + radius, figure: warper.id };
    });
}

/** A bare point is seen, and sees, as a Support standing there would. */
const POST_HEIGHT = 1.4;

export const sight: Sight<State> = tableSight({
  arcRule: 'zg.arcs',
  blockedRule: 'zg.sight',
  arc: (state) => state.setup.options.frontArc,
  postHeight: POST_HEIGHT,
  scene: sceneIn,
  veils: veilsIn,
});
