import { and, eq } from "drizzle-orm";
import { saveRow, type Db } from "#db/connection";
import { deferrals, equivalencies } from "./schema.ts";

export type Deferral = typeof deferrals.$inferSelect;
export type Equivalency = typeof equivalencies.$inferSelect;

export function listDeferrals(db: Db, applicationId: string): Deferral[] {
  return db.select().from(deferrals).where(eq(deferrals.applicationId, applicationId)).all();
}

/** Ids of the checklist items whose deferral DNR approved in the portal. */
export function approvedDeferrals(db: Db, applicationId: string): string[] {
  return listDeferrals(db, applicationId).map((deferral) => deferral.itemId);
}

export function saveDeferral(db: Db, deferral: Deferral): void {
  saveRow(db, deferrals, deferral);
}

export function deleteDeferral(db: Db, applicationId: string, itemId: string): void {
  db.delete(deferrals)
    .where(and(eq(deferrals.applicationId, applicationId), eq(deferrals.itemId, itemId)))
    .run();
}

export function listEquivalencies(db: Db, operationId: string): Equivalency[] {
  return db.select().from(equivalencies).where(eq(equivalencies.operationId, operationId)).all();
}

/** DNR's animal units per head, by the trimmed, lower-case name of the unlisted type. */
export function dnrEquivalencies(db: Db, operationId: string): Record<string, number> {
  return Object.fromEntries(listEquivalencies(db, operationId).map((row) => [row.animalType, row.perHead]));
}

export function saveEquivalency(db: Db, equivalency: Equivalency): void {
  saveRow(db, equivalencies, equivalency);
}

export function deleteEquivalency(db: Db, operationId: string, animalType: string): void {
  db.delete(equivalencies)
    .where(and(eq(equivalencies.operationId, operationId), eq(equivalencies.animalType, animalType)))
    .run();
}
