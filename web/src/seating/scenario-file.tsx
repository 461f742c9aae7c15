import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useAccount } from '../account/account';
import type { Validation } from '../api';
import { useAnswer } from '../hooks/use-answer';
import { useCommand } from '../hooks/use-command';
import { textOf } from '../json';
import { Dialog } from '../ui/dialog';
import { Problem } from '../ui/problem';
import { textIn } from '../ui/text-file';
import { counted } from '../words';
import { NewGame } from './new-game';

const TYPING_MS = 300;

function selectLine(editor: HTMLTextAreaElement, line: number): void {
  const lines = editor.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  editor.focus();
  editor.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  editor.scrollTop = (editor.scrollHeight * line) / lines.length - editor.clientHeight / 2;
}

function Issues({
  issues,
  onChoose,
}: Pick<Validation, 'issues'> & { onChoose: (line: number) => void }): VNode {
  return (
    <ul class="issues" aria-label="Problems">
      {issues
        .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
        .map(({ line, path, message }, index) => (
          <li key={index}>
            <button type="button" onClick={() => onChoose(line ?? 1)}>
              <b>{line ? `Line ${line}` : 'The file'}</b>
              <span>
                {path && <code>{path}</code>} {message}
              </span>
            </button>
          </li>
        ))}
    </ul>
  );
}

/** A scenario from a file or the clipboard, which is checked as it is mended. */
export function ScenarioFile({ onClose }: { onClose: () => void }): VNode {
  const { client } = useAccount();
  const [text, setText] = useState('');
  const [isChosen, setChosen] = useState(false);
  const editor = useRef<HTMLTextAreaElement>(null);
  const reading = useCommand();
  const { value, last, error } = useAnswer(
    text.trim() ? text : null,
    (signal) => client.validateScenario({ scenario: text }, { signal }),
    TYPING_MS,
  );
  const name = textOf(value?.scenario?.name);
  return (
    <>
      <Dialog title="Your own scenario" isWide onClose={onClose}>
        <label>
          A file of YAML or JSON
          <input
            type="file"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              // Or choosing the same file again, once it is mended, would do nothing.
              currentTarget.value = '';
              if (!file) return;
              setText('');
              reading.run(() => textIn(file).then(setText));
            }}
          />
        </label>
        <label>
          Or paste it here
          <textarea
            ref={editor}
            rows={12}
            wrap="off"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Problem error={reading.error ?? error} />
        <p role="status" class={name ? 'allowed' : 'refused'}>
          {name
            ? `${name} is ready to play.`
            : last?.valid === false && counted(last.issues.length, 'problem')}
        </p>
        {last?.valid === false && (
          <Issues
            issues={last.issues}
            onChoose={(line) => editor.current && selectLine(editor.current, line)}
          />
        )}
        <button type="button" class="primary" aria-disabled={!name} onClick={() => setChosen(Boolean(name))}>
          Choose the players
        </button>
      </Dialog>
      {isChosen && name && <NewGame title={name} scenario={text} onClose={() => setChosen(false)} />}
    </>
  );
}
