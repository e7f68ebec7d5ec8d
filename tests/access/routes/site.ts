import { get, post } from "../tries.ts";

export default {
  "/": [get("anyone")],
  "/help": [get("anyone")],
  "/healthz": [get("anyone")],
  "/mail-status/:ids": [get("anyone", "/mail-status/none")],
  "/*": [get("nobody", "/no-such-page"), post("nobody", {}, "/no-such-page")],
};
