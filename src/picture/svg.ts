import type { Position } from '../kernel/schema';

/** Finished SVG. A bare string is always text, so nothing becomes markup by accident. */
export interface Markup {
  readonly xml: string;
}
export type Attributes = Readonly<Record<string, string | number | undefined>>;
export type Content = Markup | string | null | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** XML has no way to write most control characters or a lone surrogate, so they are replaced. */
function escape(text: string): string {
  return text.replace(/[&<>"'\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? '\ufffd');
}

export function short(value: number): string {
  return String(Math.round(value * 1000) / 1000);
}

function write(content: Content): string {
  if (content === null) return '';
  if (typeof content === 'string') return escape(content);
  return 'xml' in content ? content.xml : content.map(write).join('');
}

export function tag(name: string, attributes: Attributes, ...content: Content[]): Markup {
  let open = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) open += ` ${key}="${typeof value === 'number' ? short(value) : escape(value)}"`;
  }
  const inside = write(content);
  return { xml: inside ? `<${open}>${inside}</${name}>` : `<${open}/>` };
}

export function pair({ x, y }: Position): string {
  return `${short(x)} ${short(y)}`;
}

export function polygon(corners: readonly Position[]): string {
  return `M${corners.map(pair).join('L')}z`;
}

/** A group with its origin at a point. Small text is drawn in pixels and scaled, since browsers round tiny fonts. */
export function placed(
  point: Position,
  scale: number,
  attributes: Attributes,
  ...content: Content[]
): Markup {
  const scaling = scale === 1 ? '' : ` scale(${Number(scale.toPrecision(6))})`;
  return tag('g', { ...attributes, transform: `translate(${pair(point)})${scaling}` }, content);
}

/** Shows only what lies within a box at the origin. Unlike a clip path it needs no id, which a page might reuse. */
export function clipped(width: number, height: number, ...content: Content[]): Markup {
  return tag('svg', { width, height, overflow: 'hidden' }, content);
}
