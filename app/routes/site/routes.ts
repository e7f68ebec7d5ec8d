import { relative } from "@react-router/dev/routes";

const { index, route } = relative("app/routes/site");

export default [
  index("welcome.tsx"),
  route("help", "help.tsx"),
  route("healthz", "healthz.ts"),
  route("mail-status/:ids", "mail-status.ts"),
  route("*", "not-found.tsx"),
];
