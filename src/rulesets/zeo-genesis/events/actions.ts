import { describePlace, figureOf, inWords, known, named, placeOf, positionSchema, z } from '../../../sdk';
import { courseSchema } from '../frames';
import { actionsOf, activationOf, forceOf, topFrame } from '../state';
import { actionKindSchema, modeSchema, overloadSchema, spendSchema } from '../tables';
import { event, facing, figure, replaceTop, stand } from './fields';

const LEFT = { MOVE: 'moves', SHOOT: 'shots', MELEE: 'melees' } as const;

const causeSchema = named(
  'ZeoGenesisMoveCause',
  'Why a figure moved. APPROACH is the last part of a move that could be reacted to.',
  z.enum(['MOVE', 'APPROACH', 'DODGE', 'EVADE', 'KNOCKBACK']),
);
export type MoveCause = z.infer<typeof causeSchema>;

const VERBS = {
  MOVE: 'moves',
  APPROACH: 'moves',
  DODGE: 'dodges',
  EVADE: 'slips away',
  KNOCKBACK: 'is knocked back',
};

const droppedDown = z
  .boolean()
  .describe('Whether this counts as the active figure dropping from a higher elevation.');

export const ACTION_EVENTS = [
  event({
    type: 'pointSpent',
    description: 'A token or an Impetus point was spent on a figure, or Malware took its token.',
    fields: { figure, spend: spendSchema },
    evolve: (state, paid) => {
      const payer = figureOf(state, paid.figure);
      if (paid.spend === 'TOKEN') payer.tokens--;
      else forceOf(state, payer.side).impetus--;
    },
    text: (paid, name) =>
      paid.spend === 'TOKEN'
        ? `${name(paid.figure)} gives up a token.`
        : `Impetus is spent on ${name(paid.figure)}.`,
  }),
  event({
    type: 'impetusHacked',
    description: 'A Hacker cancelled the Impetus point just spent. Its seat chooses again.',
    fields: { figure, target: z.string().describe('The figure that it was spent on.') },
    text: (hack, name) => `${name(hack.figure)} cancels the Impetus spent on ${name(hack.target)}.`,
  }),
  event({
    type: 'modeDeclared',
    description: 'A figure activated.',
    fields: {
      figure,
      activationMode: modeSchema,
      energized: z.boolean().describe('Whether it is at an Energy Outlet.'),
      figures: z.array(z.string()).describe('The enemies in base contact with it.'),
    },
    evolve: (state, { figure: id, activationMode: mode, energized, figures }) => {
      const landing = figureOf(state, id).lockOn !== null;
      state.activation = {
        figure: id,
        ...actionsOf(state, mode),
        weaponsUsed: [],
        mustFight: figures,
        moved: false,
        dropped: false,
        energized,
        commanding: false,
        landing,
        guards: [],
        stopped: false,
        closingOn: null,
      };
      state.turnSpent = true;
      state.followers = state.followers.filter((follower) => follower !== id);
    },
    text: (start, name) => `${name(start.figure)} activates: ${inWords(start.activationMode)}.`,
  }),
  event({
    type: 'actionUsed',
    description: 'The active figure used one of its actions. What it did with it follows.',
    fields: {
      figure,
      actionKind: actionKindSchema,
      closingOn: z
        .array(z.string())
        .optional()
        .describe('For a move of a Charge, the enemies that this and any earlier one end nearer to.'),
    },
    evolve: (state, { actionKind, closingOn }) => {
      const activation = activationOf(state);
      activation[LEFT[actionKind]]--;
      if (closingOn) activation.closingOn = closingOn;
    },
    text: (use, name) => `${name(use.figure)} uses a ${inWords(use.actionKind)} action.`,
  }),
  event({
    type: 'figureMoved',
    description: 'A figure moved, or was pushed.',
    fields: {
      figure,
      path: z.array(positionSchema).describe('Its waypoints after the start.'),
      to: positionSchema.describe('Where it stopped.'),
      facing,
      cost: z.number().describe('In inches.'),
      moveCause: causeSchema,
      droppedDown,
    },
    evolve: (state, move) => {
      stand(figureOf(state, move.figure), move.to, move.facing);
      if (move.moveCause !== 'MOVE' && move.moveCause !== 'DODGE') state.stack.pop();
      if (move.moveCause === 'MOVE') activationOf(state).moved = true;
      if (move.droppedDown) activationOf(state).dropped = true;
    },
    text: (move, name) =>
      `${name(move.figure)} ${VERBS[move.moveCause]} ${move.cost}" to ${describePlace(move.to)}.`,
  }),
  event({
    type: 'figureTurned',
    description: 'A figure turned on the spot.',
    fields: { figure, facing },
    evolve: (state, turn) => {
      figureOf(state, turn.figure).facing = turn.facing;
    },
    text: (turn, name) => `${name(turn.figure)} turns to face ${turn.facing}°.`,
  }),
  event({
    type: 'approachDeclared',
    description: 'The active figure declared a move into base contact, to which an enemy can react.',
    fields: {
      figure,
      course: courseSchema,
      facing,
      figures: z.array(z.string()).describe('The enemies that it would touch.'),
    },
    evolve: (state, { figure: id, course, facing: faces, figures }) => {
      const mover = figureOf(state, id);
      activationOf(state).moved = true;
      state.stack.push({
        step: 'APPROACH',
        figure: id,
        course,
        facing: faces,
        waiting: figures,
        answers: [],
        travelled: { path: [placeOf(mover)], cost: 0, drop: 0 },
        defenses: mover.defenses,
        overloads: mover.overloads.length,
      });
    },
    text: (move, name) =>
      `${name(move.figure)} closes on ${move.figures.map((id) => name(id)).join(' and ')}.`,
  }),
  event({
    type: 'approachInterrupted',
    description: 'An approaching figure came to where Counterfire meets it.',
    fields: {
      figure,
      course: courseSchema.describe('Its move up to there.'),
      droppedDown,
      figures: z.array(z.string()).describe('The enemies that fire now.'),
    },
    evolve: (state, pause) => {
      const frame = topFrame(state, 'APPROACH');
      const answers = frame.answers.filter((answer) => !pause.figures.includes(answer.figure));
      stand(figureOf(state, pause.figure), known(pause.course.path.at(-1), 'waypoint'), frame.facing);
      if (pause.droppedDown) activationOf(state).dropped = true;
      replaceTop(state, { ...frame, travelled: pause.course, waiting: [], answers });
    },
    text: (pause, name) => `${name(pause.figure)} comes under fire after ${pause.course.cost}".`,
  }),
  event({
    type: 'stoodFast',
    description:
      'A figure went no further: Counterfire stopped it, a push could not shift it, or it made no move after an Evade.',
    fields: { figure },
    evolve: (state) => {
      if (state.stack.pop()?.step === 'APPROACH') activationOf(state).stopped = true;
    },
    text: (halt, name) => `${name(halt.figure)} goes no further.`,
  }),
  event({
    type: 'lockedOn',
    description: "A protocol weapon's marker was placed.",
    fields: { figure, weapon: z.string().describe('The weapon.'), point: positionSchema },
    evolve: (state, { figure: id, weapon, point }) => {
      figureOf(state, id).lockOn = { weapon, point };
    },
    text: (lock, name) =>
      `${name(lock.figure)} locks the ${name(lock.weapon, 'weapon')} on to ${describePlace(lock.point)}.`,
  }),
  event({
    type: 'dronesCommanded',
    description: 'A Drone Controller commanded its drones, which may activate after it.',
    fields: { figure },
    evolve: (state) => {
      activationOf(state).commanding = true;
    },
    text: (command, name) => `${name(command.figure)} commands its drones.`,
  }),
  event({
    type: 'defenseRestored',
    description: 'An Engineer restored a Defense.',
    fields: { figure },
    evolve: (state, repair) => {
      figureOf(state, repair.figure).defenses++;
    },
    text: (repair, name) => `${name(repair.figure)} has a Defense restored.`,
  }),
  event({
    type: 'overloadCleared',
    description: 'A figure shed the oldest System Overload of one kind, or an Engineer cleared it.',
    fields: { figure, overload: overloadSchema },
    evolve: (state, cleared) => {
      const model = figureOf(state, cleared.figure);
      model.overloads = model.overloads.toSpliced(model.overloads.indexOf(cleared.overload), 1);
    },
    text: (cleared, name) => `${name(cleared.figure)} is rid of one ${inWords(cleared.overload)} token.`,
  }),
  event({
    type: 'actionsCompleted',
    description: 'An activation ended.',
    fields: {
      figure,
      followers: z.array(z.string()).describe('The Team Players or drones that may activate after it.'),
      evaders: z.array(z.string()).describe('The enemies that may now make their Evade moves.'),
    },
    evolve: (state, { followers, evaders }) => {
      for (const { figure: id, reaction, energized } of activationOf(state).guards.toReversed()) {
        if (reaction === 'EVADE' && evaders.includes(id))
          state.stack.push({ step: 'EVADE', figure: id, energized });
      }
      state.followers = [...state.followers, ...followers];
      state.activation = null;
    },
    text: (end, name) => `${name(end.figure)} is done.`,
  }),
] as const;
