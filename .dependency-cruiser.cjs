const rule = (name, from, to) => ({ name, severity: "error", from, to });

// Each feature may use only those before it, so they cannot form a cycle.
const FEATURES = [
  "platform",
  "people",
  "herd",
  "log",
  "applications",
  "filings",
  "standards",
  "deadlines",
  "permits",
  "backup",
  "demo",
  "server",
];
const SERVER = "^app/\\.server/";
const anyOf = (features) => `${SERVER}(${features.join("|")})/`;

module.exports = {
  forbidden: [
    rule("lib-stands-alone", { path: "^lib/" }, { path: "^(app|db|forms|uploads)/" }),
    rule(
      "only-app-joins-layers",
      { path: "^(db|forms|uploads)/" },
      { path: "^(app|db|forms|uploads)/", pathNot: "^$1/" },
    ),
    rule(
      "rules-are-pure",
      { path: "^(lib|forms)/" },
      {
        path: [
          "node_modules/(react|react-dom|react-router|drizzle-orm|better-sqlite3|nodemailer|@aws-sdk)/",
          "^(node:)?(fs|net|http|https|child_process|os)(/|$)",
        ],
      },
    ),
    rule(
      "enter-a-module-by-its-index",
      { path: "^(app|forms|(?:lib|db|uploads)/[^/]+)/" },
      {
        path: "^(lib|db|uploads|forms)/",
        pathNot: [
          "^$1/",
          "^forms/index\\.ts$",
          "^(lib|db|uploads|forms)/[^/]+/index\\.ts$",
          "^lib/herd/[^/]+/index\\.ts$",
          "^db/[^/]+/schema\\.ts$",
        ],
      },
    ),
    rule(
      "enter-a-feature-by-its-index",
      { path: "^(app/\\.server/[^/]+|app/(?!\\.server/)[^/]+)" },
      { path: SERVER, pathNot: ["^$1/", `${SERVER}.+/index\\.ts$`] },
    ),
    rule("list-every-feature", {}, { path: SERVER, pathNot: anyOf(FEATURES) }),
    ...FEATURES.slice(0, -1).map((feature, place) =>
      rule("features-form-no-cycle", { path: anyOf([feature]) }, { path: anyOf(FEATURES.slice(place + 1)) }),
    ),
    rule(
      "pages-call-a-service-not-the-database",
      { path: "^app/(routes/|components/|root)" },
      { path: "^db/" },
    ),
    rule("services-import-no-page", { path: SERVER }, { path: "^app/(components|routes|cli)/" }),
    rule(
      "no-cycles",
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
