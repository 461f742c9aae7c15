import type { VNode } from 'preact';
import { messageOf, type Action, type Figure, type Option } from '../api';
import { useScene } from '../game/context';
import { attemptsAt, optionsAt, type Choices, type Place } from '../orders/choices';
import { startDraft, type Draft } from '../orders/draft';
import { OptionRow } from '../orders/option-row';
import { actionInWords } from '../orders/wording';
import { IconButton } from '../ui/icon';
import { useAnswer, type Answer } from '../use-answer';
import { coordinates } from '../words';
import { Popover } from './popover';

interface Props {
  place: Place;
  selected: Figure | null;
  choices: Choices;
  onAct: (action: Action) => void;
  onDraft: (draft: Draft) => void;
  onSelect: (id: string) => void;
  onClose: () => void;
}

interface Judged {
  readonly option: Option;
  readonly refusal: string | null;
}

/** The referee's word on each of some actions that are not on its list. */
function usePreviews(actions: readonly Action[]): Answer<Judged[]> {
  const { game, legal, reader } = useScene();
  const judge = async (action: Action, signal: AbortSignal): Promise<Judged> => {
    const option = { action, expectedVersion: game.version, hint: { text: actionInWords(action) } };
    try {
      const { odds, refusal } = await reader.previewAction(
        game.id,
        { action, seat: legal?.seat ?? undefined },
        { signal },
      );
      return { option: { ...option, odds }, refusal: refusal?.detail ?? null };
    } catch (error) {
      return { option, refusal: messageOf(error) };
    }
  };
  return useAnswer(JSON.stringify(actions), (signal) =>
    Promise.all(actions.map((action) => judge(action, signal))),
  );
}

/** All that can be done at a place: the listed options, and whatever the forms allow there. */
export function PlaceMenu({ place, selected, choices, onAct, onDraft, onSelect, onClose }: Props): VNode {
  const { game, legal } = useScene();
  const { figure, position } = place;
  const listed = optionsAt(choices, place);
  const unlisted = choices.forms.filter(({ type }) => !listed.some(({ action }) => action.type === type));
  const isSelf = figure !== null && figure === selected;
  const { value: judged } = usePreviews(
    isSelf ? [] : unlisted.flatMap((form) => attemptsAt(game.state, form, figure?.position ?? position)),
  );
  const options = [
    ...listed,
    ...(judged ?? []).filter(({ refusal }) => refusal === null).map(({ option }) => option),
  ];
  // Why the first form, usually a move, is refused is worth saying even if another is allowed.
  const refusal = listed.length === 0 && !figure ? judged?.[0]?.refusal : null;
  const title = figure?.name ?? coordinates(position);
  return (
    <Popover label={title} firstChoice={options[0]?.action.type} onClose={onClose}>
      <h3>{title}</h3>
      {figure && <p>{figure.summary}</p>}
      {refusal && <p class="refused">{refusal}</p>}
      {options.map((option) => {
        const { action } = option;
        const form = choices.forms.find(({ type }) => type === action.type);
        return (
          <OptionRow key={JSON.stringify(action)} option={option} onAct={onAct}>
            {form && (
              <IconButton
                icon="adjust"
                label="Adjust it first"
                onClick={() => onDraft(startDraft(form, action))}
              />
            )}
          </OptionRow>
        );
      })}
      {!judged && options.length === 0 && <p>Asking the referee…</p>}
      {judged && legal && options.length === 0 && !refusal && !figure && (
        <p>No single action leads here. The dots show where one does.</p>
      )}
      {figure && !isSelf && (
        <button type="button" class="form-opener" onClick={() => onSelect(figure.id)}>
          Select {figure.name}
        </button>
      )}
    </Popover>
  );
}
