import type { ReactNode } from "react";
import { plural } from "#lib/core";
import type { Accounting } from "#lib/tables";
import { Alert, RadioField } from "#ui";

type Asked = Pick<Accounting, "questions">;

/** The answers so far, as the hidden fields of a form that does not show the questions. */
export const answersOf = ({ questions }: Asked): Record<string, string> =>
  Object.fromEntries(questions.flatMap(({ id, answer }) => (answer ? [[`choose.${id}`, answer]] : [])));

/** What can be read in more than one way. `moreOpen` counts the page's own questions that have no answer yet. */
export function FileQuestions({ questions, moreOpen = 0 }: Asked & { moreOpen?: number }): ReactNode {
  const open = questions.filter(({ answer }) => answer === undefined).length + moreOpen;
  return (
    <>
      {open > 0 && (
        <Alert tone="warning" announce title={`${plural(open, "question")} to answer`}>
          A wrong guess could change the result, so nothing is guessed.
        </Alert>
      )}
      {questions.map(({ id, text, row, options, answer }) => (
        <RadioField
          key={id}
          name={`choose.${id}`}
          label={text}
          hint={row ? `See row ${row} of the file.` : undefined}
          choices={options}
          defaultValue={answer}
        />
      ))}
    </>
  );
}

/** Everything in the file that was not used, each with the reason. */
export function LeftOut({
  leftOut,
  title = "Not used",
}: {
  leftOut: { text: string; where: string; why: string }[];
  title?: string;
}): ReactNode {
  if (leftOut.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul className="rows">
        {leftOut.map(({ text, where, why }, index) => (
          <li key={index}>
            {why}
            <div className="small muted">
              “{text}”, {where}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
