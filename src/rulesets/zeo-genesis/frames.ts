import { modifierSchema, named, namedObject, positionSchema, z, type Frozen } from '../../sdk';
import { mannerSchema, overloadSchema, reactionSchema } from './tables';

export const courseSchema = namedObject('ZeoGenesisCourse', 'A move, or the first part of one.', {
  path: z.array(positionSchema).describe('Its waypoints after the start.'),
  cost: z.number().describe('The inches that it takes.'),
  drop: z.number().describe('Its longest drop, in inches.'),
});
export type Course = Frozen<z.infer<typeof courseSchema>>;

export const answerSchema = namedObject('ZeoGenesisAnswer', 'A reaction that a figure has declared.', {
  figure: z.string().describe('The figure that reacted.'),
  reaction: reactionSchema,
  weapon: z.string().nullable().describe('What it counterfires or counterattacks with.'),
  armor: z
    .int()
    .describe('The Armor dice that the reaction adds, as the figures stood when it was declared.'),
  energized: z.boolean().describe('Whether it reacted at an Energy Outlet.'),
  firesAfter: courseSchema
    .nullable()
    .describe('For Counterfire at an approach, how far the mover gets first.'),
  unseen: z.boolean().optional().describe("True for a Dodge that began out of the attacker's sight."),
});
export type Answer = Frozen<z.infer<typeof answerSchema>>;

export const strikeSchema = namedObject(
  'ZeoGenesisStrike',
  'One attack on one model, with its numbers fixed before any simultaneous attack is rolled.',
  {
    figure: z.string().describe('The attacker.'),
    target: z.string().describe('The model attacked.'),
    from: positionSchema.describe('Where the attacker stood.'),
    dice: z.int().describe('The attack dice.'),
    needed: z.int().describe('The modified Target number.'),
    modifiers: z.array(modifierSchema).describe('What changed the Target number.'),
    armor: z.int().describe('The Armor dice.'),
    armorModifiers: z.array(modifierSchema).describe('What changed the number of Armor dice.'),
    damage: z.int().describe('What an Armor die must show.'),
    overload: overloadSchema.nullable().describe('What a hit that is not saved also gives.'),
  },
);
export type Strike = Frozen<z.infer<typeof strikeSchema>>;

const FIELDS = {
  figure: z.string().describe('The figure that attacks, moves, or suffers.'),
  seat: z.string().describe('The seat that is regrouping.'),
  weapon: z.string().describe('The weapon.'),
  manner: mannerSchema,
  point: positionSchema.describe('Where an attack is aimed, or what a knockback pushes away from.'),
  targets: z.array(z.string()).describe('The models that the attack affected when it was declared.'),
  waiting: z.array(z.string()).describe('The enemies that have not yet answered.'),
  answers: z.array(answerSchema).describe('The reactions that are declared and not yet resolved.'),
  course: courseSchema.describe('The whole move, as declared.'),
  travelled: courseSchema.describe('The part of it that has been made.'),
  facing: z.int().describe('The facing at the end of the move.'),
  defenses: z.int().describe("The mover's Defenses when it set out."),
  overloads: z.int().describe('How many System Overloads it had then.'),
  strike: strikeSchema,
  hits: z.int().describe('The hits rolled so far.'),
  combatFace: z.int().describe('What the Combat Die shows so far.'),
  energized: z.boolean().describe('Whether it evaded at an Energy Outlet.'),
};
const { figure, seat, weapon, manner, point, targets, waiting, answers, course, travelled, facing } = FIELDS;
const { defenses, overloads, strike, hits, combatFace, energized } = FIELDS;

/** Work that is under way. The last frame of the stack runs first, and may stop for a seat's decision. */
const frameSchema = z.discriminatedUnion('step', [
  z.object({ step: z.literal('ATTACK'), figure, weapon, manner, point, targets, waiting, answers }),
  z.object({
    step: z.literal('APPROACH'),
    figure,
    course,
    travelled,
    facing,
    defenses,
    overloads,
    waiting,
    answers,
  }),
  z.object({ step: z.literal('STRIKE'), strike }),
  z.object({ step: z.literal('REROLL'), strike, hits, combatFace }),
  z.object({ step: z.literal('LOSS'), figure }),
  z.object({ step: z.literal('KNOCKBACK'), figure, point }),
  z.object({ step: z.literal('EVADE'), figure, energized }),
  z.object({ step: z.literal('CALL_IN'), seat }),
]);
export type Frame = Frozen<z.infer<typeof frameSchema>>;
export type FrameOf<Step extends Frame['step']> = Extract<Frame, { step: Step }>;

export const frameViewSchema = named(
  'ZeoGenesisFrame',
  'One step of an action that is under way. Its `step` says which of the other fields it has.',
  z
    .object(FIELDS)
    .partial()
    .extend({
      step: named(
        'ZeoGenesisStep',
        'What a frame is waiting to do.',
        z.enum(['ATTACK', 'APPROACH', 'STRIKE', 'REROLL', 'LOSS', 'KNOCKBACK', 'EVADE', 'CALL_IN']),
      ),
    }),
);

export function restoreFrame(seen: Frozen<z.infer<typeof frameViewSchema>>): Frame {
  return frameSchema.parse(seen);
}
