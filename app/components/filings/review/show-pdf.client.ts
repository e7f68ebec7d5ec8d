import {
  AnnotationMode,
  getDocument,
  GlobalWorkerOptions,
  type PDFPageProxy,
} from "pdfjs-dist/legacy/build/pdf.mjs";
import workerSrc from "pdfjs-dist/legacy/build/pdf.worker.min.mjs?url";
import dingbats from "pdfjs-dist/standard_fonts/FoxitDingbats.pfb?url";
import symbols from "pdfjs-dist/standard_fonts/FoxitSymbol.pfb?url";
import jpeg2000 from "pdfjs-dist/wasm/openjpeg_nowasm_fallback.js?url";

export interface ViewerControls {
  goTo: (page: number) => void;
  zoom: (factor: number) => void;
  fit: () => void;
  rotate: () => void;
  /** The same text again goes to the next match. */
  find: (text: string) => void;
}

interface Watcher {
  /** Aborting it closes the document. */
  signal: AbortSignal;
  onPage: (page: number) => void;
  onFound: (summary: string) => void;
}

// The two fonts that a PDF need not embed and that no system font stands in for.
const FONTS: Record<string, string> = { "FoxitDingbats.pfb": dingbats, "FoxitSymbol.pfb": symbols };

class BinaryDataFactory {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const url = FONTS[filename];
    const response = url === undefined ? undefined : await fetch(url);
    if (!response?.ok) throw new Error(`The viewer has no ${filename}.`);
    return new Uint8Array(await response.arrayBuffer());
  }
}

// Find reads each page's text with `for await` over a stream, which Safari cannot do before version 27.
(ReadableStream.prototype as Partial<AsyncIterable<unknown>>)[Symbol.asyncIterator] ??= async function* (
  this: ReadableStream<unknown>,
) {
  const reader = this.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
};

const LETTER_WIDTH = 612;

/**
 * PDF.js has one zoom for a whole document, so a plan sheet among letter pages would be cut off, or would shrink
 * them. Giving each page the unit that makes it as wide as a letter page lets that one zoom fit them all.
 */
function atLetterWidth(page: PDFPageProxy): PDFPageProxy {
  const value = (page.userUnit * LETTER_WIDTH) / page.getViewport({ scale: 1 }).width;
  return Object.defineProperty(page, "userUnit", { value, configurable: true });
}

function openPdf(url: string): ReturnType<typeof getDocument> {
  GlobalWorkerOptions.workerSrc = workerSrc;
  return getDocument({
    url,
    BinaryDataFactory,
    useWorkerFetch: false,
    isEvalSupported: false,
    // The content security policy forbids WebAssembly, so scans are decoded in script. PDF.js appends the
    // decoder's usual name to this address, where it becomes a query that does no harm.
    useWasm: false,
    wasmUrl: `${jpeg2000}?/`,
    // By ranges, so that the first sheet of a large plan set shows before the rest has come.
    disableStream: true,
    disableAutoFetch: true,
    rangeChunkSize: 512 * 1024,
  });
}

const PICTURE_PIXELS = 3000;

/** The address of a picture of a document's first page. */
export async function firstPagePicture(url: string): Promise<string> {
  const loading = openPdf(url);
  try {
    const page = await (await loading.promise).getPage(1);
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: PICTURE_PIXELS / Math.max(width, height) });
    const canvas = Object.assign(document.createElement("canvas"), {
      width: viewport.width,
      height: viewport.height,
    });
    await page.render({ canvas, viewport }).promise;
    return canvas.toDataURL("image/jpeg");
  } finally {
    void loading.destroy();
  }
}

export async function showPdf(
  container: HTMLDivElement,
  url: string,
  watcher: Watcher,
): Promise<ViewerControls> {
  const { signal, onPage, onFound } = watcher;
  // The viewer module reads PDF.js from a global as it loads, so it must load after PDF.js.
  const { EventBus, PDFFindController, PDFLinkService, PDFViewer } =
    await import("pdfjs-dist/legacy/web/pdf_viewer.mjs");
  signal.throwIfAborted();
  const loading = openPdf(url);
  signal.addEventListener("abort", () => void loading.destroy());

  const eventBus = new EventBus();
  const linkService = new PDFLinkService({ eventBus });
  const findController = new PDFFindController({ eventBus, linkService });
  const options = {
    container,
    eventBus,
    linkService,
    findController,
    removePageBorders: true,
    abortSignal: signal,
  };
  const viewer = new PDFViewer({ ...options, annotationMode: AnnotationMode.ENABLE });
  linkService.setViewer(viewer);

  const fit = (): void => {
    // PDF.js works out each zoom from the last, so fitting to a box of no width would shrink the pages for good.
    if (container.clientWidth > 0) viewer.currentScaleValue = "page-width";
  };
  const count = ({
    matchesCount: { current, total },
  }: {
    matchesCount: { current: number; total: number };
  }): void => onFound(total > 0 ? `${current} of ${total}` : "None");
  eventBus.on("pagesinit", fit);
  eventBus.on("annotationlayerrendered", () => {
    // Stamps and form values are shown, but links in an applicant's file cannot be clicked.
    for (const layer of container.querySelectorAll<HTMLElement>(".annotationLayer")) layer.inert = true;
  });
  eventBus.on("pagechanging", ({ pageNumber }: { pageNumber: number }) => onPage(pageNumber));
  eventBus.on("updatefindmatchescount", count);
  eventBus.on("updatefindcontrolstate", count);

  const pdf = await loading.promise;
  const getPage = pdf.getPage.bind(pdf);
  pdf.getPage = (number) => getPage(number).then(atLetterWidth);
  viewer.setDocument(pdf);
  linkService.setDocument(pdf);
  const resizing = new ResizeObserver(() => [null, "page-width"].includes(viewer.currentScaleValue) && fit());
  resizing.observe(container);
  signal.addEventListener("abort", () => resizing.disconnect());
  let sought = "";
  return {
    fit,
    goTo: (page) =>
      void (viewer.currentPageNumber = Math.min(pdf.numPages, Math.max(1, Math.trunc(page) || 1))),
    zoom: (scaleFactor) => viewer.updateScale({ scaleFactor }),
    rotate: () => void (viewer.pagesRotation = (viewer.pagesRotation + 90) % 360),
    find(query) {
      eventBus.dispatch("find", { type: query === sought ? "again" : "", query, highlightAll: true });
      sought = query;
    },
  };
}
