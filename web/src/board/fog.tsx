import type { VNode } from 'preact';
import { useScene } from '../game/context';
import { useLatest } from '../hooks/use-answer';
import { outlineOfCell } from '../picture/geometry';
import { coordinates } from '../words';

/** Each viewer costs a request. A browser has six connections to a host, and a move must not wait for one. */
const AT_ONCE = 3;

/** While any figure is hidden from a player, this shades the cells that none of the player's side can see. */
export function Fog(): VNode | null {
  const { game, client } = useScene();
  const { id, version, yourSeats, state } = game;
  const { board, figures } = state;
  const sides = figures.flatMap(({ seat, side }) => (yourSeats.includes(seat ?? side) ? side : []));
  const viewers = figures.filter(({ side, position }) => position && sides.includes(side));
  const isFoggy =
    board.kind !== 'TABLE' && sides.length > 0 && figures.some(({ status }) => status === 'HIDDEN');
  const { last: outline } = useLatest(isFoggy ? String(version) : null, async (signal) => {
    const seen = new Set(viewers.flatMap(({ position }) => position ?? []).map(coordinates));
    const unasked = viewers.values();
    const askInTurn = async (): Promise<void> => {
      for (const viewer of unasked) {
        const { cells } = await client.visibility(id, { version, from: viewer.id, signal });
        for (const cell of cells) seen.add(coordinates(cell));
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, askInTurn));
    return Array.from({ length: board.width * board.height }, (_, index) => ({
      x: index % board.width,
      y: Math.floor(index / board.width),
    }))
      .flatMap((cell) => (seen.has(coordinates(cell)) ? [] : outlineOfCell(board, cell)))
      .join('');
  });
  return outline === null ? null : <path class="fog" d={outline} />;
}
