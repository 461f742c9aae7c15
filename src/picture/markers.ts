import type { Marker } from '../kernel/view';
import type { Frame } from './frame';
import type { Layer } from './layer';
import { colourOfKeyword, GOLD, INK, PAPER } from './palette';
import type { Liveries, Livery } from './sides';
import { pair, placed, polygon, short, tag, type Attributes, type Content, type Markup } from './svg';
import { keywordInWords } from './text';

interface Look {
  /** Where no side owns the marker. */
  readonly colour: string;
  /** 20 wide, about the origin. A marker without one is only its area. */
  readonly icon: string | null;
  readonly opacity: number;
}

const PIN = 'M0-8L6 0L0 8L-6 0z';
const LOOKS = new Map<string, Look>([
  [
    'OBJECTIVE',
    {
      colour: GOLD,
      opacity: 0.16,
      icon: 'M0-10L2.9-4 9.5-3.1 4.8 1.5 5.9 8.1 0 5-5.9 8.1-4.8 1.5-9.5-3.1-2.9-4z',
    },
  ],
  ['ITEM', { colour: '#d9a441', opacity: 0.16, icon: 'M-7-2Q-7-6-3-6H3Q7-6 7-2V6H-7zM-7-1H7M0-2.5V2' }],
  [
    'TARGET',
    { colour: '#d8452e', opacity: 0.14, icon: 'M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0zM-10 0H10M0-10V10' },
  ],
  ['CLOUD', { colour: '#7f9450', opacity: 0.4, icon: null }],
  ['CONE', { colour: '#d8452e', opacity: 0.14, icon: null }],
  ['ZONE', { colour: '#5f7896', opacity: 0.11, icon: null }],
]);

/** The items that have an icon of their own. */
const VARIETIES = new Map<string | undefined, Partial<Look>>([
  ['WEAPON', { colour: '#8d98a8', icon: 'M-9-5H9V-1H0L-2 7H-7L-5-1H-9z' }],
  ['ROUNDS', { colour: '#c77d3a', icon: 'M-7 7V-2L-4.5-8-2-2V7zM2 7V-2L4.5-8 7-2V7z' }],
  ['KEY', { colour: '#f2d13d', icon: 'M-1-1.5H9V5H6V1.5H-1A4.3 4.3 0 1 1-1-1.5zM-6 0h1' }],
  ['HEAL', { colour: '#58b368', icon: 'M-2.5-8h5v5.5H8v5H2.5V8h-5V2.5H-8v-5h5.5z' }],
  ['LOOT', { colour: '#b779d9', icon: 'M-4-6H4L8-1 0 8-8-1zM-8-1H8' }],
]);

/** A cone with no radius runs on until something stops it, so this much only shows its direction. */
const CONE_LENGTH = 5;

function areaOf({ lattice }: Frame, { kind, position, radius, facing, outline }: Marker): Attributes | null {
  if (outline && outline.length > 2) return { d: polygon(outline.map((corner) => lattice.centre(corner))) };
  const origin = `translate(${pair(lattice.centre(position))})`;
  if (kind === 'CONE' && facing !== undefined) {
    const length = radius ?? CONE_LENGTH;
    const [r, depth] = [short(length), short((length * Math.sqrt(3)) / 2)];
    return {
      d: `M0 0L-${short(length / 2)}-${depth}a${r} ${r} 0 0 1 ${r} 0z`,
      transform: `${origin} rotate(${facing})`,
    };
  }
  if (!radius) return null;
  const [r, across] = [short(radius), short(2 * radius)];
  return { d: `M-${r} 0a${r} ${r} 0 1 0 ${across} 0a${r} ${r} 0 1 0-${across} 0z`, transform: origin };
}

function shading(colour: string, opacity: number, pixel: number): Attributes {
  const dashes = `${short(6 * pixel)} ${short(4 * pixel)}`;
  return {
    fill: colour,
    'fill-opacity': opacity,
    stroke: colour,
    'stroke-width': 1.5 * pixel,
    'stroke-dasharray': dashes,
  };
}

function iconOf(d: string, fill: string): Markup[] {
  const pen = { d, 'stroke-linejoin': 'round' };
  return [
    tag('path', { ...pen, fill: PAPER, stroke: PAPER, 'stroke-width': 3.5 }),
    tag('path', { ...pen, fill, stroke: INK, 'stroke-width': 1 }),
  ];
}

/** On an icon's shoulder, so that colour is not all that says whose it is. */
function ownerMark({ shape, colour }: Livery): Markup {
  const pen = { fill: colour, stroke: '#fff', 'stroke-width': 2.5 };
  return tag('path', { d: shape, transform: 'translate(8 -8) scale(.45)', ...pen });
}

export function drawMarkers(frame: Frame, markers: readonly Marker[], liveries: Liveries): Layer {
  const { lattice, unit } = frame;
  const radius = Math.min(15, Math.max(6, unit * (frame.isTable ? 0.6 : 0.34)));
  // The key has one sample of each kind, which favours no side.
  const owners = new Map(markers.map(({ kind, side }) => [kind, side]));
  const contested = new Set(markers.flatMap(({ kind, side }) => (owners.get(kind) === side ? [] : kind)));
  const parts = markers.map((marker) => {
    const look = {
      ...(LOOKS.get(marker.kind) ?? { colour: colourOfKeyword(marker.kind), opacity: 0.3, icon: PIN }),
      ...VARIETIES.get(marker.variety),
    };
    const owner = marker.side === undefined ? null : liveries(marker.side);
    const colour = owner?.colour ?? look.colour;
    const area = areaOf(frame, marker);
    const icon = area && marker.outline ? null : (look.icon ?? (area ? null : PIN));
    const point = lattice.centre(marker.position);
    const title = tag(
      'title',
      {},
      marker.side === undefined ? marker.label : `${marker.label} (${marker.side})`,
    );
    const swatch: Content = icon
      ? iconOf(icon, contested.has(marker.kind) ? look.colour : colour)
      : tag('circle', { r: 8.5, ...shading(colour, look.opacity, 0.8) });
    return {
      area: area && tag('path', { ...area, ...shading(colour, look.opacity, 1 / unit) }, title),
      icon:
        icon && placed(point, radius / 10 / unit, {}, title, iconOf(icon, colour), owner && ownerMark(owner)),
      key: { label: keywordInWords(marker.variety ?? marker.kind), swatch },
      caption: {
        // Dropped gear is common, and its names would bury the figures'.
        words: marker.kind === 'ITEM' ? '' : marker.label,
        point,
        clearance: icon ? radius : 0,
        colour: owner?.colour ?? INK,
      },
    };
  });
  return {
    drawing: [parts.map(({ area }) => area), parts.map(({ icon }) => icon)],
    key: parts.map(({ key }) => key),
    captions: parts.map(({ caption }) => caption),
  };
}
