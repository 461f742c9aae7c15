import {
  chance,
  chanceOfAtLeast,
  hexDistance,
  isInCone,
  keptIn,
  oncePerList,
  placeOf,
  total,
  type Odds,
} from '../../../sdk';
import type { Attack } from './attack';
import { prospectOf, prospectOfAny, withTrench } from './damage-odds';
import { forecast, type Step } from '../fuzzies/forecast';
import { checkLineOfFire, greatestRange, lineOfShot, shotAlong, type ShotLine } from './shooting';
import { weaponOf, type Figure, type State } from '../state';

const IF_UNDISTURBED =
  'if the turn ends now, no warrior arrives, no other attack does harm, and no Fuzzy is turned aside by cover fire';

const UNDRAWN: Odds = {
  needed: null,
  modifiers: [],
  outcomes: [chance('HIT', 0), chance('TARGET_REMOVED', 0)],
  expectedDamage: 0,
  assumes: `No Fuzzy draws the fire. None will ${IF_UNDISTURBED}.`,
};

/** A hex of the enemy's route where a roll may hit it, and the chance that a roll does so there and no sooner. */
interface Landing {
  readonly shot: Attack;
  readonly probability: number;
}

/** A Marine's line to each step of the forecast, or null for none. Every cone and every aim of a list asks again. */
const keptLines = oncePerList((_state: State, _marine: Figure) => new Map<Step, ShotLine | null>());

/** Along the route of the first Fuzzy that would draw the fire: each hex that is nearer than all before it. */
function landingsOf(now: State, marine: Figure, facing: number, aim: number): Landing[] {
  const landings: Landing[] = [];
  const [from, lines] = [placeOf(marine), keptLines(now, marine)];
  const greatest = greatestRange(weaponOf(now, marine), aim);
  let sooner = 0;
  for (const step of forecast(now)) {
    const { warrior, state } = step;
    if (landings[0] && landings[0].shot.target.id !== warrior.id) break;
    const hex = placeOf(warrior);
    if (hexDistance(from, hex) > greatest || !isInCone(from, facing, hex)) continue;
    const line = keptIn(lines, step, () =>
      checkLineOfFire(state, marine, warrior) ? null : lineOfShot(state, marine, warrior),
    );
    if (!line) continue;
    const shot = shotAlong(line, aim);
    const hit = chanceOfAtLeast(shot.needed, 2, 6);
    if (hit > sooner) landings.push({ shot, probability: hit - sooner });
    sooner = Math.max(sooner, hit);
  }
  return landings;
}

export function oddsOfCoverFire(state: State, marine: Figure, facing: number, aim: number): Odds {
  const landings = landingsOf(state, marine, facing, aim);
  const nearest = landings.at(-1);
  if (!nearest) return UNDRAWN;
  const { target, needed, modifiers, rolls } = nearest.shot;
  const harms = landings.flatMap(({ shot, probability }) =>
    shot.harms.map((harm) => ({ harm, probability })),
  );
  const onTarget = harms.filter(({ harm }) => harm.victim.id === target.id);
  const { removed, wounds } = prospectOfAny(target, onTarget, rolls);

  // Only a flame has other victims, and it rolls once.
  const onOthers = harms
    .filter(({ harm: { victim } }) => victim.id !== target.id && victim.side === target.side)
    .map(({ harm, probability }) => probability * prospectOf(harm, 1, 1).wounds);
  const friendHit = landings
    .filter(({ shot }) => shot.harms.some(({ victim }) => victim.side === marine.side))
    .map(({ probability }) => probability);

  const outcomes = [
    chance('HIT', 1 - (1 - chanceOfAtLeast(needed, 2, 6)) ** rolls),
    chance('TARGET_REMOVED', removed),
  ];
  if (friendHit.length > 0) outcomes.push(chance('FRIEND_HIT', total(friendHit)));
  return {
    needed,
    modifiers: withTrench(
      modifiers,
      harms.map(({ harm }) => harm),
    ),
    outcomes,
    expectedDamage: wounds + total(onOthers),
    assumes: `${target.name} draws the fire. It will ${IF_UNDISTURBED}.`,
  };
}
