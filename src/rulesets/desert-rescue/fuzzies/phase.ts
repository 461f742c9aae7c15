import { hexDistance, hexFacingTowards, placeOf, type Position } from '../../../sdk';
import { drawCoverFire, isCovered, landCoverFire, rangeInCone, type Marker } from '../combat/cover-markers';
import { canBeHurt } from '../combat/damage';
import { countsAsMarine, Doctrine, fairGame, type Quarry } from './doctrine';
import { canStrike, strike } from '../combat/hand-to-hand';
import { discoverBySight, hiddenFigures, sees } from '../movement/hiding';
import type { Route } from '../movement/route';
import { checkLineOfFire, shoot, shotAt } from '../combat/shooting';
import { bareHex } from '../sight';
import { royalOf, warriorsOnBoard, type Figure, type State } from '../state';
import { BEST_ROLL, COST, ROUTE_CHOICES } from '../tables';
import { groundOf, groundWithout, type Ground } from '../terrain';
import { verdictOf } from '../victory';
import type { Play } from '../vocabulary';

/** Every Fuzzy acts, oldest first, until the game is decided. */
export function playFuzzies(play: Play): void {
  const { state } = play;
  const doctrine = new Doctrine(state);
  discoverBySight(play);
  for (const warrior of warriorsOnBoard(state)) {
    activate(play, doctrine, warrior);
    for (const { marine, enemy, pending } of doctrine.markers) {
      if (enemy === warrior && warrior.position && pending.length > 0) {
        play.emit({ type: 'attackFailed', figure: marine.id, target: warrior.id });
      }
    }
    if (verdictOf(state)) return;
  }
}

/** A Fuzzy chooses afresh only after a sighting or a kill. Either costs it Points, so this comes to an end. */
function activate(play: Play, doctrine: Doctrine, warrior: Figure): void {
  const { state } = play;
  while (warrior.pointsLeft > 0 && !verdictOf(state)) {
    const quarry = doctrine.quarryOf(warrior);
    if (!quarry) return;
    const route = doctrine.routeOf(warrior, quarry.target);
    const arrived = follow(play, doctrine.markers, warrior, quarry, route);
    // Its going may have opened another Fuzzy's view.
    discoverBySight(play);
    if (!arrived) continue;
    if (!attackWith(play, warrior, quarry.target, route.spare)) return;
    discoverBySight(play);
  }
}

/** Walks a route, through any cover fire. Says whether the Fuzzy got to its end without new things to think of. */
function follow(
  play: Play,
  markers: Marker[],
  warrior: Figure,
  { target, motive }: Quarry,
  { cells, choice }: Route,
): boolean {
  const { state } = play;
  const sought = state.pairHidden ? hiddenFigures(state) : [royalOf(state)];
  const watchedFor = motive === 'ROYAL_IN_SIGHT' ? [] : sought;
  const covering = state.figures.filter(({ coverAim }) => coverAim !== null);
  let ground = groundWithout(state, placeOf(warrior));
  const { terrain } = ground;
  let from = placeOf(warrior);
  let path: Position[] = [];
  let cost = 0;
  for (const cell of cells) {
    const to = terrain.grid.hexAt(cell);
    const facing = hexFacingTowards(from, to);
    cost += terrain.costOfStep(terrain.grid.cellAt(from), cell, COST.hex, false);
    path.push(to);
    from = to;

    const rangeFrom = (marine: Figure): number => rangeInCone(state, ground, marine, to);
    const drawn = covering.filter((marine) => isCovered(state, ground, marine, to));
    const hit = markers.some(
      ({ marine, enemy, pending }) =>
        enemy === warrior && pending.some((range) => rangeFrom(marine) <= range),
    );
    const sighting = watchedFor.some((figure) => sees(ground, bareHex(to), figure));
    if (drawn.length === 0 && !hit && !sighting && cell !== cells.at(-1)) continue;

    const doctrinePoint = ROUTE_CHOICES[choice].point;
    play.emit({
      type: 'warriorMoved',
      figure: warrior.id,
      path,
      to,
      facing,
      cost,
      target: target.id,
      motive,
      routeChoice: choice,
      doctrinePoint,
    });
    [path, cost] = [[], 0];
    if (sighting) discoverBySight(play);
    comeUnderFire(play, ground, markers, warrior, drawn);
    if (sighting || !warrior.position || !target.position || verdictOf(state)) return false;
    if (cell !== cells.at(-1)) ground = groundWithout(state, to);
  }
  return true;
}

/** Lands the cover fire that a Fuzzy has drawn already, and then rolls and lands what it has just drawn. */
function comeUnderFire(
  play: Play,
  ground: Ground,
  markers: Marker[],
  warrior: Figure,
  drawn: readonly Figure[],
): void {
  for (const marker of markers) {
    if (marker.enemy === warrior && warrior.position) landCoverFire(play, ground, marker);
  }
  for (const marine of drawn) {
    // A Marine holds its fire for the next enemy if this one has fallen.
    if (!warrior.position || !marine.position) continue;
    const marker = drawCoverFire(play, marine, warrior);
    markers.push(marker);
    landCoverFire(play, ground, marker);
  }
}

/** Spends spare Points on the best victim to hand. Says whether that removed it or, for the APC, disarmed it. */
function attackWith(play: Play, warrior: Figure, target: Figure, spare: number): boolean {
  const { state } = play;
  const victim = spare >= COST.attack ? victimOf(state, warrior, target) : undefined;
  if (!victim) return false;
  const wasMarine = countsAsMarine(state, victim);
  for (let left = spare; left >= COST.attack && canBeHurt(state, victim); left -= COST.attack) {
    if (canStrike(state, warrior, victim)) strike(play, warrior, victim);
    else shoot(play, warrior, victim, 0);
    if (wasMarine && !countsAsMarine(state, victim)) return true;
  }
  return victim.status === 'REMOVED';
}

/** A blow before a shot, and its own target before the nearest other. */
function victimOf(state: State, warrior: Figure, target: Figure): Figure | undefined {
  const distanceTo = (figure: Figure): number => hexDistance(placeOf(warrior), placeOf(figure));
  const others = fairGame(state).sort((a, b) => distanceTo(a) - distanceTo(b));
  const victims = canBeHurt(state, target) ? [target, ...others] : others;
  const ground = groundOf(state);
  const canShoot = (victim: Figure): boolean =>
    !checkLineOfFire(state, warrior, victim, ground) && shotAt(state, warrior, victim, 0).needed <= BEST_ROLL;
  return victims.find((victim) => canStrike(state, warrior, victim)) ?? victims.find(canShoot);
}
