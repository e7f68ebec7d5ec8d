import { serveWorker } from "#uploads/worker";
import { printAll } from "./print.ts";

serveWorker(printAll);
