import type { VNode } from 'preact';
import type { Picture } from './read-picture';

/** A board with no names or marks. It fills its box, or with `isWhole` fits within it. */
export function Thumbnail({
  picture,
  isWhole = false,
}: {
  picture: Picture | null;
  isWhole?: boolean;
}): VNode | null {
  return (
    picture && (
      <svg
        viewBox={picture.crop}
        preserveAspectRatio={`xMidYMid ${isWhole ? 'meet' : 'slice'}`}
        aria-hidden="true"
      >
        <g class="pieces" transform={picture.transform}>
          {picture.terrain}
          {picture.figures}
        </g>
      </svg>
    )
  );
}
