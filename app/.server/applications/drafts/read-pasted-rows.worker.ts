import { serveWorker } from "#uploads/worker";
import { readPastedRows } from "./read-pasted-rows.ts";

serveWorker(readPastedRows);
