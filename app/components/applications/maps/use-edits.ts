import { useMemo, useState } from "react";
import type { Values } from "./drawing.ts";

const MOST_UNDONE = 200;

export interface Edits {
  values: Values;
  /** As they were when the page opened. */
  opened: Values;
  /** Every answer that was changed since, even if it was changed back. */
  changed: Values;
  /** Changes in a row with the same `run`, such as the letters of a name, are undone as one. */
  change: (changes: Values, run?: string) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

interface History {
  changed: Values;
  /** Each step holds the answers that take it back. */
  past: Values[];
  future: Values[];
  run?: string | undefined;
}

export function useEdits(saved: Values): Edits {
  const [opened] = useState(saved);
  const [history, setHistory] = useState<History>({ changed: {}, past: [], future: [] });
  const reverse = ({ changed }: History, changes: Values): Values =>
    Object.fromEntries(Object.keys(changes).map((name) => [name, changed[name] ?? opened[name] ?? ""]));

  const travel = (from: "past" | "future", to: "past" | "future"): (() => void) | undefined =>
    history[from].length === 0
      ? undefined
      : () =>
          setHistory((now) => {
            const step = now[from].at(-1);
            if (!step) return now;
            const stacks = { [from]: now[from].slice(0, -1), [to]: [...now[to], reverse(now, step)] };
            return { ...now, ...stacks, changed: { ...now.changed, ...step }, run: undefined };
          });

  return {
    values: useMemo(() => ({ ...opened, ...history.changed }), [opened, history.changed]),
    opened,
    changed: history.changed,
    change: (changes, run) =>
      setHistory((now) => ({
        changed: { ...now.changed, ...changes },
        past: run && run === now.run ? now.past : [...now.past, reverse(now, changes)].slice(-MOST_UNDONE),
        future: [],
        run,
      })),
    undo: travel("past", "future"),
    redo: travel("future", "past"),
  };
}
