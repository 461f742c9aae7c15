import type { VNode } from 'preact';
import type { GameEvent } from '../api';

/** For each face of a six-sided die, which of its nine places have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Die({ face, sides }: { face: number; sides: unknown }): VNode {
  const pips = sides === 6 ? PIPS[face - 1] : undefined;
  return (
    <svg class="die" viewBox="0 0 20 20" data-face={face}>
      {pips ? (
        <rect width="20" height="20" rx="4.5" />
      ) : (
        <polygon points="10,0 19.5,5 19.5,15 10,20 .5,15 .5,5" />
      )}
      {pips?.map((pip) => (
        <circle key={pip} cx={5.2 + 4.8 * (pip % 3)} cy={5.2 + 4.8 * Math.floor(pip / 3)} r="1.9" />
      )) ?? (
        <text x="10" y="14">
          {face}
        </text>
      )}
    </svg>
  );
}

/** The faces of a roll. The event's text says the same in words. */
export function Dice({ event: { type, faces, sides } }: { event: GameEvent }): VNode | null {
  if (type !== 'diceRolled' || !Array.isArray(faces)) return null;
  return (
    <span class="dice" aria-hidden="true">
      {faces.map((face, index) => (
        <Die key={index} face={Number(face)} sides={sides} />
      ))}
    </span>
  );
}
