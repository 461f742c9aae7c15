import { house, ruling } from '../../sdk';

export const RULES = {
  'cc.turns': house(
    'In each turn the prisoners play and then the guards. When a side begins, all its figures get their action points, to spend in any order. Points not spent by the time it ends are lost.',
  ),
  'cc.seatEach': house(
    "Where the scenario gives each prisoner a seat, they take the prisoners' part of a turn one after another, in the scenario's order, and win or lose as a team, fallen or not. A prisoner whose seat is out surrenders: it drops all that it carries, leaves the board, and has not escaped.",
  ),
  'cc.actionPoints':
    'A leap costs 2 AP, and an aimed shot as many as the shooter likes. Charging and picking up are free. Every other action costs 1 AP.',
  'cc.move':
    'A move goes to one of the eight neighbouring squares, and leaves the figure facing the way it went. After a diagonal move its player picks one of the two facings.',
  'cc.move.blocked': house(
    'Walls, locked doors, low obstacles and figures cannot be entered, and a diagonal move cannot cut the corner of a wall or a shut door. Any other door gives way to a figure that steps into it, and then stays open.',
  ),
  'cc.turn': 'A figure can turn on the spot to any other facing.',
  'cc.leap':
    'A leap clears a low obstacle. [RULING: it goes straight or diagonally over one such square to the free square behind it, cuts no corner, and sets the facing as a move does.]',
  'cc.adjacent': ruling(
    'Squares that share a side or a corner are adjacent, unless walls or shut doors close that corner from both sides.',
  ),
  'cc.los': house(
    'A figure sees the half plane ahead of it, wherever the line between the centres of the squares is clear. Walls, shut doors and figures stop the line. Low obstacles do not.',
  ),
  'cc.shoot.target': ruling(
    'A shot needs a gun, and an enemy on the board to aim at. Any range will do, and an adjacent enemy is no hindrance.',
  ),
  'cc.shoot.hit':
    'A shot hits when it scores more than the distance, so 3 squares take a 4. An aimed shot adds up one die for each AP, and hits once at most. Any other shot has one die. [RULING: the distance is the larger of the two coordinate differences.]',
  'cc.shoot.cover':
    'Cover makes the distance 1 longer. [RULING: a target is in cover when the line to it crosses a low obstacle next to it, or runs between two that touch at a corner.]',
  'cc.shoot.declared':
    'Every shot of a volley is named before the first die is rolled, and each must have its target in sight at that moment. [RULING: a shot whose target has fallen by then still uses its round.]',
  'cc.shoot.rounds': 'Each shot uses a round, and a weapon fires no more of them than it has loaded.',
  'cc.shoot.twoWeapons': ruling(
    'Only a figure that the scenario makes a two-gun shooter can fire two weapons in one action. [SHEET: each weapon then rolls its own dice.]',
  ),
  'cc.shoot.moving': ruling(
    'In a move and fire, the move comes first: sight and distance count from the new square and facing. A prisoner who steps on an exit is gone before it can shoot.',
  ),
  'cc.reload': ruling(
    '[SHEET: reloading is for one weapon.] It must be a gun in hand, and is filled as far as the spare rounds that the figure carries allow. [HOUSE: any round fits any gun.]',
  ),
  'cc.hands':
    'A weapon must be in hand to be used. A figure has two hands, each weapon fills one or both, and changing what they hold is an action. [RULING: any other item takes one hand.]',
  'cc.charge': ruling(
    '[SHEET: a figure may strike a free blow at an enemy that it has just moved up to.] A move, a leap or a move and fire will do, if the enemy was not adjacent before it. Any other action in between, by any figure, loses the chance.',
  ),
  'cc.melee.reach': house("A blow reaches an adjacent enemy on one of the attacker's front three squares."),
  'cc.melee.roll': ruling(
    '[SHEET: each fighter rolls one die and its bonuses, and the highest wins.] A bonus is more dice, from what it holds, and only the highest single die counts. Nobody is hurt in a tie. The winner rolls to wound, adding the power of the strongest melee weapon that it holds, if any.',
  ),
  'cc.melee.behind':
    'A defender struck from the side or the rear cannot hurt the attacker. If it survives, it may turn to face the attacker at no cost. [RULING: side and rear are all but its front three squares, and it makes the least turn that will do.]',
  'cc.wound': "A hit wounds when a die plus the weapon's power comes to more than the target's Defense.",
  'cc.removed': house(
    'A figure with as many wounds as its health is removed, and all that it carried falls on its square.',
  ),
  'cc.items': house(
    'Items work from the hands or from storage. A remedy is used up to take one wound off its holder, or off a friend beside it. A key unlocks one adjacent door, the one straight ahead for choice, and is kept. Spare rounds serve for reloading, and loot has a value. A chest that is picked up turns into one item, rolled on the loot table.',
  ),
  'cc.items.pick':
    'A figure picks up an item from its own square, into storage or a free hand. [RULING: a find from a chest that the free hands cannot hold goes into storage.]',
  'cc.items.give':
    'A figure can pass an item to an adjacent one. [RULING: only to a friend, into its storage or a free hand.]',
  'cc.victory': house(
    "Reaching an exit takes a prisoner off the board, escaped, with all its loot and any that lies on that exit. The game ends when no prisoner is inside, or after the last turn. The prisoners win if enough of them have escaped, which is half unless the scenario says otherwise, and their loot comes to the scenario's target. Otherwise the guards win.",
  ),
} as const;

export type RuleId = keyof typeof RULES;

export const ROLLS = {
  attack: 'to hit',
  attackerMelee: 'to strike',
  defenderMelee: 'to fend off',
  wound: 'to wound',
  loot: 'on the loot table',
} as const;

export const DECISIONS = {
  ACT: 'cc.turns',
  FACE_ATTACKER: 'cc.melee.behind',
} as const satisfies Record<string, RuleId>;
