import type { VNode } from 'preact';
import type { Submission } from '../api';
import type { DiceWanted } from '../game/use-moves';
import { Dialog } from '../ui/dialog';

interface Props extends DiceWanted {
  onSubmit: (submission: Submission) => void;
  onClose: () => void;
}

/** Asks for the faces of real dice, and sends the same action again with them. */
export function DicePrompt({
  submission,
  needed: { purpose, count, sides, text },
  onSubmit,
  onClose,
}: Props): VNode {
  return (
    <Dialog title="Roll the dice" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const faces = new FormData(event.currentTarget).getAll('face').map(Number);
          onSubmit({ ...submission, rolls: [...(submission.rolls ?? []), { purpose, faces }] });
        }}
      >
        <p>{text}</p>
        <div class="faces">
          {Array.from({ length: count }, (_, index) => (
            <input
              key={index}
              name="face"
              type="number"
              aria-label={`Die ${index + 1}`}
              min={1}
              max={sides}
              required
            />
          ))}
        </div>
        <button class="primary">Send</button>
      </form>
    </Dialog>
  );
}
