import { useRef, useState } from 'preact/hooks';
import { ApiError, messageOf, type Client, type Problem, type Submission } from '../api';

export interface DiceWanted {
  readonly submission: Submission;
  readonly needed: NonNullable<Problem['needed']>;
}

export interface Moves {
  /** The latest version that a move of ours is known to have made. */
  readonly version: number;
  readonly isSending: boolean;
  readonly error: string | null;
  /** Where the players roll real dice. */
  readonly diceWanted: DiceWanted | null;
  readonly submit: (submission: Submission) => void;
  readonly resign: () => void;
  readonly checkIn: () => void;
  readonly dismiss: () => void;
}

export function useMoves(client: Client, gameId: string): Moves {
  const idle = { isSending: false, error: null, diceWanted: null };
  const [state, setState] = useState<Pick<Moves, keyof typeof idle>>(idle);
  const [version, setVersion] = useState(0);
  const isSending = useRef(false);
  const send = async (
    request: () => Promise<{ version: number }>,
    submission?: Submission,
  ): Promise<void> => {
    if (isSending.current) return;
    isSending.current = true;
    setState({ ...idle, isSending: true });
    try {
      setVersion((await request()).version);
      setState(idle);
    } catch (error) {
      const needed = error instanceof ApiError && error.needed;
      setState(
        needed && submission
          ? { ...idle, diceWanted: { submission, needed } }
          : { ...idle, error: messageOf(error) },
      );
    }
    isSending.current = false;
  };
  return {
    ...state,
    version,
    submit: (submission) => void send(() => client.submitAction(gameId, submission), submission),
    resign: () => void send(() => client.resign(gameId)),
    checkIn: () => void send(() => client.ready(gameId)),
    dismiss: () => setState(idle),
  };
}
