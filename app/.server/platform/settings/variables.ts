import { z } from "zod";

const whole = (least: number, most: number) => {
  const error = `Give a whole number from ${least} to ${most}.`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
};
const megabytes = (usual: number) => whole(1, 100_000_000).default(usual);
const webAddress = z.url({
  protocol: /^https?$/,
  error: "Give an address that starts with https:// or http://.",
});

const mapService = (usual: string) =>
  webAddress
    .refine((url) => !/[?#]/.test(url), "Give the service's address alone, with nothing after a ? or #.")
    .transform((url) => url.replace(/\/+$/, ""))
    .default(usual);

/** Every environment variable that the portal reads. docs/running.md explains them. */
export const VARIABLES = z.object({
  PORT: whole(0, 65_535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  BASE_URL: webAddress
    .refine((url) => !URL.canParse(url) || new URL(url).href === `${new URL(url).origin}/`, {
      error: "Give the address alone, with no path, such as https://permits.example.com.",
    })
    .optional(),
  TRUST_PROXY: whole(0, 10).default(0),
  DATA_DIR: z.string().default("data"),
  SECRET: z.string().min(32, "Give at least 32 random characters.").optional(),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "Give debug, info, warn, error or silent.")
    .default("info"),

  PORTAL_MODE: z.enum(["preparer", "agency"], "Give preparer or agency.").default("preparer"),
  AGENCY_NAME: z.string().optional(),
  REVIEW_TARGET_DAYS: whole(1, 365).default(60),
  REMINDER_DAYS: z
    .string()
    .regex(
      /^\s*[1-9]\d{0,2}(\s*,\s*[1-9]\d{0,2})*\s*$/,
      "Give numbers of days with commas between, such as 90,30,7.",
    )
    .default("365,180,90,30,7,1"),

  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: "Give an address like smtps://user:password@mail.example.com:465." })
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]*[^\s@<]@[^\s@]+$/, "Give an email address, with or without a name before it.")
    .optional(),

  S3_BUCKET: z.string().optional(),
  S3_REGION: z.string().optional(),
  S3_ENDPOINT: webAddress.optional(),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_PREFIX: z.string().optional(),
  S3_FORCE_PATH_STYLE: z.stringbool({ error: "Give true or false." }).optional(),

  MAP_SERVICES: z.enum(["off", "public"], "Give off or public.").default("off"),
  MAP_IMAGERY_URL: mapService(
    "https://imagery.nationalmap.gov/arcgis/rest/services/USGSNAIPImagery/ImageServer",
  ),
  MAP_IMAGERY_CREDIT: z.string().max(100, "Use 100 characters or fewer.").default("USGS, USDA NAIP"),
  MAP_TILES_URL: mapService("https://basemap.nationalmap.gov/arcgis/rest/services/USGSImageryOnly/MapServer"),
  MAP_SOILS_URL: mapService("https://SDMDataAccess.sc.egov.usda.gov/Tabular/post.rest"),
  MAP_SECTIONS_URL: mapService(
    "https://dnrmaps.wi.gov/arcgis/rest/services/DW_Map_Dynamic/FR_PLSS_Landnet_WTM_Ext/MapServer/2",
  ),
  MAP_GEOCODER_URL: mapService("https://geocoding.geo.census.gov/geocoder"),
  MAP_TIMEOUT_SECONDS: whole(1, 120).default(30),

  MAX_FILE_MB: whole(1, 500).default(500),
  MAX_APPLICATION_MB: megabytes(2048),
  OPERATION_QUOTA_MB: megabytes(20_480),
  ACCOUNT_QUOTA_MB: megabytes(102_400),
  MALWARE_SCANNER: z.string().optional(),
  RATE_LIMIT_FACTOR: whole(1, 1_000_000).default(1),
  SECOND_FACTOR: z.enum(["staff", "everyone"], "Give staff or everyone.").default("staff"),
});

export type Variables = z.infer<typeof VARIABLES>;
type Name = keyof Variables;

export const isLoopback = (host: string): boolean => /^(localhost|127\.[\d.]+|\[?::1\]?)$/.test(host);

/** Settings that are each well formed, yet cannot work together. */
export function conflictsIn(given: Variables): string[] {
  const conflicts: string[] = [];
  const need = (name: Name, when: unknown, why: string): void => {
    if (when && !given[name]) conflicts.push(`${name}: Set it too, ${why}.`);
  };
  const anyS3 = Object.entries(given).some(([name, value]) => name.startsWith("S3_") && value !== undefined);

  need("AGENCY_NAME", given.PORTAL_MODE === "agency", "since agency mode tells farms who takes their filing");
  need("MAIL_FROM", given.SMTP_URL, "since mail sent through SMTP_URL needs a sender");
  need("S3_BUCKET", anyS3, "or the other S3 settings would be ignored");
  need("S3_SECRET_ACCESS_KEY", given.S3_ACCESS_KEY_ID, "to go with S3_ACCESS_KEY_ID");
  need("S3_ACCESS_KEY_ID", given.S3_SECRET_ACCESS_KEY, "to go with S3_SECRET_ACCESS_KEY");
  need(
    "BASE_URL",
    given.TRUST_PROXY > 0 || !isLoopback(given.HOST),
    "so that links in mail lead to the portal",
  );
  need(
    "TRUST_PROXY",
    given.BASE_URL?.startsWith("https:"),
    "to the number of proxies in front of the portal",
  );
  return conflicts;
}
