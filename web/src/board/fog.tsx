import type { VNode } from 'preact';
import { useScene } from '../game/context';
import { useLatest } from '../hooks/use-answer';
import { outlineOfCell } from '../picture/geometry';
import { coordinates } from '../words';

/** Each costs a request. */
const MOST_VIEWERS = 16;

/** While any figure is hidden from a player, this shades the cells that none of the player's side can see. */
export function Fog(): VNode | null {
  const { game, client } = useScene();
  const { id, version, yourSeats, state } = game;
  const { board, figures } = state;
  const sides = figures.flatMap(({ seat, side }) => (yourSeats.includes(seat ?? side) ? side : []));
  const viewers = figures.filter(({ side, position }) => position && sides.includes(side));
  const isFoggy =
    board.kind !== 'TABLE' &&
    sides.length > 0 &&
    viewers.length <= MOST_VIEWERS &&
    figures.some(({ status }) => status === 'HIDDEN');
  const { last: outline } = useLatest(isFoggy ? String(version) : null, async (signal) => {
    const views = await Promise.all(
      viewers.map((viewer) => client.visibility(id, { version, from: viewer.id, signal })),
    );
    const seen = new Set(
      [...views.flatMap(({ cells }) => cells), ...viewers.flatMap(({ position }) => position ?? [])].map(
        coordinates,
      ),
    );
    return Array.from({ length: board.width * board.height }, (_, index) => ({
      x: index % board.width,
      y: Math.floor(index / board.width),
    }))
      .flatMap((cell) => (seen.has(coordinates(cell)) ? [] : outlineOfCell(board, cell)))
      .join('');
  });
  return outline === null ? null : <path class="fog" d={outline} />;
}
