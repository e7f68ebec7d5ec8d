import { join, resolve } from "node:path";
import { InputError } from "#lib/core";
import type { Mode } from "#lib/workflow";
import type { StorageConfig } from "#uploads/storage";
import { conflictsIn, VARIABLES, type Variables } from "./variables.ts";

/** Each service's address, with no slash at the end. */
export interface MapServices extends Record<"imagery" | "tiles" | "soils" | "sections" | "geocoder", string> {
  imageryCredit: string;
  timeoutSeconds: number;
}

export interface Settings {
  port: number;
  host: string;
  /** Where people reach the portal, with no slash at the end. */
  baseUrl: string;
  /** How many proxies stand in front. */
  trustProxy: number;
  dataDir: string;
  secret: string | undefined;
  logLevel: Variables["LOG_LEVEL"];
  /** In agency mode, submitting is the legal filing. */
  mode: Mode;
  agencyName: string;
  reviewTargetDays: number;
  /** How many days before a reissuance is due each reminder goes, the earliest first. */
  reminderDays: number[];
  smtpUrl: string | undefined;
  mailFrom: string;
  storage: StorageConfig;
  /** Undefined while they are off. */
  maps: MapServices | undefined;
  maxFileBytes: number;
  maxApplicationBytes: number;
  /** For one operation. */
  storageQuotaBytes: number;
  accountQuotaBytes: number;
  /** A program and its options, or empty. */
  malwareScanner: string[];
  rateLimitFactor: number;
  /** Who must use two-step sign-in. */
  secondFactor: Variables["SECOND_FACTOR"];
}

const MEGABYTE = 1024 * 1024;

function storageOf(given: Variables, dataDir: string): StorageConfig {
  if (!given.S3_BUCKET) return { kind: "disk", directory: join(dataDir, "files") };
  return {
    kind: "s3",
    bucket: given.S3_BUCKET,
    region: given.S3_REGION,
    endpoint: given.S3_ENDPOINT,
    accessKeyId: given.S3_ACCESS_KEY_ID,
    secretAccessKey: given.S3_SECRET_ACCESS_KEY,
    prefix: given.S3_PREFIX,
    forcePathStyle: given.S3_FORCE_PATH_STYLE,
  };
}

function mapServicesOf(given: Variables): MapServices | undefined {
  if (given.MAP_SERVICES === "off") return undefined;
  return {
    imagery: given.MAP_IMAGERY_URL,
    imageryCredit: given.MAP_IMAGERY_CREDIT,
    tiles: given.MAP_TILES_URL,
    soils: given.MAP_SOILS_URL,
    sections: given.MAP_SECTIONS_URL,
    geocoder: given.MAP_GEOCODER_URL,
    timeoutSeconds: given.MAP_TIMEOUT_SECONDS,
  };
}

export function localUrl(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** @throws InputError that lists every wrong setting by name, and never repeats a value, which may be secret. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const set = Object.entries(environment).filter(([, value]) => value?.trim());
  const { data: given, error } = VARIABLES.safeParse(Object.fromEntries(set));
  const problems = given
    ? conflictsIn(given)
    : error.issues.map((issue) => `${issue.path.join()}: ${issue.message}`);
  if (!given || problems.length > 0) {
    throw new InputError(["Correct these settings:", ...new Set(problems)].join("\n  "));
  }

  const dataDir = resolve(given.DATA_DIR);
  return {
    port: given.PORT,
    host: given.HOST,
    baseUrl: given.BASE_URL ? new URL(given.BASE_URL).origin : localUrl(given.HOST, given.PORT),
    trustProxy: given.TRUST_PROXY,
    dataDir,
    secret: given.SECRET,
    logLevel: given.LOG_LEVEL,
    mode: given.PORTAL_MODE,
    agencyName: given.AGENCY_NAME ?? "",
    reviewTargetDays: given.REVIEW_TARGET_DAYS,
    reminderDays: [...new Set(given.REMINDER_DAYS.split(",").map(Number))].sort((a, b) => b - a),
    smtpUrl: given.SMTP_URL,
    mailFrom: given.MAIL_FROM ?? "CAFO permit portal <portal@localhost>",
    storage: storageOf(given, dataDir),
    maps: mapServicesOf(given),
    maxFileBytes: given.MAX_FILE_MB * MEGABYTE,
    maxApplicationBytes: given.MAX_APPLICATION_MB * MEGABYTE,
    storageQuotaBytes: given.OPERATION_QUOTA_MB * MEGABYTE,
    accountQuotaBytes: given.ACCOUNT_QUOTA_MB * MEGABYTE,
    malwareScanner: given.MALWARE_SCANNER?.trim().split(/\s+/) ?? [],
    rateLimitFactor: given.RATE_LIMIT_FACTOR,
    secondFactor: given.SECOND_FACTOR,
  };
}
