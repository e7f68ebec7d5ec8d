import { relative } from "@react-router/dev/routes";

const { route } = relative("app/routes/people");

export default [
  route("sign-in", "accounts/sign-in.tsx"),
  route("sign-in/code", "accounts/sign-in-code.tsx"),
  route("sign-out", "accounts/sign-out.ts"),
  route("sign-up", "accounts/sign-up.tsx"),
  route("sign-up/finish", "accounts/finish-sign-up.tsx"),
  route("reset-password", "accounts/reset-password.tsx"),
  route("reset-password/finish", "accounts/finish-reset.tsx"),
  route("account", "accounts/account.tsx"),
  route("account/name", "accounts/name.tsx"),
  route("account/firm", "accounts/firm.tsx"),
  route("account/email", "accounts/email.tsx"),
  route("account/password", "accounts/password.tsx"),
  route("account/second-factor", "accounts/second-factor.tsx"),
  route("account/sign-ins", "accounts/sign-ins.tsx"),
  route("operations/new", "operations/new.tsx"),
  route("operations/:id", "operations/overview.tsx"),
  route("operations/:id/details", "operations/details.tsx"),
  route("operations/:id/people", "operations/people.tsx"),
  route("operations/:id/people/:userId", "operations/member.tsx"),
  route("invitations/:id", "operations/invitation.tsx"),
  route("first-administrator", "staff/first-administrator.tsx"),
  route("staff/people", "staff/people.tsx"),
  route("staff/people/:userId", "staff/account.tsx"),
  route("staff/jobs", "staff/jobs.tsx"),
];
