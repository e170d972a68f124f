import { useEffect, useLayoutEffect, useRef, useState } from 'react';

/** Strings, tags, props, numbers, keywords and comments, in the order of `KINDS`. */
const TOKEN =
  /("(?:[^"\\]|\\.)*"|'[^']*')|(<\/?[A-Z]\w*(?=[\s>]|$)(?! \|))|(\w+(?==))|(-?\b\d[\d.]*)|\b(import|export|const|from|type|interface|new)\b|(^\/\/.*)|\w+|./g;
const KINDS = ['string', 'tag', 'prop', 'number', 'keyword', 'keyword'];

function Line({ text }: { text: string }) {
  const depth = text.search(/\S|$/) + 2;
  return (
    <span className="tune-line" style={{ paddingLeft: `${depth}ch`, textIndent: `-${depth}ch` }}>
      {[...text.matchAll(TOKEN)].map(([token, ...groups], i) => {
        const kind = KINDS[groups.findIndex(Boolean)];
        return kind ? (
          <span key={i} className={`tune-${kind}`}>
            {token}
          </span>
        ) : (
          token
        );
      })}
      {'\n'}
    </span>
  );
}

/** Scrolls to the first line that has changed; at first, to the JSX. */
function useChangeInView(code: string) {
  const box = useRef<HTMLPreElement>(null);
  const former = useRef<string[]>([]);
  useLayoutEffect(() => {
    const lines = code ? code.split('\n') : [];
    const start = lines.findIndex((line) => line.startsWith('export'));
    const isNew = (line: string, i: number) => i >= start && !former.current.includes(line);
    const line = box.current?.children[lines.findIndex(isNew)] as HTMLElement | undefined;
    former.current = lines;
    if (!line || !box.current) return;
    const top = line.offsetTop - box.current.scrollTop;
    if (top < 0 || top > box.current.clientHeight - 60) box.current.scrollTop = line.offsetTop - 8;
  }, [code]);
  return box;
}

function CopyButton({ code, onRefused }: { code: string; onRefused(): void }) {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(code);
      setOutcome('Copied');
    } catch {
      // A page that is not on HTTPS or localhost has no clipboard.
      onRefused();
      setOutcome('Selected: copy it by hand');
    }
  }
  return (
    <button type="button" className="tune-copy" aria-live="polite" onClick={() => void copy()}>
      {outcome ?? 'Copy code'}
    </button>
  );
}

interface CodePanelProps {
  code: string;
  /** What is wrong with the controls' values. */
  problem?: string;
  startsOpen: boolean;
}

/** The story's camera as code, beside or under the picture and never over it. */
export function CodePanel({ code, problem, startsOpen }: CodePanelProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  const box = useChangeInView(isOpen ? code : '');

  function select() {
    setOpen(true);
    getSelection()?.selectAllChildren(box.current!);
  }
  return (
    <aside className="tune-panel" aria-label="The camera’s code" data-open={isOpen}>
      {problem && (
        <p role="alert">
          {problem} <small>The last good values are still running.</small>
        </p>
      )}
      {/* A click leaves the keys with the story. */}
      <header onMouseDown={(event) => event.preventDefault()}>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          This camera as JSX
        </button>
        <CopyButton code={code} onRefused={select} />
      </header>
      <pre ref={box} tabIndex={0}>
        {code.split('\n').map((text, i) => (
          <Line key={i} text={text} />
        ))}
      </pre>
    </aside>
  );
}
