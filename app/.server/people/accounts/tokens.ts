import { randomBytes } from "node:crypto";

/** 256 random bits for a cookie or a link. The database keeps only its hash, so that a copy signs nobody in. */
export function newToken(): string {
  return randomBytes(32).toString("base64url");
}
