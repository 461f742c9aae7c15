import { useEffect, useState } from 'preact/hooks';
import {
  ApiError,
  isPassing,
  type Action,
  type GameEvent,
  type Position,
  type Problem,
  type Submission,
  type Walk,
} from '../api';
import { useCommand } from '../hooks/use-command';
import { positionOf } from '../json';
import { useScene } from './context';

export interface DiceWanted {
  readonly submission: Submission;
  readonly needed: NonNullable<Problem['needed']>;
}

/** Why a walk ended short of its goal. */
export interface Halt {
  readonly version: number;
  readonly text: string;
  /** The next step, if it is a risk that the player must choose to take. */
  readonly next?: Position;
}

export interface Moves {
  readonly isSending: boolean;
  readonly error: unknown;
  /** Where the players roll real dice. */
  readonly diceWanted: DiceWanted | null;
  readonly halt: Halt | null;
  readonly act: (action: Action) => void;
  readonly walk: (walk: Walk) => void;
  readonly submit: (submission: Submission) => void;
  readonly dismiss: () => void;
}

/** No order is taken this soon after another: a phone does not say which taps are double. */
const SETTLING_MS = 300;
const BRIEFLY = { omit: ['legalActions', 'state'] } as const;

function isStep({ figure, to }: GameEvent): boolean {
  return figure !== undefined && positionOf(to) !== null;
}

export function useMoves(): Moves {
  const { game, legal, client, advance } = useScene();
  const command = useCommand();
  const [diceWanted, wantDice] = useState<DiceWanted | null>(null);
  const [halt, setHalt] = useState<Halt | null>(null);
  // A move whose answer was lost may have been made all the same.
  useEffect(() => {
    if (isPassing(command.error)) command.clear();
  }, [game.version]);
  const seat = legal?.seat ?? undefined;
  const run = (work: () => Promise<void>): void =>
    command.run(() => Promise.all([work(), new Promise((resolve) => setTimeout(resolve, SETTLING_MS))]));

  const submit = async (submission: Submission): Promise<void> => {
    try {
      advance(await client.submitAction(game.id, submission, BRIEFLY));
      wantDice(null);
    } catch (error) {
      const needed = error instanceof ApiError && error.needed;
      wantDice(needed ? { submission, needed } : null);
      if (!needed) throw error;
    }
  };
  const walk = async ({ steps }: Walk): Promise<Halt | null> => {
    let { version } = game;
    for (const [index, { action, to }] of steps.entries()) {
      const submission = { action, seat, expectedVersion: version };
      if ((await client.previewAction(game.id, submission)).odds)
        return { version, text: 'The next step is a risk, so it is left to you.', next: to };
      const answer = await client.submitAction(game.id, submission, BRIEFLY);
      advance(answer);
      version = answer.version;
      const happening = answer.events.find((event) => !isStep(event));
      if (happening && index < steps.length - 1)
        return { version, text: `Stopped on the way. ${happening.text}` };
    }
    return null;
  };
  return {
    isSending: command.isBusy,
    error: command.error,
    diceWanted,
    halt: halt?.version === game.version ? halt : null,
    act: (action) => run(() => submit({ action, seat, expectedVersion: game.version })),
    walk: (route) => run(() => walk(route).then(setHalt)),
    submit: (submission) => command.run(() => submit(submission)),
    dismiss: () => wantDice(null),
  };
}
