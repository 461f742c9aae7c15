import type { ComponentChildren, VNode } from 'preact';
import type { Picture } from './read-picture';

/** A token or a sample of the key, set in a line of text. */
export function Sample({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg class="sample" viewBox="-11 -11 22 22" aria-hidden="true">
      {children}
    </svg>
  );
}

/** A side's shape, in its colour. */
export function SideMark({ picture, side }: { picture: Picture; side: string }): VNode {
  const livery = picture.liveries.get(side);
  return (
    <Sample>
      {livery && <path d={livery.shape} fill={livery.colour} stroke="#fff" stroke-width="1.6" />}
    </Sample>
  );
}
