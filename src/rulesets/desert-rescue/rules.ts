import { house, ruling } from '../../sdk';

export const RULES = {
  'dr.deploy':
    'Before anything else the APC is placed in the start area, with the Marines inside. [RULING: on a clear, empty hex.]',
  'dr.turn': house(
    'The Marines and the Royal spend their Points in any order, and keep none. When they end the turn, reinforcements come on, and then every Fuzzy acts, in the order of their arrival.',
  ),
  'dr.move': ruling(
    'A move is one hex. Points count double for movement, so it costs ½ Point. [SHEET: the Royal has 2 Points, and his are not doubled, so he pays 1. HOUSE: nobody enters a hex that holds a figure or the APC.]',
  ),
  'dr.move.step':
    'Climbing two levels, up or down, costs 1 Point more. Jumping down two costs nothing more, but a 6 on 1d is a wound. [HOUSE: three levels or more cannot be crossed.]',
  'dr.los':
    "What lies between two figures leaves their line clear, counts double for range, or blocks it, by three cases: they are level, one level apart, or two. Disputes go to the firer. [RULING: a hex's level stands for its hexsides, and a hex halfway is near the higher figure. Between level figures, a figure at their level or above blocks. Ground higher than a case mentions blocks. The last case serves for any greater difference, with ground up to the higher figure's level treated alike. Of two hexes that share the line, the one better for the firer counts. HOUSE: figures see all round.]",
  'dr.los.edge': ruling(
    "A line that runs along the board's edge is judged by the side that is off the board, which is clear.",
  ),
  'dr.fire': ruling(
    "An attack costs 1 Point and any Aim Points. The firer rolls 2d, adds its aim and its weapon's bonus, and hits with a total of the effective range or more.",
  ),
  'dr.fire.trench':
    "Fire through an adjacent trench wall takes 2 off each damage die. [RULING: a die does not go below 0. The wall is a hex on the line that is next to the target and higher than it. A shell's splash meets a wall when it bursts in a higher hex than the victim's.]",
  'dr.wounds': house(
    'Damage is taken as wounds, one for one. They do not hinder a figure until it has as many as its endurance, which removes it.',
  ),
  'dr.handToHand': ruling(
    "For 1 Point a figure strikes an adjacent enemy less than two levels away, and hits if 2d reach its own target number. [SHEET: the Royal has no other attack. He needs 8, and does a third of a die. RULING: that is rounded up. HOUSE: everyone else's numbers.]",
  ),
  'dr.weapons': house(
    "The scenario gives each weapon its bonus and its damage dice. Of the standard ones, the SmartGun rolls to hit twice, and the sniper's rifle gets 2 from each Aim Point. The flamethrower reaches only a few hexes, pays a token for each, and burns whoever is in them. [SHEET: it starts with 20 tokens.]",
  ),
  'dr.weapons.flame': house(
    'Terrain blocks a flame and lengthens its range as for any shot, but figures do neither. One roll decides for every figure in a hex that the line crosses or runs along, friend or foe, and damage is rolled for each. As cover fire it uses tokens only when it hits.',
  ),
  'dr.coverFire': ruling(
    "Cover fire is paid for like an attack, and lasts until the next turn. It is rolled against the first enemy to step into sight in its cone, no farther off than the best roll could hit. [SHEET: the cone is 60° to the Marine's front, out to its greatest range. The roll fixes the range at which it hits, terrain included. The enemy is hit on coming so near, and is otherwise missed.]",
  ),
  'dr.coverFire.held': ruling('A Marine covers one cone at a time, and gives it up by moving or embarking.'),
  'dr.carry': ruling(
    "One of the two carriers must be adjacent to the Royal to lift him. He travels in the leader's hex. Only the leader is moved: the partner steps in behind, and each pays for its own step. In one turn he is lifted at most once, and is carried by one pair or walks, never both. A carrier does nothing else in that turn but walk, before or after: no attack, no driving, no getting into or out of the APC. Lifting him or setting him down costs the leader 1 Point more for each step of two levels, and cannot cross a higher one. [SHEET: two adjacent Marines carry him at their usual pace, and take no actions. HOUSE: the figure that lifts or sets down pays the scenario's handling cost.]",
  ),
  'dr.carry.dropped': ruling(
    'The Royal does nothing while he is carried. If a carrier is removed, the Royal is left in its hex.',
  ),
  'dr.apc.embark': house(
    "A figure gets into or out of the APC by an adjacent hex less than two levels away, for the scenario's handling cost. Those inside are off the board, and can only drive, fire its weapons or get out.",
  ),
  'dr.apc.drive':
    'The APC moves up to 10 clear hexes a turn, and needs a Marine to drive it who does not also fire its weapons in that turn. [RULING: the 10 are shared by all its drivers. A slope of one level is no obstacle, and anything steeper stops it. HOUSE: driving costs no Points.]',
  'dr.apc.fire':
    "One of the APC's weapons may fire in a turn, from one level up, without Aim Points, needing the range less 10. Its rifle is free and does 1d. Its cannon costs 1 Point, has 10 tokens, and does 2d in a hex and 1d in those around. [RULING: that weapon makes one attack, whoever fires it. A shell uses one token, can be aimed at any hex in sight, and hurts friend and foe alike.]",
  'dr.apc.scatter':
    'A cannon shell that misses still comes down. It strays one hex for each pip that the roll lacked, and 1d says which way. [RULING: 1 is north, and the rest follow clockwise.]',
  'dr.apc.parts':
    "Nothing hurts the APC or those inside, but three parts are exposed, and count as a hex farther off. 3 wounds wreck the cannon and 2 the rifle. The ranging equipment can take 10, and each lowers both weapons' bonus by 1. [RULING: a blow at a part is 1 harder too, the parts are one level up for sight, and the Marines' own fire spares them.]",
  'dr.reinforcements':
    'Every turn brings half of 2d warriors, rounded up, and more as the game goes on. A die for each picks which of the six entry hexes it comes on by. [RULING: it is one more from turn 6, two from turn 11, and so on. If somebody stands on the entry, the warrior is put on the closest empty hex. HOUSE: a scenario limits the warriors on the board.]',
  'dr.doctrine': ruling(
    "(1) A Fuzzy's first choice of target is a Royal in its sight, and its second the Marine that it has least far to walk to. A manned APC with a working weapon counts as a Marine, and failing all else any APC will do. It attacks the first that still works of the cannon, the rifle and the ranging equipment; a cannon without tokens does not work. (2) It runs as far as its Points allow, strikes rather than shoots, and fires only with Points that could not bring it nearer. (3) It gives up at most one hex to avoid known danger, and then to find cover from the Marines' guns. (4) The hidden pair are no target before either has made an attack or come into a Fuzzy's sight. (5) No die settles a choice: ties go by a fixed order. [SHEET: going for a Royal in sight or else the nearest Marine, the full move, the liking for hand to hand, the one hex given up for cover or safety, and point 4.]",
  ),
  'dr.doctrine.route': ruling(
    'A Fuzzy climbs and never jumps. It keeps to the route that it chose unless it sights the Royal or the hidden pair on the way. With Points that it cannot move with, it strikes any adjacent enemy before it shoots, and takes no shot that cannot hit.',
  ),
  'dr.victory': ruling(
    'The Marines win as soon as the Royal is in the start area, on foot, carried or in the APC. They lose if he dies or no Marine is left. [SHEET: he must be brought back alive. HOUSE: they also lose when the last turn ends.]',
  ),
} as const;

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
