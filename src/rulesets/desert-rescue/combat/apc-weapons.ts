import {
  at,
  cellSchema,
  chance,
  chanceOfAtLeast,
  checkEnemy,
  combinations,
  distributionOfTotal,
  figureOf,
  HEX_FACINGS,
  hexAhead,
  hexDistance,
  idSchema,
  known,
  NO_CELL,
  placeOf,
  refuse,
  samePlace,
  total,
  type Odds,
  type Position,
} from '../../../sdk';
import { checkCrew } from '../movement/apc';
import { oddsOfAttack, rollAttack, toHit, type Attack, type ToHit } from './attack';
import { rollDamage, type Harm } from './damage';
import { prospectOf, withTrench } from './damage-odds';
import { discoverByAttack, warriorsSeenBy } from '../movement/hiding';
import {
  bareHex,
  endOf,
  fieldFrom,
  isBehindWall,
  trace,
  whatBlocks,
  type FieldOfFire,
  type Line,
} from '../sight';
import { apcOf, woundsLeftOn, type Figure, type State } from '../state';
import { APC, APC_WEAPONS, apcWeaponSchema, BEST_ROLL, SEAT, type ApcWeapon } from '../tables';
import { figuresAt, groundOf, terrainOf } from '../terrain';
import { checkAfford, figureAction, refuseFigure, type Play, type Refusal } from '../vocabulary';

interface Order {
  readonly weapon: ApcWeapon;
  readonly target?: string;
  readonly point?: Position;
}

function hexAimedAt(state: State, { target, point }: Order): Position {
  return point ?? placeOf(figureOf(state, known(target, 'target')));
}

function lineTo(state: State, hex: Position): Line {
  return trace(groundOf(state), endOf(apcOf(state)), bareHex(hex));
}

function toHitAt({ apc }: State, { range }: Line): ToHit {
  return toHit(range, [
    { rule: 'dr.apc.fire', value: APC.bonus },
    { rule: 'dr.apc.parts', value: -apc.rangingWounds },
  ]);
}

function checkWorking(state: State, weapon: ApcWeapon): Refusal | null {
  if (woundsLeftOn(state, weapon === 'cannon' ? 'CANNON' : 'RIFLE') === 0)
    return refuse('dr.apc.parts', () => `The APC's ${weapon} is wrecked.`);
  return weapon === 'cannon' && state.apc.tokens === 0
    ? refuse('dr.apc.fire', () => 'The cannon has no tokens left.')
    : null;
}

function checkWeapon(state: State, gunner: Figure, weapon: ApcWeapon): Refusal | null {
  return checkWorking(state, weapon) ?? checkAfford(gunner, APC_WEAPONS[weapon].cost, 'dr.apc.fire');
}

function checkMark(state: State, { weapon, target, point }: Order): Refusal | null {
  if (target !== undefined && !point) return checkEnemy(state, { side: SEAT }, target, 'dr.apc.fire');
  if (target !== undefined || !point) return refuse('dr.apc.fire', () => 'Give either a target or a point.');
  if (weapon !== 'cannon') return refuse('dr.apc.fire', () => 'Only the cannon can fire at a point.');
  if (terrainOf(state).grid.cellAt(point) === NO_CELL)
    return refuse('dr.apc.fire', () => `${at(point)} is off the board.`);
  return samePlace(point, placeOf(apcOf(state)))
    ? refuse('dr.apc.fire', () => 'The APC cannot fire at its own hex.')
    : null;
}

function checkSight(state: State, hex: Position): Refusal | null {
  if (lineTo(state, hex).visible) return null;
  return refuse(
    'dr.los',
    () =>
      `The APC cannot see ${at(hex)} past ${whatBlocks(state, groundOf(state), endOf(apcOf(state)), bareHex(hex))}.`,
  );
}

export function fieldOfApc(state: State): FieldOfFire {
  return fieldFrom(state, apcOf(state), BEST_ROLL + APC.bonus - state.apc.rangingWounds);
}

function rifleShot(state: State, gunner: Figure, target: Figure): Attack {
  const line = lineTo(state, placeOf(target));
  const harms = [{ victim: target, dice: APC_WEAPONS.rifle.dice, divisor: 1, trench: line.trench }];
  const { needed, modifiers } = toHitAt(state, line);
  return { needed, modifiers, attacker: gunner, target, rolls: 1, harms };
}

/** What a shell does where it lands: to those in the hex first, and then to those around. */
function blastAt(state: State, hex: Position, among: readonly Figure[] = state.figures): Harm[] {
  const { dice, diceAround } = APC_WEAPONS.cannon;
  const terrain = terrainOf(state);
  const inHex: Harm[] = [];
  const around: Harm[] = [];
  for (const victim of among) {
    const distance = victim.position && victim.role !== 'APC' ? hexDistance(victim.position, hex) : Infinity;
    if (distance === 1) {
      const trench = terrain.levelAt(hex) > terrain.levelAt(placeOf(victim));
      around.push({ victim, dice: diceAround, divisor: 1, trench });
    }
    if (distance !== 0) continue;
    inHex.push({
      victim,
      dice,
      divisor: 1,
      trench: isBehindWall(groundOf(state), endOf(apcOf(state)), endOf(victim)),
    });
  }
  return [...inHex, ...around];
}

function fireCannon(play: Play, gunner: Figure, hex: Position): void {
  const { state } = play;
  const { needed, modifiers } = toHitAt(state, lineTo(state, hex));
  const hexesAstray = Math.max(
    0,
    needed - total(play.roll('cannon', 2, 6, { roller: gunner.id, needed, modifiers })),
  );
  const [direction = 1] = hexesAstray > 0 ? play.roll('scatter', 1, 6, { roller: gunner.id }) : [];
  const point = hexAhead(hex, 60 * (direction - 1), hexesAstray);
  play.emit({ type: 'shellLanded', point, hexesAstray });
  rollDamage(play, gunner, blastAt(state, point));
}

/** HIT is a shell on its mark. The other outcomes count stray shells too, and the damage is that on all enemies. */
function oddsOfCannon(state: State, hex: Position): Odds {
  const { needed, modifiers } = toHitAt(state, lineTo(state, hex));
  const hit = chanceOfAtLeast(needed, 2, 6);
  const landings = [{ point: hex, probability: hit }];
  distributionOfTotal(2, 6).forEach((rolled, roll) => {
    if (rolled === 0 || roll >= needed) return;
    for (const facing of HEX_FACINGS)
      landings.push({ point: hexAhead(hex, facing, needed - roll), probability: rolled / 6 });
  });
  const farthest = Math.max(0, needed - 2) + 1;
  const atRisk = state.figures.filter(({ position }) => position && hexDistance(position, hex) <= farthest);
  const target = figuresAt(state, hex).find(({ role }) => role === 'WARRIOR');
  let [targetRemoved, enemyHit, friendHit, expectedDamage] = [0, 0, 0, 0];
  for (const { point, probability } of landings) {
    const harms = blastAt(state, point, atRisk);
    const onEnemies = harms.filter(({ victim }) => victim.role === 'WARRIOR');
    if (onEnemies.length > 0) enemyHit += probability;
    if (onEnemies.length < harms.length) friendHit += probability;
    for (const harm of onEnemies) {
      const { removed, wounds } = prospectOf(harm, 1, 1);
      expectedDamage += probability * wounds;
      if (harm.victim === target) targetRemoved += probability * removed;
    }
  }
  const outcomes = [
    chance('HIT', hit),
    chance('TARGET_REMOVED', targetRemoved),
    chance('ENEMY_HIT', enemyHit),
  ];
  if (friendHit > 0) outcomes.push(chance('FRIEND_HIT', friendHit));
  return { needed, modifiers: withTrench(modifiers, blastAt(state, hex, atRisk)), outcomes, expectedDamage };
}

export function oddsOfApcFire(state: State, gunner: Figure, order: Order): Odds {
  if (order.weapon === 'cannon') return oddsOfCannon(state, hexAimedAt(state, order));
  return oddsOfAttack(rifleShot(state, gunner, figureOf(state, known(order.target, 'target'))));
}

export const fireApc = figureAction({
  type: 'fireApc',
  description:
    "A Marine inside makes the APC's one attack of the turn. The rifle is free, and the cannon costs 1 Point and a token.",
  fields: {
    weapon: apcWeaponSchema.describe('`cannon` or `rifle`.'),
    target: idSchema.optional().describe("A Fuzzy in the APC's sight."),
    point: cellSchema.optional().describe('For the cannon, in place of a target: any hex in sight.'),
  },
  able(state, gunner) {
    const refusal = checkCrew(gunner, 'dr.apc.fire');
    if (refusal) return refusal;
    if (gunner.hasDriven)
      return refuseFigure('dr.apc.drive', gunner, 'has driven in this turn, and cannot fire.');
    return state.apc.gunner === null
      ? null
      : refuse('dr.apc.fire', () => 'The APC has fired in this turn already.');
  },
  check: (state, gunner, order) =>
    checkWeapon(state, gunner, order.weapon) ??
    checkMark(state, order) ??
    checkSight(state, hexAimedAt(state, order)),
  options: (state, gunner) =>
    combinations(
      warriorsSeenBy(state, apcOf(state)),
      apcWeaponSchema.options.filter((weapon) => !checkWeapon(state, gunner, weapon)),
      ({ id }, weapon) => ({ type: 'fireApc', figure: gunner.id, weapon, target: id }),
    ),
  optionsAreLegal: true,
  form(state, gunner) {
    if (checkWeapon(state, gunner, 'cannon')) return null;
    const { width, height } = terrainOf(state).grid;
    const upTo = (count: number): object => ({ type: 'integer', minimum: 0, maximum: count - 1 });
    return { weapon: { const: 'cannon' }, point: { properties: { x: upTo(width), y: upTo(height) } } };
  },
  resolve(play, gunner, order) {
    const { state } = play;
    const { weapon, target } = order;
    const point = hexAimedAt(state, order);
    play.emit({ type: 'apcFired', figure: gunner.id, weapon, point, cost: APC_WEAPONS[weapon].cost });
    discoverByAttack(play, gunner);
    if (weapon === 'cannon') fireCannon(play, gunner, point);
    else rollAttack(play, 'toHit', rifleShot(state, gunner, figureOf(state, known(target, 'target'))));
  },
  odds: oddsOfApcFire,
  cost: (_state, _gunner, { weapon }) => APC_WEAPONS[weapon].cost,
  hint: (_state, _gunner, { weapon, target = '', point }, name) =>
    `Fire the APC's ${weapon} at ${point ? at(point) : name(target)}`,
});
