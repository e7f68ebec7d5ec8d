import { PASSWORD } from "../../tests/support/people.ts";
import { backstage, check, click, fill, see } from "./steps.ts";

/** From the page "Review and sign" to the receipt, for the owner of an LLC. */
export const sign = (email: string, button: string) => [
  fill("Your title", "Managing member"),
  check("I have read the package"),
  click("Email me a signing code"),
  backstage(async ({ smtp, values }) => {
    values.signingCode = /^\s+(\d{6})$/m.exec((await smtp.next(email, "Your signing code")).text)[1];
  }),
  fill("Code from the email", "{{signingCode}}"),
  fill("Your password", PASSWORD),
  click(button),
  see("Receipt and copy of record"),
];
