import { serveWorker } from "#uploads/worker";
import { printLog } from "./print-log.ts";

serveWorker(printLog);
