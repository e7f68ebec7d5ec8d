import { get, post } from "../tries.ts";

const open = [get("anyone"), post("anyone")];
const own = [get("own-account"), post("own-account")];

export default {
  "/sign-in": open,
  "/sign-in/code": open,
  "/sign-out": open,
  "/sign-up": open,
  "/sign-up/finish": open,
  "/reset-password": open,
  "/reset-password/finish": open,
  "/account": [get("own-account")],
  "/account/name": [get("signed-in"), post("signed-in")],
  "/account/firm": [get("signed-in"), post("signed-in")],
  "/account/email": [
    get("own-account"),
    post("own-account", { intent: "ask" }),
    post("own-account", { intent: "confirm" }),
  ],
  "/account/password": own,
  "/account/second-factor": [
    get("own-account"),
    ...["turn-on", "renew", "turn-off"].map((intent) => post("own-account", { intent })),
  ],
  "/account/sign-ins": own,
};
