import { useEffect, useId, useRef, type MouseEvent, type ReactNode } from "react";
import { useFormState, type Problem } from "./form-state.ts";

function goToField(event: MouseEvent, id: string, elsewhere: boolean): void {
  const field = document.getElementById(id);
  if (!field || (elsewhere && !field.offsetParent)) return;
  event.preventDefault();
  field.focus({ preventScroll: true });
  (field.closest(".usa-form-group") ?? field).scrollIntoView();
}

/** Takes the focus when problems appear, and links each to its field, or to `elsewhere` while that is hidden. */
export function ErrorSummary({ problems }: { problems: (Problem & { elsewhere?: string })[] }): ReactNode {
  const { idPrefix } = useFormState();
  const titleId = useId();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus(), [problems]);
  if (problems.length === 0) return null;

  return (
    <div ref={box} className="error-summary" role="alert" aria-labelledby={titleId} tabIndex={-1}>
      <p id={titleId} className="error-summary__title">
        There is a problem
      </p>
      <ul>
        {problems.map(({ field, message, elsewhere }, index) => (
          <li key={index}>
            {field ? (
              <a
                href={elsewhere ?? `#${idPrefix}${field}`}
                onClick={(event) => goToField(event, idPrefix + field, Boolean(elsewhere))}
              >
                {message}
              </a>
            ) : (
              message
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
