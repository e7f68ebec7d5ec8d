import { and, asc, eq } from "drizzle-orm";
import { users } from "#db/accounts";
import type { Db } from "#db/connection";
import { can, type Ability, type OperationRole } from "#lib/access";
import { memberships } from "./schema.ts";

export interface Member {
  id: string;
  email: string;
  name: string;
  role: OperationRole;
  caretaker: boolean;
}

/** An operation's people by name; with an ability, such as "sign", only those whose role gives it. */
export function listMembers(db: Db, operationId: string, ability: Ability = "belong"): Member[] {
  return db
    .select({
      id: users.id,
      email: users.email,
      name: users.name,
      role: memberships.role,
      caretaker: memberships.caretaker,
    })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(eq(memberships.operationId, operationId))
    .orderBy(asc(users.name))
    .all()
    .filter((member) => can({ staffRole: null }, ability, member));
}

/** Adds the person, or changes the role that they have. */
export function saveMembership(db: Db, values: typeof memberships.$inferInsert): void {
  db.insert(memberships)
    .values(values)
    .onConflictDoUpdate({
      target: [memberships.userId, memberships.operationId],
      set: { role: values.role, caretaker: values.caretaker ?? false },
    })
    .run();
}

export function deleteMembership(db: Db, operationId: string, userId: string): void {
  db.delete(memberships)
    .where(and(eq(memberships.operationId, operationId), eq(memberships.userId, userId)))
    .run();
}
