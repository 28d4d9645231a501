/** The worker that reads lists and counts pages, so that a long list never holds up the page. */

import { SpareWorker } from "../engine/bookWorker";

export const reader = new SpareWorker();
