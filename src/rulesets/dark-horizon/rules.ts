import { house, ruling } from '../../sdk';

export const RULES = {
  'dh.initiative':
    'Both sides roll 2D6, and the higher total keeps the first turn. The turnkeeper changes every turn. [RULING: the agents roll first, and a tie is rolled again.]',
  'dh.impulses': ruling(
    "[SHEET: a turn has 15 impulses.] Figures with 8 AP act in the odd ones, and figures with 13 AP in every one except 5 and 11. The colours of the sheet's table are lost, and this pattern fits its key.",
  ),
  'dh.actionPoints': ruling(
    'A figure gets 1 AP in each impulse that it acts in, and cannot save any of it. [SHEET: turning, firing and working a door take half a point each.]',
  ),
  'dh.alternate': ruling(
    "[SHEET: in every impulse the sides take turns, starting with the turnkeeper.] Each go is the whole activation of one ready figure, and a side with none is skipped. A figure that has begun is the only one to act until it passes, is removed, or can do nothing but pass. An activation lost to close combat does not count as its side's go.",
  ),
  'dh.enter': ruling(
    "A figure off the board is out of sight, and may only pass or enter. It enters on its side's entry square, which must be empty, facing into the map.",
  ),
  'dh.move.blocked': 'A figure cannot move onto a wall, a closed door or another figure, or off the map.',
  'dh.move.corner':
    'A diagonal move cannot cut a corner: neither square beside it may be a wall. [RULING: nor a closed door.]',
  'dh.move.squeeze': 'A diagonal move cannot pass between two figures.',
  'dh.move.immobile':
    'A figure that has lost a leg stays where it is. It may still turn. [RULING: one that is off the board cannot enter.]',
  'dh.door.reach':
    'A figure works a door in one of its front three squares. The door opens or closes when the impulse ends.',
  'dh.door.busy': ruling(
    'Nobody can work a door that is moving already or has a figure in it. A closing door stays open if a figure is in it when the impulse ends.',
  ),
  'dh.los.arc': ruling('A figure sees only squares that lie one row ahead of it or more.'),
  'dh.los.blocked':
    'Sight runs from centre to centre. It is blocked by a wall, a closed door or a figure in a square that it crosses, but not by one whose corner it only touches. [RULING: two that meet at that corner block it.]',
  'dh.fire.target': 'Only an enemy on the board can be shot at.',
  'dh.fire.once':
    'A figure shoots at most once in an impulse, by fire or by snap fire. A snap shot is free, and may follow the spending of its whole point.',
  'dh.fire.arms': 'A figure that has lost both arms cannot shoot.',
  'dh.fire.engaged':
    'An engaged figure cannot shoot, except in the impulse in which the two became adjacent. [RULING: with several enemies, that must hold for each.]',
  'dh.fire.range': ruling(
    "Range counts squares along the longer axis. [SHEET: it gives +2 at 1 or 2; otherwise −2 beyond the weapon's range, and −3 from twice that range.]",
  ),
  'dh.fire.snap': 'A snap shot is at −2.',
  'dh.fire.eye': ruling(
    '[SHEET: a targeting eye gives +2 to fire.] It helps a snap shot too, unless the scenario says otherwise.',
  ),
  'dh.fire.hit':
    "A shot hits if 2D6 and its modifiers reach the weapon's to-hit factor. Every hit has its own location roll. [RULING: a burst stops when the target is removed.]",
  'dh.fire.stray': ruling(
    "[SHEET: a shot that misses an enemy engaged with one of the shooter's friends is rolled again at that friend, at a further −1.] The friend's own range counts, and it need not be in sight. Among several it is the nearest, then the first in the scenario, and never the shooter.",
  ),
  'dh.damage': ruling(
    '[SHEET: a location takes damage until it is full, and the excess is lost.] Only what it takes is added to Overall, which has its own limit.',
  ),
  'dh.removed': 'A figure leaves play when its head, its torso or its Overall is full.',
  'dh.combat.adjacent': ruling(
    'Figures on neighbouring squares are adjacent, unless they meet diagonally between two solid squares. [SHEET: adjacent enemies that face each other are engaged.] That means that each is in the front three of the other. A pair that a move or an entry brings together is newly adjacent until the impulse ends.',
  ),
  'dh.combat.facing': "Close combat needs an adjacent enemy in one of the attacker's front three squares.",
  'dh.combat.newlyAdjacent': 'A newly adjacent pair cannot fight each other.',
  'dh.combat.secret': "The attacker's move is known only to its own seat until the defender has chosen.",
  'dh.combat.response': ruling(
    '[SHEET: the defender must answer, and a ready defender loses its activation by doing so. One that is not ready, or is attacked from the rear, may only defend.] The same holds on a flank.',
  ),
  'dh.combat.turnToFace':
    'A figure attacked from a flank or the rear may turn to its attacker and go undefended. [RULING: it turns only as far as brings the attacker into its front three.]',
  'dh.combat.arms': ruling(
    'A figure that has lost both arms has no offense. The sheet also says, elsewhere, that it loses only the hand offenses: a scenario may play it that way, and let the figure kick.',
  ),
  'dh.combat.defense':
    'On 1D6, a block stops a swing on 1–3 and a chop on 4–6; a sidestep stops a high kick on 1–3 and a low kick on 4–6. Against anything else no die is rolled.',
  'dh.combat.damage':
    "A blow rolls its location and then 1D6, for 1 point on 1–4 and 2 on 5–6, with 1 more for servos. Two offenses land together, so a figure that is removed still strikes. [RULING: the attacker's dice are rolled first.]",
  'dh.victory': ruling(
    '[SHEET: the agents win if one of them is on a C square when any turn ends, and the CorpGuard when the last turn ends without that.] The CorpGuard also wins as soon as no agent is left. The game goes on when no guard is left.',
  ),
  'dh.fog.sight': house(
    'In fog, a side sees only the enemies that one of its figures sees, and can attack no other. Of the rest it knows the profiles and the damage, but not where they are, whether they have entered, or which of them acts. It is not told which of its own figures are seen. A spectator sees no figure. When the game ends, all is revealed.',
  ),
  'dh.fog.thwarted': house(
    'An action is legal if it would be without the hidden figures. If one of them is in the way of an entry, a move, a door or a shot, or engages the shooter, the action comes to nothing. Its points are spent, a shot counts as fired, and the hidden figure stays hidden.',
  ),
  'dh.fog.attacks': house(
    'Everybody hears who attacks whom, and learns the damage, but an attack does not show where the attacker is. Only a side that sees both figures sees the roll to hit. A defender whose side does not see the attacker answers as if attacked from the rear.',
  ),
  'dh.fog.doors': house(
    'Everybody knows which doors are open, closed or moving, and so also when one is held open. Only a side that sees the figure learns who worked it.',
  ),
  'dh.fog.activation': house(
    'A figure that has not fired must pass to end its activation, even with no points and no target. Otherwise the wait for its snap shot would show that it sees an enemy.',
  ),
} as const;

export type RuleId = keyof typeof RULES;

export const ROLLS = {
  initiative: 'for initiative',
  toHit: 'to hit',
  strayToHit: 'for a stray shot at',
  hits: 'for the number of hits on',
  location: 'for the hit location on',
  defense: 'to defend against',
  blowDamage: 'for the force of a blow on',
} as const;

export const DECISIONS = {
  ACTIVATE: 'dh.alternate',
  CONTINUE: 'dh.alternate',
  RESPOND: 'dh.combat.response',
} as const satisfies Record<string, RuleId>;
