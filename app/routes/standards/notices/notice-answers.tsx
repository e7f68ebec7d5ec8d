import type { ReactNode } from "react";
import { data, href, redirect } from "react-router";
import { requirePerson, requireVisit } from "#server/people";
import { form, formAction, notFound, portalOf } from "#server/platform";
import {
  controlsOf,
  editablePages,
  noticePath,
  openNotice,
  questionsForm,
  saveNoticePage,
  stateOf,
} from "#server/standards";
import { StandaloneForm } from "#app/components/standards/screening/standalone-form.tsx";
import { Page } from "#ui";
import type { Route } from "./+types/notice-answers";

export function loader(args: Route.LoaderArgs) {
  const open = openNotice(portalOf(args.context), requirePerson(args), "record-permit", args.params);
  const page = editablePages(open).find(({ id }) => id === args.params.page) ?? notFound();
  return {
    head: {
      title: page.title,
      intro: page.intro,
      caption: open.operation.name,
      back: { to: open.path, label: open.name },
    },
    questions: { fields: controlsOf(page, open.read.reader), state: stateOf(page, open.notice.answers) },
  };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, params } = requireVisit(args);
  return form(questionsForm, ({ intent }, sent) => {
    const { state, next } = saveNoticePage(portal, person, params, sent, intent === "return");
    if (state) return data(state, { status: 400 });
    if (!next || !intent.startsWith("continue")) return redirect(noticePath(params));
    return redirect(href("/operations/:id/notices/:noticeId/answers/:page", { ...params, page: next }));
  });
});

export default function NoticeAnswers({ loaderData: { head, questions } }: Route.ComponentProps): ReactNode {
  return (
    <Page {...head}>
      <StandaloneForm {...questions} />
    </Page>
  );
}
