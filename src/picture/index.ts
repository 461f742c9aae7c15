import { hexBoardSchema } from '../boards/hex/view';
import { squareBoardSchema } from '../boards/square/view';
import { tableBoardSchema } from '../boards/table/view';
import type { StateView } from '../kernel/view';
import { drawCaptions } from './captions';
import { cellTerrain, flatGround } from './cell-terrain';
import { drawFigures } from './figures';
import { drawRulers, frameOf, type Frame } from './frame';
import type { Layer } from './layer';
import { levelledGround } from './levels';
import { drawMarkers } from './markers';
import { drawOverlay, type Overlay } from './overlay';
import { PAPER } from './palette';
import { drawKey, drawRoster } from './roster';
import { liveriesOf } from './sides';
import { clipped, placed, short, tag, type Content } from './svg';
import { tableTerrain } from './table-terrain';
import { BOLD, BOLD_WIDTH, text, widthOf, wrapped } from './text';

export type { Overlay };

/** In pixels. */
const MARGIN = 36;
const HEADER = 72;
const LEAST_WIDTH = 580;

function drawTerrain(frame: Frame, board: StateView['board']): Layer {
  if (board.kind === 'TABLE') return tableTerrain(frame, tableBoardSchema.parse(board).terrain);
  if (board.kind === 'SQUARE') return cellTerrain(frame, squareBoardSchema.parse(board), flatGround(frame));
  const hexes = hexBoardSchema.parse(board);
  return cellTerrain(frame, hexes, levelledGround(frame, hexes.levels));
}

function drawSummary(summary: string, width: number): Content {
  if (widthOf(summary, 17 * BOLD_WIDTH) <= width) return text(summary, MARGIN, 28, 17, BOLD);
  const lines = wrapped(summary, 14 * BOLD_WIDTH, width);
  return lines.map((line, index) => text(line, MARGIN, 28 + 18 * (index - (lines.length - 1) / 2), 14, BOLD));
}

/** A state as an SVG document: its summary, the board, a key, and every figure by side. */
export function drawBoard(view: StateView, overlay?: Overlay): string {
  const frame = frameOf(view.board);
  const liveries = liveriesOf(view);
  const terrain = drawTerrain(frame, view.board);
  const markers = drawMarkers(frame, view.board.markers, liveries);
  const sight = overlay ? drawOverlay(frame, overlay, view.figures) : null;
  const figures = drawFigures(frame, view.figures, liveries);

  const boardWidth = frame.width * frame.unit;
  const inner = Math.round(Math.max(LEAST_WIDTH, boardWidth));
  const key = drawKey([...terrain.key, ...markers.key, ...(sight?.key ?? [])], inner);
  const roster = drawRoster(view.figures, liveries, inner);
  const corner = { x: MARGIN + Math.round((inner - boardWidth) / 2), y: HEADER };
  const keyTop = Math.round(HEADER + frame.height * frame.unit + 14);
  const [width, height] = [inner + 2 * MARGIN, keyTop + key.height + roster.height + 14];
  const crop = [corner.x - 30, corner.y - 24, boardWidth + 44, frame.height * frame.unit + 36];
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: 'img',
      'aria-label': view.summary,
      'data-crop': crop.map(short).join(' '),
      'font-family': 'system-ui, Segoe UI, Helvetica, Arial, sans-serif',
    },
    tag('rect', { width, height, rx: 10, fill: PAPER }),
    drawSummary(view.summary, inner),
    placed(corner, 1, { 'data-rulers': '' }, drawRulers(frame)),
    placed(
      corner,
      frame.unit,
      { 'data-board': view.board.kind },
      clipped(frame.width, frame.height, terrain.drawing, markers.drawing, sight?.drawing ?? null),
      figures.drawing,
      drawCaptions(frame, [...figures.captions, ...markers.captions, ...terrain.captions]),
    ),
    placed({ x: MARGIN, y: keyTop }, 1, {}, key.drawing),
    placed({ x: MARGIN, y: keyTop + key.height }, 1, {}, roster.drawing),
  ).xml;
}
