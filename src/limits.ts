// The limits and defaults that the screens need as well as the tracker.

export const MOST_LIST_PAGES = 100;
export const MOST_GUIDE_PAGES = 500;
export const DEFAULT_GUIDE_DAYS = 7;
export const MOST_COMPARED_PRODUCTS = 8;
export const MOST_PICTURES_AT_ONCE = 200;
/** Of one part in a build. */
export const HIGHEST_QUANTITY = 9999;
