import type { ComponentChildren, VNode } from 'preact';
import { useScene } from '../game/context';

/** A token or a sample of the key, set in a line of text. */
export function Sample({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg class="sample" viewBox="-11 -11 22 22" aria-hidden="true">
      {children}
    </svg>
  );
}

/** The shape and colour of a side, or of the side that a seat plays for. */
export function SideMark({ side }: { side: string }): VNode {
  const { game, picture } = useScene();
  const livery = picture.liveries.get(game.teams.find(({ seats }) => seats.includes(side))?.team ?? side);
  return (
    <Sample>
      {livery && <path d={livery.shape} fill={livery.colour} stroke="#fff" stroke-width="1.6" />}
    </Sample>
  );
}
