import { serveWorker } from "#uploads/worker";
import { readShapes } from "./read-shapes.ts";

serveWorker(readShapes);
