import { house } from '../../sdk';

export const RULES = {
  'rc.round': house(
    'In each round the sides take turns to activate one figure, and a side with none left is skipped. The first seat leads the odd rounds and the second the even ones. An activation starts with the first action of a figure, and lasts until it is ended or the figure is removed. Points left over are lost.',
  ),
  'rc.actionPoints':
    "A figure has 10 AP for each round, less the cost of its gear, and an action costs 1 AP unless a rule says otherwise. Gear that is picked up costs its AP again. [RULING: dropped gear gives its points back only from the next round. Gear that is picked up takes its cost at once from the AP left, and lowers this round's movement cap to match. The AP left must cover both the action and that cost. A load that the round began with is not paid for twice.]",
  'rc.movementCap':
    "No more than half of the round's AP, rounded down, may go on moving. [RULING: climbing and jumping count as moving.]",
  'rc.move':
    'A space costs 1 AP, or 3 AP to crawl when prone, and a figure may stop anywhere. [RULING: spaces are rounded up, there is no moving on the knees, and a move changes neither facing nor level.]',
  'rc.table': house(
    'Terrain is upright prisms and figures are cylinders. A base may touch terrain, another base or the edge of the table, but never overlap it. A move on a roof keeps some of the base on it, and ends with the centre of the base over it. A space is 3.5".',
  ),
  'rc.climb':
    'Climbing costs 2 AP for each space of height. [RULING: a part of a space costs a whole one. A standing figure scales or descends a vertical face, which its base touches at the bottom. It must end on a surface, no more than a base width and 0.1" from where it began as seen from above.]',
  'rc.jumpDown':
    'For 1 AP a figure may jump down as much as one space, and lands under a card centred on it. It then rolls 1D6, and on a 1 takes 1D6/2 damage. [RULING: it must be standing, the card allows half a space in any direction, and the damage is rounded up.]',
  'rc.stance':
    "Standing up, kneeling or going prone costs 1 AP. [HOUSE: the stance sets the figure's height, and it needs headroom to rise.]",
  'rc.turn':
    'A turn of up to 180° is free for a standing figure, costs 1 AP when kneeling, and costs 2 AP when prone.',
  'rc.free': house(
    'A figure gets one free turn and one switch of fire mode in an activation, and gets them back each time that it spends AP.',
  ),
  'rc.range':
    'Range is counted in whole cards from the edge of the figure, and the last card may fall 1/8" short of the target. [RULING: it is measured in a straight line, height included.]',
  'rc.committed':
    'Measuring the range for a shot counts as the shot, even if the target proves to be out of range. [RULING: so a figure may shoot at any enemy that it sees. Out of range, the shot costs its points and rounds, and misses.]',
  'rc.sight': house(
    'A figure looks from the middle of its top, along six rays: to the middle and both sides of the target, level with its top and halfway down. A ray ends at the first terrain or third figure. Unless all six are clear, the target is obscured: −1 to hit. It is hidden if none is clear, and none of its own six at the viewer is. So, facing aside, sight between two figures is mutual.',
  ),
  'rc.hit': house(
    "A figure shoots only at an enemy whose centre is in its front 180°. It rolls a D6 for every round, and each that reaches the weapon's number takes the weapon's damage off the target's health. At 0 health the target is removed, and its gear falls where it stood.",
  ),
  'rc.aim':
    "Aiming costs 1 AP, and gives +1 to hit. [RULING: it is for the figure's next shot, at the target aimed at, and does not add up. Any other action loses it, but the end of an activation does not.]",
  'rc.snapshot':
    'A shot or a snapshot costs 1 AP unless the weapon says more, and a snapshot is at −1 to hit. [HOUSE: it is the only shot for a figure that has moved in this round.]',
  'rc.fireMode':
    "Switching a weapon's fire mode is free. [HOUSE: a shot fires one round, three, or the weapon's automatic burst, or else all that is left in it.]",
  'rc.reload': house('An empty weapon cannot fire. Reloading fills it, and uses up a magazine that fits it.'),
  'rc.throw': house(
    'A grenade lands where it is thrown: on a surface that is in sight, in the half plane ahead, and within 3 cards. [SHEET: a throw costs 1 AP.]',
  ),
  'rc.gas': house(
    'A CS grenade leaves a cloud, one space in radius, for the rest of this round and all of the next. Walls do not hold it back. It obscures lines through it: −1 to hit, unless the target is obscured already. A figure that starts its activation with any of its base inside loses 2 AP, which leaves its movement cap as it was.',
  ),
  'rc.crowbar':
    'Using a crowbar on someone or something costs 1 AP. [HOUSE: it hits an enemy in base contact on a 4 or more, for 2 damage. It breaks a shut door or window in contact, which then stays open.]',
  'rc.openings':
    'Opening a door or a window costs 1 AP. [HOUSE: so does closing it, and the figure must be in contact. A shut one stops sight and movement, and a locked one can only be broken. None can be closed on a figure, or opened under one.]',
  'rc.firstAid':
    'Using a first aid kit costs 1 AP. [HOUSE: it is used up, and gives 3 health back to the figure itself or to a friend in base contact.]',
  'rc.gear':
    'Once in a round a figure may drop any number of items where it stands, for 1 AP in all. Picking up an item, or a backpack with its contents, costs 1 AP. [HOUSE: the item must be within 1" and not behind terrain. The cost of gear is its total weight rounded up, and must leave the figure 1 AP.]',
  'rc.victory': house(
    'A side wins when the other has no figure left. After the last round, the side with more figures wins, and level sides draw.',
  ),
} as const;

export type RuleId = keyof typeof RULES;

export const ROLLS = {
  toHit: 'to hit',
  crowbar: 'to swing a crowbar at',
  landing: 'to land safely',
  fallDamage: 'for the harm of a bad landing',
} as const;

export const DECISIONS = { ACTIVATE: 'rc.round', CONTINUE: 'rc.round' } as const satisfies Record<
  string,
  RuleId
>;
