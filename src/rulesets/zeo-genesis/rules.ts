import type { Rule } from '../../sdk';

const sheet = (text: string): Rule => ({ source: 'SHEET', text });
const ruling = (text: string): Rule => ({ source: 'RULING', text });
const house = (text: string): Rule => ({ source: 'HOUSE', text });

// prettier-ignore
export const RULES = {
  'zg.firstPlayer': sheet('Unless the scenario names the First Player, each side rolls a D10 and the higher is it. The First Player deploys first and has the first turn. [RULING: a tie is rolled again, and the First Player always picks the edge.]'),
  'zg.deploy': sheet("The sides take turns to place one model, Static structures before the rest, beyond the scenario's distance from the centre line. [RULING: the whole base must be beyond it. A corner zone is that quarter of the table. A figure for which no whole-inch point of the zone is free comes on later, as a reinforcement does.]"),
  'zg.turn': sheet('The sides alternate turns. In its turn a side activates one figure, which spends an Activation token and declares a mode.'),
  'zg.regroup': sheet('A side whose figures have no token left must Regroup. The Regroup is its whole turn, and returns every token. [RULING: it must do so whatever Impetus it has, and may not do so earlier. Where Regroups are rationed, a side that has used its share activates with Impetus, and is skipped without any.]'),
  'zg.impetus': sheet("A side's pool starts as the total Impetus of its figures. A point stands in for a token, for an activation or a reaction. [HOUSE: a Regroup resets the pool to the Impetus of the side's figures on the table, plus its Data Relays.]"),
  'zg.cohesion': house("A side loses a removed figure's Cohesion. When it Regroups it recovers 1 for each objective that it holds, plus its Collectors and less the enemy's Hackers (never under 0), up to its starting value. It then loses 1 for each objective by which the enemy leads. [SHEET: a side starts with the total Cohesion of its figures, and Collectors and Hackers count as they do here.]"),
  'zg.objectives': house('An objective is a site 2" across, as wide as a structure. A figure that ends its activation within 1" of the edge of the site secures it, unless an enemy figure is within 3" of that edge. It changes hands only when the enemy does likewise.'),
  'zg.victory': sheet('A side wins when the enemy has no figure on the table or no Cohesion and, where the scenario says so, by the objectives that it holds during any Regroup or by destroying every enemy structure. Two sides that lose their last Cohesion in one activation draw. [RULING: so an activation is played out before anybody wins, and it is also a draw if both sides are beaten in other ways, or both hold enough objectives. Structures do not hold the table, and one that can never be placed need not be destroyed.]'),
  'zg.limit': house("At a side's twelfth Regroup, or when rationed Regroups have been played out, the game goes to the side with more objectives, then more Cohesion, then more Defenses. Level on all three, it is drawn. [SHEET: objectives and then Cohesion decide the variation that rations Regroups.]"),
  'zg.campaign': sheet("The duel's winner leads in Patrol Clash, and Bravo becomes Experienced by winning the one and surviving the other. For Secure Victory a Zeoform repairs one Defense, or returns with one if it was removed; Supports are replaced; edges and secured objectives are kept. [RULING: a figure is known by its profile, and a side by its figures, whatever their seats are called. Alpha leads unless Bravo won, so an Amaroq that wins promotes nobody. Bravo leads with its own profile. Promotion gives it the stats of Alpha, but no skill.]"),

  'zg.mode.runAndGun': sheet('Run and Gun gives two moves and a snapshot, in any order. It cannot be declared within 2" of an enemy, and its moves keep that far off. [RULING: exactly 2" is far enough, but no move may end in contact across a ledge. Where an enemy has dodged nearer, its moves go no nearer still.]'),
  'zg.mode.aimedFire': sheet('Aimed Fire gives no move, but a turn on the spot and one shot at any enemy in sight, at any range. It cannot be declared within 2" of an enemy.'),
  'zg.mode.charge': sheet('Charge gives a snapshot, then two moves, then a melee attack, in that order. It cannot be declared in base contact with an enemy.'),
  'zg.mode.fight': sheet('Fight gives two moves and a melee attack, in any order, and another attack for each move given up. A figure that starts in base contact must Fight, and attack one of those enemies. [RULING: that attack is its first, and until then it keeps in contact with one of them.]'),
  'zg.move': sheet('A move covers up to Speed in inches. Climbing costs its height, and dropping nothing. [HOUSE: a base passes through no other base and no building, and stays on the table.]'),
  'zg.contact': house('Two models are in base contact if their bases touch as seen from above, to within 0.05", and their heights overlap. So a tall figure at the foot of a low roof is in contact with one at its edge.'),
  'zg.falling': house('A figure that comes down by at least double its own height stops there, and rolls: 5 or less leaves it in Shock. [SHEET: the height at which a drop may be a fall.]'),
  'zg.arcs': house('The front arc is 180°. Arcs are measured between base centres, and a move may end on any facing. One inch of height is enough to count as a higher elevation. [SHEET: the rear arc is 90°, and an attacker turns to its target.]'),
  'zg.sight': house("Six rays run from the top of the viewer to the target's edges and centre, at half and full height. Buildings and other models stop them. The target is in plain sight if all six are clear. Otherwise it is Obscured if any ray is clear, either of these or of its own six at the viewer, and hidden if none is."),
  'zg.range': sheet('A snapshot reaches as far as the Snapshot Range, between the nearest base edges. A Snapshot Only weapon cannot be aimed.'),
  'zg.nearest': sheet('A snapshot chooses Zeoform, Support or Structure, and must take the nearest enemy of that type that is in sight and range. [RULING: only an exact tie leaves a choice.]'),
  'zg.weapon': sheet('An attack is made with one weapon that the figure carries, at an enemy on the table. [RULING: a protocol weapon only locks on.]'),
  'zg.melee': sheet("A melee attack needs base contact, and rolls the figure's Melee plus the weapon's Attacks."),
  'zg.charge': sheet('A Charge moves in order to reach an enemy, and its melee attack takes away one Armor die. A weapon is used once in an activation, and a ranged one may be used in melee. [RULING: all the moves of a Charge end nearer to one and the same enemy, and it has no melee action until it is in contact. All kinds of round count as one weapon. A ranged weapon in melee rolls only its own Attacks, at its one target.]'),
  'zg.attack': sheet("Each attack die that reaches the Target number is a hit, and each Armor die that reaches the weapon's Damage cancels one."),
  'zg.target': ruling('However it is modified, a Target number is at least 2 and at most 10, and Armor is at least 0 dice.'),
  'zg.defenses': sheet('An attack with any hit left takes one Defense. A figure that must lose a Defense and has none is removed. [RULING: the Defense Down of a Combat Die takes a second.]'),
  'zg.combatDie': ruling("The attacker rolls its own faction's Combat Die. Saves that only equal the hits keep the Defense, but do not cancel the die. [SHEET: the faces of both dice. The die counts only if a hit is scored, and a save can cancel it once every hit is cancelled.]"),
  'zg.knockback': sheet('Knockback pushes its target 5" straight away from the attacker, with an Inhibit token if a model or terrain is in the way. [RULING: the edge of the table stops it without one. Pushed off a roof, it drops. Pushes come last, once every simultaneous attack has taken its Defenses.]'),
  'zg.overload': house('A weapon gives its System Overload if a hit is left. Inhibit halves Speed, Shock forbids reactions, and Burn takes a Defense on a 1–3 as the figure activates. Several of a kind do no more than one. A figure sheds its oldest token as its activation ends.'),

  'zg.mod.obscured': sheet('An Obscured target is 1 harder to shoot. [RULING: so is a hidden one, where an attack needs no sight of it.]'),
  'zg.mod.aim': sheet("Aimed Fire takes the weapon's Aim Modifier off the Target number."),
  'zg.mod.covered': sheet('A base that lies wholly within a Blast is 2 easier to hit.'),
  'zg.mod.elevation': sheet('A target is 1 easier to shoot from a higher elevation.'),
  'zg.mod.overloaded': sheet('A figure with a System Overload is 1 easier to hit, and has one Armor die fewer.'),
  'zg.mod.dropped': sheet('A target is 1 easier to hit in melee for an attacker that has dropped from a higher elevation. [RULING: at any time in this activation.]'),
  'zg.mod.rear': sheet('An attack from the rear arc takes away one Armor die and, in melee, hits 1 more easily.'),
  'zg.mod.rangedInMelee': sheet('A ranged weapon hits 1 less easily in melee.'),
  'zg.mod.pierce': sheet("A weapon's Armor Modifier takes away that many Armor dice."),
  'zg.mod.shield': sheet('An E-shield adds an Armor die against attacks from the front arc.'),

  'zg.seeker': sheet('A Seeker needs no sight, and always takes the nearest enemy model. [RULING: of any type, and even with Aimed Fire.]'),
  'zg.blast': house("Blast (n) is aimed at a point in sight, or at the centre of a figure in sight. It attacks each model within n inches of the burst, on either side, unless terrain hides all of that model from the burst. Cover, arcs and elevation are judged from the attacker. A snapshot's blast must cover a target that the snapshot could take."),
  'zg.saturate': house('An Obscured target is no harder to hit for a weapon with Saturate.'),
  'zg.focus': house('A weapon with Focus has 2 more Damage when it is aimed.'),
  'zg.protocol': sheet("A shoot action places a protocol weapon's marker beyond its minimum range and, as a snapshot, within its Snapshot Range. No sight is needed. It lands as a shooting attack when the figure next activates, before any action. [RULING: landing is not that activation's use of the weapon. The marker goes if the figure is removed.]"),
  'zg.permission': sheet('In one variation a D10 is rolled at the start and at each Regroup of a Pact force, and 6 or more denies protocol weapons. [RULING: a marker that is down still lands.]'),

  'zg.reactions': ruling('Each enemy figure that an attack affects may react once. The numbers of an attack and of the answers to it are all fixed before the first is rolled. [SHEET: a reaction costs a token or an Impetus point, and comes when the attack has its weapon and target, before any die. It cannot itself be answered.]'),
  'zg.react.dodge': sheet('Dodge is one move, which cannot end in contact with an enemy. An attack is lost if the move takes the figure out of its sight or range. [RULING: a blast is lost for that figure alone, if it dodges out of the blast, or out of sight where the weapon needs sight. A figure that dodges an approach must leave the declared path clear, and the mover completes it.]'),
  'zg.react.counterfire': sheet('Counterfire is a snapshot at the active figure, which must be in the front arc, in sight and in range. An approaching figure is shot as it comes into range, and stops if it loses its last Defense or gains a System Overload. [RULING: it stops where it was shot, and moves no more in that activation, though it may turn. It also stops if it is knocked back, or somebody is knocked on to its destination. Its path is tried every tenth of an inch.]'),
  'zg.react.hunkerDown': sheet("Hunker Down adds 2 Armor dice against the active figure for the rest of its activation, or 3 in contact with terrain that lies between them. [RULING: terrain lies between them if it stops any of the attacker's rays, which is judged afresh for each attack.]"),
  'zg.react.brace': sheet('Brace adds 2 Armor dice against the active figure for the rest of its activation. [RULING: a figure has only one of Brace and Hunker Down at a time.]'),
  'zg.react.counterattack': sheet('Counterattack is a turn on the spot and a melee attack on the attacker, simultaneous with its own.'),
  'zg.react.parry': sheet("Parry is a turn on the spot, and adds the figure's Melee to its Armor against this attack."),
  'zg.react.evade': sheet('Evade is a turn on the spot, and adds 2 to the Target number for the rest of the activation. When that is over the figure may move half its Speed. [RULING: not into a new contact with an enemy.]'),

  'zg.skill.team': sheet("When a Team Leader's activation ends, its Team Players (three at most) may each activate before the enemy's turn, in any order and at the usual cost."),
  'zg.skill.ranker': sheet('A removed Ranker may return at a later Regroup. It activates by coming on at its own edge, more than 9" from every enemy, and brings no Cohesion or Impetus. [RULING: it is set against the edge for free, in any mode that has moves. Its token does not put off a Regroup while no whole-inch point of the edge is open, and it costs no Cohesion if removed again.]'),
  'zg.skill.ammoHauler': sheet('A figure in base contact with a friendly Ammo Hauler shoots with one more die.'),
  'zg.skill.engineer': sheet('For one action, an Engineer restores a Defense or clears a System Overload on an 8 or more, for itself or a friendly Zeoform in base contact. [RULING: it gives up any action that it could still take.]'),
  'zg.skill.bodyguard': sheet('A Bodyguard may lose a Defense in place of a friend in base contact. [RULING: each loss is a separate choice, and is handed on only once.]'),
  'zg.skill.supportKiller': sheet('A Support Killer rerolls its misses against a Support.'),
  'zg.skill.zeoHunter': sheet('Against a Zeoform, a Zeo Hunter may reroll either its misses or its Combat Die. [RULING: it chooses before Armor is rolled.]'),
  'zg.skill.droneController': sheet("A Drone Controller may give up its shoot action so that its drones (four at most) may each activate before the enemy's turn, at the usual cost."),
  'zg.skill.hacker': sheet("Each Hacker on the table rolls when the enemy spends Impetus, and a 10 cancels the point. Each also stops 1 Cohesion from being recovered. [HOUSE: the point is lost, and its seat chooses afresh.]"),
  'zg.skill.floater': sheet('A Floater drops any distance without stopping, and never rolls for a fall.'),
  'zg.skill.warper': sheet('A Warper obscures every shot, from either side, whose line comes 6" from it or nearer, and cuts the Snapshot Range of enemy weapons near it to 6". [RULING: it is the shooter, and not the target, that must stand within 6" of it for that.]'),

  'zg.structures': house("Structures are built on objectives and work for whichever side holds the objective. Distances to that objective then run to the structure's base. Static ones go down with the forces, on their owner's side of the table. Deployable ones wait for their owner's Regroup, and need a clear objective that it holds. An attack on one has no attack dice: it falls if Damage and a D10 add up to its Damage Rating, and is otherwise unharmed. Where destroying structures wins, a side must call its own in as soon as it can, and until then stops no figure on a site, except in contact with an enemy. [SHEET: the Damage Ratings, and that Static structures are deployed first and others are called in on a secured objective.]"),
  'zg.structure.target': ruling('A structure is a target for the side that did not bring it. It does not act, react, engage, contest an objective or keep an enemy 2" away.'),
  'zg.structure.relay': sheet('A secured Data Relay gives 1 Impetus at a Regroup, or 2 with a Hacker or Tactician in base contact. A Hacker in contact with one rerolls its die.'),
  'zg.structure.collector': sheet('A secured Resource Collector gives 1 Cohesion at a Regroup, or 2 with an Engineer in base contact. An Engineer in contact with one rerolls its die to restore a Defense.'),
  'zg.structure.outlet': sheet('Touching a secured Energy Outlet gives a figure 1 more Speed, Target and Melee for any activation or reaction that it starts there. When an Outlet is destroyed, every figure within 3" takes an Inhibit token. [RULING: the Outlet must be secured by the figure\'s own side, and 1 more Target makes the figure harder to hit.]'),

  'zg.amaroq': ruling("Our copy of the sheet lacks the Amaroq's stat line. Taking the other Pact figures from the force totals leaves it Cohesion 4 and Impetus 2. The three Pact weapons that no Support carries (Hivestream, Meson Cannon, NanoSwarm) are taken to be its own."),
  'zg.profiles': house('The Amaroq has Speed 7, Target 5+, Armor 5, Melee 4, 3 Defenses, 2 tokens and a blade like the Krait. A Zeoform is 2.4" across and 3" high, a Support 1.2" and 1.4", a drone 1" and 1", and a structure 2" and 2".'),
} as const satisfies Record<string, Rule>;

export type RuleId = keyof typeof RULES;

export const ROLLS = {
  firstPlayer: 'for First Player',
  toHit: 'to hit',
  rerollToHit: 'again to hit',
  combatDie: 'on the Combat Die against',
  rerollCombatDie: 'again on the Combat Die against',
  armor: 'for Armor against',
  demolition: 'to destroy',
  burn: 'to withstand its Burn',
  fall: 'to land safely',
  repair: 'to repair',
  hack: 'to cancel the Impetus of',
  permission: 'to deny protocol weapons',
} as const;

export const DECISIONS = {
  CHOOSE_EDGE: 'zg.firstPlayer',
  DEPLOY: 'zg.deploy',
  ACTIVATE: 'zg.turn',
  CONTINUE: 'zg.turn',
  FOLLOW_UP: 'zg.skill.team',
  REGROUP: 'zg.regroup',
  CALL_IN: 'zg.regroup',
  REACT: 'zg.reactions',
  REROLL: 'zg.skill.zeoHunter',
  TAKE_LOSS: 'zg.skill.bodyguard',
  EVADE_MOVE: 'zg.react.evade',
} as const satisfies Record<string, RuleId>;
