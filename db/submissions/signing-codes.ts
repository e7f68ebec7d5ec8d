import { and, eq } from "drizzle-orm";
import { saveRow, type Db } from "#db/connection";
import { signingCodes } from "./schema.ts";

export type SigningCode = typeof signingCodes.$inferSelect;

export function findSigningCode(db: Db, applicationId: string, signerId: string): SigningCode | undefined {
  return db
    .select()
    .from(signingCodes)
    .where(and(eq(signingCodes.applicationId, applicationId), eq(signingCodes.signerId, signerId)))
    .get();
}

/** A signer has one code at a time for an application. */
export function saveSigningCode(db: Db, code: SigningCode): void {
  saveRow(db, signingCodes, code);
}

export function deleteSigningCodes(db: Db, applicationId: string): void {
  db.delete(signingCodes).where(eq(signingCodes.applicationId, applicationId)).run();
}

export function deleteSigningCode(db: Db, { applicationId, signerId }: SigningCode): void {
  db.delete(signingCodes)
    .where(and(eq(signingCodes.applicationId, applicationId), eq(signingCodes.signerId, signerId)))
    .run();
}
