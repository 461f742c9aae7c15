import { h, type VNode } from 'preact';

export interface Livery {
  readonly colour: string;
  readonly shape: string;
}

/** In the picture's pixels, from the board's corner. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Caption {
  readonly box: Box;
  readonly drawing: VNode;
}

/** The server's SVG, in the parts that docs/picture.md names. */
export interface Picture {
  readonly crop: string;
  readonly bounds: Box;
  /** Width over height. */
  readonly aspect: number;
  /** From the board's units to the picture's. */
  readonly transform: string;
  /** One pixel of the picture, in the board's units. */
  readonly pixel: number;
  readonly rulers: VNode | null;
  readonly terrain: VNode | null;
  readonly figures: readonly VNode[];
  readonly captions: readonly Caption[];
  readonly tokens: ReadonlyMap<string, readonly VNode[]>;
  readonly key: ReadonlyMap<string, readonly VNode[]>;
  readonly liveries: ReadonlyMap<string, Livery>;
}

/** Rebuilt node by node, so no string is ever set as HTML, and a figure that moves keeps its element. */
function nodeOf(element: Element): VNode {
  const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const content = [...element.childNodes].map((child) =>
    child instanceof Element ? nodeOf(child) : child.textContent,
  );
  return h<object>(element.localName, { ...attributes, key: attributes['data-figure'] }, ...content);
}

function childrenOf(element: Element): VNode[] {
  return [...element.children].map(nodeOf);
}

function captionOf(element: Element): Caption {
  const plate = (name: string): number => Number(element.querySelector('rect')?.getAttribute(name));
  return {
    box: { x: plate('x'), y: plate('y'), width: plate('width'), height: plate('height') },
    drawing: nodeOf(element),
  };
}

export function readPicture(svg: string): Picture {
  const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  const board = root.querySelector('[data-board]');
  if (!board) throw new Error('The picture has no board.');
  const marked = <T>(name: string, read: (element: Element) => T): Map<string, T> =>
    new Map(
      [...root.querySelectorAll(`[${name}]`)].map((each) => [each.getAttribute(name) ?? '', read(each)]),
    );
  const crop = root.getAttribute('data-crop') ?? '';
  const [left = 0, top = 0, width = 1, height = 1] = crop.split(' ').map(Number);
  const transform = board.getAttribute('transform') ?? '';
  const [terrain, ...pieces] = board.children;
  const [x = 0, y = 0] = transform.match(/[\d.]+/g)?.map(Number) ?? [];
  return {
    crop,
    bounds: { x: left - x, y: top - y, width, height },
    aspect: width / height,
    transform,
    pixel: 1 / Number(/scale\((.+)\)/.exec(transform)?.[1] ?? 1),
    rulers: marked('data-rulers', nodeOf).get('') ?? null,
    terrain: terrain ? nodeOf(terrain) : null,
    figures: pieces.filter((piece) => piece.hasAttribute('data-figure')).map(nodeOf),
    captions: [...board.querySelectorAll('[data-caption]')].map(captionOf),
    tokens: marked('data-token', childrenOf),
    key: marked('data-key', childrenOf),
    liveries: marked('data-side', (side) => ({
      colour: side.getAttribute('data-colour') ?? '',
      shape: side.getAttribute('data-shape') ?? '',
    })),
  };
}
