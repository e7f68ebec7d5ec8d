import { z } from "zod";
import { readFirmProfile, writeFirmProfile } from "#db/accounts";
import { PHONE, type FirmProfile } from "#forms";
import { parseEmail, type Person } from "#lib/access";
import { InputError } from "#lib/core";
import { field, recordEvent, transact, type Portal } from "#server/platform";

const line = field.optionalText(200);
const email = field.custom((text) => text && parseEmail(text));
const phone = field.custom((text) => {
  if (text && !PHONE.fits(text)) throw new InputError(PHONE.advice);
  return text;
});

export const firmForm = z.object({
  firm: line,
  firmPhone: phone,
  consultantName: line,
  consultantFirm: line,
  consultantPhone: phone,
  consultantEmail: email,
  engineerName: line,
  engineerFirm: line,
  engineerPhone: phone,
  engineerEmail: email,
} satisfies Record<keyof FirmProfile, unknown>);

export const firmOf = (portal: Portal, person: Person): FirmProfile => readFirmProfile(portal.db, person.id);

/** Applications that are already started keep their answers. */
export function saveFirm(portal: Portal, person: Person, profile: FirmProfile): void {
  transact(portal, () => {
    writeFirmProfile(portal.db, person.id, profile);
    recordEvent(portal, {
      type: "account.firm-changed",
      summary: "Changed their firm's profile",
      actor: person,
    });
  });
}
