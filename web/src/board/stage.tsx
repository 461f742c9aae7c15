import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Figure, Option, Position } from '../api';
import { useScene } from '../game/context';
import { targetOf, type Choices, type Place } from '../orders/choices';
import { pointsOf, type Draft } from '../orders/draft';
import { distance, figureAt, nearest } from '../picture/geometry';
import { readPicture } from '../picture/read-picture';
import { Sample } from '../picture/sample';
import { Icon, IconButton } from '../ui/icon';
import { useAnswer } from '../use-answer';
import { Canvas } from './canvas';
import { Cursor, ReachArea, Rings, Route, Spots, spotsOf, Targets } from './marks';
import { Blockers, SightLine, SightReport, useSight } from './sight';

const ZOOMS = [1, 1.5, 2.25, 3.5, 5];
/** On a table, a click within this many of the picture's pixels of a figure or a listed spot is on it. */
const SNAP = { figure: 13, spot: 7 };
/** In CSS pixels. On a phone a board starts zoomed in, until its cells can be tapped or its names read. */
const PHONE = { width: 700, cell: 30, board: 850 };
const LONG_SUMMARY = 60;

function firstZoom(columns: number): number {
  const wanted = Math.min(PHONE.cell * columns, PHONE.board);
  if (innerWidth > PHONE.width) return 0;
  return Math.max(
    0,
    ZOOMS.findIndex((zoom) => zoom * innerWidth >= wanted),
  );
}

interface Props {
  selected: Figure | null;
  choices: Choices;
  considered: Option | null;
  place: Place | null;
  draft: Draft | null;
  onPick: (position: Position) => void;
  children: ComponentChildren;
}

/** The board, with all that is drawn over it and its tools. */
export function Stage({ selected, choices, considered, place, draft, onPick, children }: Props): VNode {
  const { game, picture, reader } = useScene();
  const { id, version, state } = game;
  const [zoom, setZoom] = useState(() => firstZoom(state.board.width));
  const [showsSight, setShowsSight] = useState(false);
  const [pointer, setPointer] = useState<Position | null>(null);

  const figure = selected?.id ?? '';
  const question = selected?.position ? `${version} ${figure}` : null;
  const { value: reach } = useAnswer(question, (signal) => reader.reach(id, { version, figure, signal }));
  const { last: lit } = useAnswer(showsSight ? question : null, async (signal) =>
    readPicture(await reader.boardSvg(id, { version, visibleFrom: figure, signal })),
  );

  const spots = spotsOf(state, choices);
  const standing = state.figures.flatMap((each) => each.position ?? []);
  const snap = (position: Position): Position => {
    if (state.board.kind !== 'TABLE') return position;
    const near = (places: Position[], pixels: number): Position | null =>
      nearest(places, (each) => distance(each, position), pixels * picture.pixel);
    return near(standing, SNAP.figure) ?? near(spots, SNAP.spot) ?? position;
  };
  const target = considered && targetOf(state, considered);
  const position = target?.position ?? considered?.hint?.position ?? place?.position ?? pointer;
  const pointed = position && { position, figure: target ?? figureAt(state, position) };
  const sight = useSight(selected, pointed?.figure || showsSight ? pointed : null);
  const ground = lit ?? picture;

  return (
    <section class="stage" aria-label="Board">
      <header>
        <h2 class={state.summary.length > LONG_SUMMARY ? 'long' : undefined}>{state.summary}</h2>
        <button
          type="button"
          aria-label="Sight"
          aria-pressed={showsSight}
          title="Shade what the selected figure cannot see"
          onClick={() => setShowsSight(!showsSight)}
        >
          <Icon name="eye" />
          <span>Sight</span>
        </button>
        <IconButton icon="minus" label="Zoom out" idle={zoom === 0} onClick={() => setZoom(zoom - 1)} />
        <IconButton
          icon="plus"
          label="Zoom in"
          idle={zoom === ZOOMS.length - 1}
          onClick={() => setZoom(zoom + 1)}
        />
      </header>
      <Canvas
        zoom={ZOOMS[zoom] ?? 1}
        centre={selected?.position ?? spots[0] ?? null}
        pointer={pointer}
        snap={snap}
        onPoint={setPointer}
        onPick={onPick}
      >
        {ground.terrain}
        <g class="marks">
          {reach && <ReachArea reach={reach} />}
          <Spots spots={spots} />
          <Rings selected={selected} />
          {sight && <SightLine {...sight} />}
        </g>
        <g class="pieces">{picture.figures}</g>
        {picture.captions}
        <g class="marks">
          {sight && <Blockers {...sight} />}
          <Targets choices={choices} />
          {draft && <Route from={selected?.position ?? null} points={pointsOf(draft)} />}
          {pointed && <Cursor place={pointed} />}
        </g>
      </Canvas>
      {children}
      <footer>
        <SightReport
          pointed={pointed}
          sight={sight}
          reach={reach}
          advice={
            showsSight && !selected?.position ? 'Choose a figure on the board to see what it sees.' : null
          }
        />
        <ul class="key" aria-label="Key">
          {[...ground.key].map(([label, sample]) => (
            <li key={label}>
              <Sample>{sample}</Sample>
              {label}
            </li>
          ))}
        </ul>
      </footer>
    </section>
  );
}
