import type { Rule } from '../../kernel/ruleset';

export const RULES = {
  'dr.deploy': {
    source: 'SHEET',
    text: 'Before anything else the APC is placed on a clear, empty hex of the start area, with the Marines inside.',
  },
  'dr.turn': {
    source: 'HOUSE',
    text: 'The Marines and the Royal spend their Points in any order, and keep none. When they end the turn, reinforcements come on, and then every Fuzzy acts, in the order of their arrival.',
  },
  'dr.move': {
    source: 'RULING',
    text: 'A move is one hex. Points count double for movement, so it costs ½ Point, except that the Royal pays 1. Nobody enters a hex that holds a figure or the APC.',
  },
  'dr.move.step': {
    source: 'SHEET',
    text: 'Climbing two levels, up or down, costs 1 Point more. Jumping down two costs nothing more, but a 6 on 1d is a wound. [HOUSE: three levels or more cannot be crossed.]',
  },
  'dr.los': {
    source: 'SHEET',
    text: "Each hex between two figures is clear, counts double for range, or blocks, by the case for their difference in level: none, one, or two and more. [RULING: a hex's level stands for its hexsides, a hex halfway is near the higher figure, a line along a hexside takes the kinder hex, and figures see all round.]",
  },
  'dr.los.edge': {
    source: 'RULING',
    text: "A line that runs along the board's edge has only one hex beside it, and that hex decides.",
  },
  'dr.fire': {
    source: 'RULING',
    text: "An attack costs 1 Point and any Aim Points. It hits if 2d reach the effective range less the weapon's bonus and the Aim Points.",
  },
  'dr.fire.trench': {
    source: 'SHEET',
    text: 'Fire through an adjacent trench wall takes 2 off each damage die, down to 0. [RULING: that is a line crossing a hex next to the target and higher than it.]',
  },
  'dr.wounds': {
    source: 'HOUSE',
    text: 'Each point of damage is a wound. A figure is removed when its wounds reach its endurance, and is not hindered until then.',
  },
  'dr.handToHand': {
    source: 'RULING',
    text: "For 1 Point a figure strikes an adjacent enemy less than two levels away, and hits if 2d reach its own target number. The Royal has no other attack: he needs 8, and does a third of a die, rounded up. [HOUSE: everyone else's numbers.]",
  },
  'dr.weapons': {
    source: 'HOUSE',
    text: "A rifle does 1d. The SmartGun has a better bonus and rolls twice in an attack. The sniper's Aim Points count double. The flamethrower is short, spends a token for each hex to its target, and hits every figure on the way.",
  },
  'dr.weapons.flame': {
    source: 'RULING',
    text: 'A flame needs sight of its target, like any shot. One roll decides for every figure in a hex that the line crosses or runs along, friend or foe, and damage is rolled for each.',
  },
  'dr.coverFire': {
    source: 'RULING',
    text: 'Cover fire is paid for like an attack, and watches a 60° cone until the next turn. It is rolled when the first enemy steps into a hex of the cone that is in sight. The roll fixes the greatest effective range at which it hits, and that enemy is hit if it comes so near, within the cone, in this phase.',
  },
  'dr.coverFire.held': {
    source: 'RULING',
    text: 'A Marine covers one cone at a time, and gives it up by moving or embarking.',
  },
  'dr.carry': {
    source: 'RULING',
    text: "Two adjacent Marines, one of them next to the Royal, can lift him, once a turn. He shares the leader's hex. When the leader moves the partner follows into the hex left, each paying for its own step. A Marine that carries in a turn makes no attack in it. [HOUSE: the figure that lifts or sets down pays the scenario’s `handlingCost`.]",
  },
  'dr.carry.dropped': {
    source: 'RULING',
    text: 'The Royal does nothing while he is carried. If a carrier is removed, the Royal is left in its hex.',
  },
  'dr.apc.embark': {
    source: 'HOUSE',
    text: 'Getting into or out of the APC costs the scenario’s `handlingCost`, from or to an adjacent hex less than two levels away. Those inside are off the board, and can only drive, fire its weapons or get out.',
  },
  'dr.apc.drive': {
    source: 'SHEET',
    text: 'The APC moves up to 10 clear hexes a turn, and needs a Marine to drive it who does not also fire its weapons in that turn. [RULING: it takes steps of one level, but not of two. HOUSE: driving costs no Points.]',
  },
  'dr.apc.fire': {
    source: 'SHEET',
    text: 'The APC fires from one level up, without Aim Points, needing the range less 10. Its rifle is free and does 1d. Its cannon costs 1 Point and a token, and does 2d in a hex and 1d in those around, to friend and foe. [RULING: it makes one attack a turn in all, and a trench wall helps only in the hex where the shell lands.]',
  },
  'dr.apc.scatter': {
    source: 'SHEET',
    text: 'A cannon shell that misses lands as many hexes away as the roll fell short, in a direction rolled on 1d. [RULING: 1 is north, and the rest follow clockwise.]',
  },
  'dr.apc.parts': {
    source: 'SHEET',
    text: "Nothing hurts the APC or those inside. Its cannon takes 3 wounds, its rifle 2 and its ranging equipment 10, and attacks on them are at +1 to the range. Each wound on the ranging equipment costs both weapons 1 of their bonus. [RULING: the +1 applies hand to hand too, the parts are one level up for sight, and the Marines' own fire spares them.]",
  },
  'dr.reinforcements': {
    source: 'SHEET',
    text: 'Every turn brings half of 2d warriors, rounded up, with one more from turn 6, two more from turn 11, and so on. Each rolls 1d for its entry hex. [RULING: if that is full it takes the nearest free hex. HOUSE: a scenario limits the warriors on the board.]',
  },
  'dr.doctrine': {
    source: 'RULING',
    text: '(1) A Fuzzy goes for the Royal if it sees him, or else the nearest Marine by path, or else the cannon, rifle and ranging equipment in that order. (2) It fights hand to hand if it can get there, and shoots only with Points that could not bring it nearer. (3) It gives up at most one hex to avoid known danger and then to find cover. (4) It ignores the Special Ops Marine and the Royal until one of them attacks or is seen. (5) Ties go by a fixed order.',
  },
  'dr.doctrine.route': {
    source: 'RULING',
    text: 'A Fuzzy climbs and never jumps. It keeps to the route that it chose unless it sights the Royal or the hidden pair on the way. With Points that it cannot move with, it strikes any adjacent enemy before it shoots, and takes no shot that cannot hit.',
  },
  'dr.victory': {
    source: 'RULING',
    text: 'The Marines win as soon as the Royal is alive in the start area, on foot, carried or in the APC. They lose if he dies or no Marine is left. [HOUSE: they also lose when the last turn ends.]',
  },
} as const satisfies Record<string, Rule>;

export type RuleId = keyof typeof RULES;

export const ROLLS = {
  toHit: 'to hit',
  handToHand: 'to strike',
  coverFire: 'for cover fire on',
  cannon: 'to land a shell',
  scatter: 'for the direction of a stray shell',
  damage: 'for damage to',
  jump: 'for a jump',
  reinforcements: 'for reinforcements',
  entry: 'for the entry hexes',
} as const;

export const DECISIONS = {
  DEPLOY: 'dr.deploy',
  ACT: 'dr.turn',
} as const satisfies Record<string, RuleId>;
