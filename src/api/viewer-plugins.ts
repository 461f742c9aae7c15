// Plug-ins of Swagger UI. Each is sent to the browser as text, and so can use nothing from outside itself.

type Fields = Readonly<Record<string, unknown>>;
type Path = readonly string[];

/** What they use of Swagger UI. */
interface Viewer {
  readonly React: {
    createElement(component: unknown, props: object): unknown;
    memo(component: unknown, same: (before: Fields, after: Fields) => boolean): unknown;
  };
  readonly Im: { is(a: unknown, b: unknown): boolean };
  readonly specSelectors: { specJson(): { getIn(path: Path): { toJS(): Fields } | undefined } };
  readonly specActions: { updateResolvedSubtree(path: Path, value: unknown): void };
  getComponent(name: string): unknown;
}

/**
 * Swagger UI's own resolver converts the whole document each time an operation is opened, which takes seconds.
 * Our references are all local and form no cycle, so this only copies in what the operation refers to.
 */
function localReferences(viewer: Viewer): object {
  const wrapActions = {
    requestResolvedSubtree: () => (path: Path) => {
      const document = viewer.specSelectors.specJson();
      const text = JSON.stringify(document.getIn(path) ?? {}, (_, value: Fields | null) => {
        let node = value;
        while (typeof node?.$ref === 'string' && node.$ref.startsWith('#/components/')) {
          const { $ref, ...beside } = node;
          // The viewer takes a schema's name from `$$ref`.
          node = { ...document.getIn($ref.split('/').slice(1))?.toJS(), ...beside, $$ref: $ref };
        }
        return node;
      });
      viewer.specActions.updateResolvedSubtree(path, JSON.parse(text));
    },
  };
  return { statePlugins: { spec: { wrapActions } } };
}

/** Otherwise every click makes the example of every open operation's every answer again. */
function answersDrawnOnce({ React, Im }: Viewer): object {
  const wrapComponents = {
    response: (Answer: unknown) => {
      const Kept = React.memo(Answer, (before, after) =>
        Object.keys(after).every((name) => Im.is(before[name], after[name])),
      );
      return (props: Fields) => React.createElement(Kept, props);
    },
  };
  return { wrapComponents };
}

/** An example with every kind of event in it would take thousands of elements to colour. */
function plainWhenLong(viewer: Viewer): object {
  const wrapComponents = {
    SyntaxHighlighter: (Coloured: unknown) => (props: { children?: string }) => {
      const isLong = (props.children ?? '').length > 10_000;
      return viewer.React.createElement(isLong ? viewer.getComponent('PlainTextViewer') : Coloured, props);
    },
  };
  return { wrapComponents };
}

export const VIEWER_PLUGINS = [localReferences, answersDrawnOnce, plainWhenLong];
