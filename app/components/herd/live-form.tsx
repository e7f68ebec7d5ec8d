import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
  type SyntheticEvent,
} from "react";
import { useLocation } from "react-router";
import { applyButtons, withoutBlanks, type QueryProblem } from "#lib/herd/query";
import { FormStateContext } from "../ui/form-state.ts";
import { Button, ErrorSummary } from "#ui";

/** Safari refuses more than a few changes of address a second. */
const ADDRESS_DELAY_MS = 300;

interface Inputs {
  params: URLSearchParams;
  /** The field being typed in. A half-typed number or date is not reported as a mistake. */
  typing?: string;
}

interface Props<Reading> {
  path: string;
  /** Fills in inputs that the address leaves out. */
  defaults?: Record<string, string>;
  read: (params: URLSearchParams) => Reading;
  children: (reading: Reading, params: URLSearchParams) => ReactNode;
}

function inputsOf(form: HTMLFormElement): URLSearchParams {
  return new URLSearchParams(
    [...new FormData(form)].map(([name, value]) => [name, typeof value === "string" ? value : ""]),
  );
}

function LiveFields<Reading extends { problems: QueryProblem[] }>({
  path,
  defaults,
  read,
  children,
  search,
}: Props<Reading> & { search: string }): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [sent, setSent] = useState(
    () => new URLSearchParams({ ...defaults, ...Object.fromEntries(new URLSearchParams(search)) }),
  );
  const [{ params, typing }, setInputs] = useState<Inputs>(() => ({ params: applyButtons(sent) }));
  const reading = useMemo(() => read(params), [read, params]);
  const values = useMemo(() => Object.fromEntries(applyButtons(sent)), [sent]);

  const asked = sent.has("show");
  const problems = reading.problems.filter(({ field, blank }) => field !== typing && (asked || !blank));
  // The summary takes the focus, so it changes only when the result is asked for.
  const summary = useMemo(() => (asked ? read(applyButtons(sent)).problems : []), [asked, read, sent]);
  const unfixed = summary.some(({ field }) => reading.problems.some((problem) => problem.field === field));

  const pressed = useRef<string>(undefined);
  const edited = useRef(false);
  // Someone on a slow line may have typed before this script arrived.
  useEffect(() => void (form.current && setInputs({ params: inputsOf(form.current) })), []);
  useEffect(() => {
    if (!edited.current) return undefined;
    const record = (): void => {
      if (location.pathname === path)
        history.replaceState(history.state, "", `${path}?${withoutBlanks(params)}`);
    };
    const timer = setTimeout(record, typing ? ADDRESS_DELAY_MS : 0);
    return () => clearTimeout(timer);
  }, [path, params, typing]);
  useEffect(() => {
    const target = summary.length === 0 && pressed.current ? document.getElementById(pressed.current) : null;
    target?.focus({ preventScroll: true });
    target?.scrollIntoView({ block: sent.has("show") ? "start" : "center" });
  }, [sent, summary]);

  function edit({ currentTarget, target }: SyntheticEvent<HTMLFormElement>): void {
    edited.current = true;
    const typed =
      target instanceof HTMLInputElement && target.type !== "radio" && target === document.activeElement;
    setInputs({ params: inputsOf(currentTarget), typing: typed ? target.name : undefined });
  }

  function press(event: SyntheticEvent<HTMLFormElement, SubmitEvent>): void {
    event.preventDefault();
    const button = event.nativeEvent.submitter as HTMLButtonElement | null;
    const inputs = inputsOf(event.currentTarget);
    if (button) inputs.set(button.name, button.value);
    edited.current = true;
    pressed.current = button?.formAction.split("#")[1];
    setSent(inputs);
    setInputs({ params: applyButtons(inputs) });
  }

  return (
    <form
      ref={form}
      action={path}
      noValidate
      autoComplete="off"
      onChange={edit}
      onSubmit={press}
      onBlur={() => typing && setInputs({ params })}
    >
      {/* The Enter key presses a form's first button, which would otherwise add or remove something. */}
      <button
        className="usa-sr-only"
        name="show"
        value="1"
        formAction="#result"
        tabIndex={-1}
        aria-hidden="true"
      />
      <FormStateContext value={{ idPrefix: "", problems, values }}>
        {unfixed && <ErrorSummary problems={summary} />}
        {children(reading, withoutBlanks(params))}
      </FormStateContext>
    </form>
  );
}

/**
 * A form whose inputs are the page's address. Without script each button loads the page again; with it the
 * same rules run in the browser on every keystroke, and need no signal.
 */
export function LiveForm<Reading extends { problems: QueryProblem[] }>(props: Props<Reading>): ReactNode {
  const { search, key } = useLocation();
  return <LiveFields key={key} search={search} {...props} />;
}

interface FormButtonProps extends Omit<ComponentProps<typeof Button>, "name"> {
  name: "add" | "remove" | "show";
  /** The id of what gets the focus afterward. */
  then: string;
}

export function FormButton({ then, value = "1", ...button }: FormButtonProps): ReactNode {
  return <Button value={value} formAction={`#${then}`} {...button} />;
}
