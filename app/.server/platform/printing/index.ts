export { printDrawing } from "./print-drawing.ts";
export { printPdf } from "./print-pdf.ts";
